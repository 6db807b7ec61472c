package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Language;
import automa.model.Limits;
import automa.store.Json;
import automa.store.RulesFolder;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
  @TempDir Path saves;

  @Test
  void withNoGameThereIsNothingToGetOrChange() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      assertThat(host.client().get("/api/game").status()).isEqualTo(404);
      assertThat(host.client().post("/api/game", "{'revision': 1, 'command': 'undo'}").status())
          .isEqualTo(404);
      assertThat(host.client().get("/").text()).contains("main.js");
    }
  }

  @Test
  void decideAnswersAsTheCommandDoes() throws IOException {
    try (Hosted host = Hosted.on(saves, Fixtures.read(Path.of(Fixtures.BRAWL)))) {
      byte[] table = host.client().game().path("table").toString().getBytes(UTF_8);
      assertThat(host.client().post("/api/decide", table).text())
          .isEqualTo(Fixtures.run("decide", Fixtures.BRAWL, "--json", "--lang=en").out());
    }
  }

  @Test
  void theSecondChangeFromOneRevisionIsRefusedAndRefreshed() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      String edit =
          "{'revision': 1, 'command': 'edit', 'character': 'hero', 'set': {'prone': 'yes'}}";
      assertThat(
              host.client()
                  .post("/api/game", edit)
                  .json()
                  .at("/table/player/characters/0/prone")
                  .asBoolean())
          .isTrue();
      Client.Reply second = host.client().post("/api/game", edit);
      assertThat(second.status()).isEqualTo(409);
      assertThat(second.json().path("revision").asInt()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'edit', 'character': 'Herro', 'set': {} | Did you mean \"Hero\"",
        "'edit', 'character': 'Hero', 'set': {'pron': true} | Did you mean \"prone\"",
        "'edit', 'character': 'Hero', 'set': {'name': 'boss'} | is taken",
        "'edit', 'character': 'Hero', 'set': {'name': null} | is required",
        "'edit', 'character': 'Hero', 'set': {'wounds': -1} | at least 0",
        "'edit', 'character': 'Hero' | needs \"set\"",
        "'undo' | nothing to undo",
        "'udno' | Unknown command",
        "'chi', 'by': -9 | cannot be -5",
        "'tap', 'button': 'done' | no button",
        "'undo', 'command': 'redo' | Duplicate",
        "'undo', | not valid JSON"
      })
  void badInputNamesItsCauseAndChangesNothing(String command, String cause) throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      JsonNode before = host.client().game();
      Client.Reply reply = host.client().command(command);
      assertThat(reply.status()).isEqualTo(400);
      assertThat(reply.json().path("error").asText()).contains(cause);
      assertThat(host.client().game()).isEqualTo(before);
    }
  }

  @Test
  void anOversizedBodyIsRefused() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      assertThat(host.client().post("/api/decide", new byte[3 * Limits.FILE_BYTES]).status())
          .isEqualTo(413);
    }
  }

  @Test
  void strangersAreKeptOut() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY);
        Socket socket =
            new Socket(
                InetAddress.getLoopbackAddress(), URI.create(host.client().address()).getPort())) {
      for (String origin : List.of("http://example.test", "null", "http://127.0.0.1:1")) {
        assertThat(host.client().post("/api/game", "{}", "Origin", origin).status()).isEqualTo(403);
      }
      socket
          .getOutputStream()
          .write(
              "GET / HTTP/1.1\r\nHost: example.test\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 403")
          .doesNotContain("main.js");
    }
  }

  @Test
  void withAKeyNothingIsServedWithoutIt() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY, Gate.withNewKey(), Hosted.SHIPPED)) {
      Client client = host.client();
      for (String path :
          List.of("/", "/main.js", "/api/game", "/card", "/api/game?key=0", "/nowhere")) {
        assertThat(client.get(path).status()).as(path).isEqualTo(403);
      }
      String cookie = client.get(client.address()).headers().firstValue("Set-Cookie").orElseThrow();
      assertThat(
              client.get("/api/game", "Cookie", cookie.substring(0, cookie.indexOf(';'))).status())
          .isEqualTo(200);
    }
  }

  @Test
  void theQrCodeHoldsTheAddress() throws Exception {
    String address = "http://127.0.0.1:8642/?key=" + Gate.withNewKey().key();
    List<String> lines = Lan.qrCode(address);
    int side = lines.get(0).length();
    int[] pixels =
        IntStream.range(0, side * side)
            .map(
                i ->
                    (i / side % 2 == 0 ? "█▀" : "█▄")
                                .indexOf(lines.get(i / side / 2).charAt(i % side))
                            < 0
                        ? 0
                        : -1)
            .toArray();
    BinaryBitmap picture =
        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, pixels)));
    assertThat(
            new QRCodeReader().decode(picture, Map.of(DecodeHintType.PURE_BARCODE, true)).getText())
        .isEqualTo(address);
  }

  @Test
  void everySampleGangIsAGangAndCostsItsPoints() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      for (Language language : Language.values()) {
        JsonNode gangs =
            host.client().get("/api/setup?lang=" + language.code()).json().path("gangs");
        assertThat(gangs).hasSize(4);
        for (JsonNode sample : gangs) {
          Gang gang = Fixtures.SHIPPED.tables().read(Json.object().set("automa", sample)).automa();
          assertThat(gang.characters().stream().mapToInt(figure -> figure.get(Figure.COST)).sum())
              .isEqualTo(gang.get(Gang.POINTS));
        }
      }
    }
  }

  @Test
  void otherProgramsCookiesKeepNobodyOut() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY, Gate.withNewKey(), Hosted.SHIPPED)) {
      Client client = host.client();
      String ours = client.get(client.address()).headers().firstValue("Set-Cookie").orElseThrow();
      for (String theirs :
          List.of(
              ("big=" + "x".repeat(4000) + "; ").repeat(50), "j={\"a\": [1, \"b]}; bare; q=\"; ")) {
        assertThat(client.get("/api/game", "Cookie", theirs + ours.split(";", 2)[0]).status())
            .isEqualTo(200);
        assertThat(client.get("/api/game", "Cookie", theirs, "Referer", "/?key=0").status())
            .isEqualTo(403);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "GET /nowhere, 404",
    "DELETE /api/game, 404",
    "GET /api/decide, 404",
    "BREW /api/game, 404",
    "GET /%zz, 400",
    "GET /../x, 400",
    "PUT /a b, 400",
    "GET /api/pictures/none?lang=%zz, 404"
  })
  void everyFailureIsJson(String request, int status) throws IOException {
    try (Hosted host = Hosted.on(saves, null);
        Socket socket =
            new Socket(
                InetAddress.getLoopbackAddress(), URI.create(host.client().address()).getPort())) {
      socket
          .getOutputStream()
          .write(
              (request + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      String[] reply =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      assertThat(reply[0]).startsWith("HTTP/1.1 " + status).contains("application/json");
      assertThat(Fixtures.parse(reply[1]).path("error").asText()).isNotEmpty();
    }
  }

  @Test
  void aGameOpensWithSticksOutOfOrderAndThePageCannotPutThemSo(@TempDir Path house)
      throws IOException {
    Hosted.on(saves, Hosted.ALLEY).close();
    Fixtures.write(house.resolve("game.yaml"), "sticks: {cm: {short: 30}}\n");
    LiveRules rules =
        new LiveRules(() -> new RulesFolder(Path.of("rules"), house), RuleCache.ofUser());
    try (Hosted host = Hosted.on(saves, null, Gate.LOCAL, rules)) {
      assertThat(host.client().game().at("/ruleMistakes/0").asText()).contains("Short (30 cm)");
      Fixtures.write(house.resolve("game.yaml"), "sticks: {cm: {short: 7}}\n");
      rules.reload(Set.of());
      for (int stick : List.of(8, 19)) {
        Client.Reply reply =
            host.client()
                .post(
                    "/api/rules",
                    "{'revision': %s, 'command': 'number', 'key': 'sticks.cm.short', 'value': '%d'}"
                        .formatted(host.client().get("/api/rules").json().get("revision"), stick));
        assertThat(reply.status()).as(reply.text()).isEqualTo(stick == 8 ? 200 : 400);
      }
      assertThat(Fixtures.read(house.resolve("game.yaml"))).contains("short: 8");
    }
  }
}
