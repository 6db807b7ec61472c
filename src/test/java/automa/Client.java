package automa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.SplittableRandom;

/** Another program, calling a server on this machine. */
public record Client(String address) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** What came back. */
  public record Reply(int status, String text, HttpHeaders headers) {
    public JsonNode json() {
      return Fixtures.parse(text);
    }
  }

  public Reply get(String path, String... headers) {
    return send(HttpRequest.newBuilder(URI.create(address).resolve(path)), headers);
  }

  /** Single quotes in the body stand for double ones. */
  public Reply post(String path, String body, String... headers) {
    return post(path, body.replace('\'', '"').getBytes(UTF_8), headers);
  }

  public Reply post(String path, byte[] body, String... headers) {
    return send(
        HttpRequest.newBuilder(URI.create(address).resolve(path))
            .POST(HttpRequest.BodyPublishers.ofByteArray(body)),
        headers);
  }

  public JsonNode game() {
    return get("/api/game?lang=en").json();
  }

  /** Sends the rest of a command from the latest revision. */
  public Reply command(String rest) {
    return post(
        "/api/game?lang=en",
        "{'revision': " + game().path("revision") + ", 'command': " + rest + "}");
  }

  public JsonNode tap(String button) {
    Reply reply = command("'tap', 'button': '" + button + "'");
    assertThat(reply.status()).as(reply.text()).isEqualTo(200);
    return reply.json();
  }

  /** Presses any button of this game, as it was last seen. */
  public Reply tapAny(JsonNode game, SplittableRandom random) {
    List<String> buttons = game.at("/scene/rows").findValuesAsText("id");
    return post(
        "/api/game?lang=en",
        "{'revision': %s, 'command': 'tap', 'button': '%s'}"
            .formatted(game.path("revision"), buttons.get(random.nextInt(buttons.size()))));
  }

  private static Reply send(HttpRequest.Builder request, String... headers) {
    try {
      HttpResponse<String> response =
          HTTP.send(
              (headers.length == 0 ? request : request.headers(headers)).build(),
              HttpResponse.BodyHandlers.ofString());
      return new Reply(response.statusCode(), response.body(), response.headers());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
