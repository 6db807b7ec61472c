package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import automa.app.Games;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.store.Json;
import automa.store.TextFile;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinBindException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Listens, keeps strangers out, and turns each kind of failure into its status and words. */
public final class Server implements AutoCloseable {
  public static final String LOOPBACK = "127.0.0.1";
  private static final String POLICY =
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; media-src data:; frame-ancestors 'none'; base-uri 'none'";

  /** A browser sends the cookies of every program on this machine, whatever its port. */
  private static final int HEADER_BYTES = 1 << 20;

  private final Javalin javalin;
  private final Gate gate;
  private final Routes routes;
  private final Language usual;

  public Server(Games games, Language language, Gate gate, String host, int port) {
    this.gate = gate;
    usual = language;
    routes = new Routes(games);
    javalin = Javalin.create(this::configure);
    try {
      javalin.start(host, port);
    } catch (JavalinBindException e) {
      throw new Refusal(Mistake.of("play.port-taken", String.valueOf(port)), e);
    }
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.startupWatcherEnabled = false;
    config.jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(HEADER_BYTES));
    config.jetty.modifyServer(jetty -> jetty.setErrorHandler(this::refuseUnread));
    config.router.javaLangErrorHandler(this::broke);
    config.staticFiles.add("/automa/page", Location.CLASSPATH);
    config.routes.before(this::admit);
    routes.addTo(
        (path, route) -> config.routes.get(path, handler(route)),
        (path, route) -> config.routes.post(path, handler(route)));
    config.routes.get("/api/pictures/{id}", routes::picture);
    config.routes.get("/api/phone", handler(request -> phone()));
    // Javalin would otherwise answer its own exceptions itself.
    config.routes.exception(HttpResponseException.class, this::fail);
    config.routes.exception(Exception.class, this::fail);
  }

  private Handler handler(Routes.Route route) {
    return http -> {
      Exchange request = Exchange.of(http, usual);
      request.send(route.answer(request));
    };
  }

  /** What to open in a browser that reaches this machine by this name. */
  public String address(String host) {
    String key = gate.key() == null ? "" : "?key=" + gate.key();
    return "http://" + host + ":" + javalin.port() + "/" + key;
  }

  /** How a phone can get in: no way, without --lan. */
  private Object phone() throws IOException {
    List<String> hosts = gate.key() == null ? List.of() : Lan.hosts();
    return hosts.stream()
        .map(this::address)
        .map(address -> Map.of("address", address, "code", Lan.qrPicture(address)))
        .toList();
  }

  private void admit(Context request) {
    request
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    if (!gate.admits(request)) {
      throw new ForbiddenResponse();
    }
    gate.passOnKey(request);
  }

  private void fail(Exception thrown, Context http) {
    if (thrown instanceof Refusal refusal) {
      fail(http, 400, refusal);
    } else if (thrown instanceof ForbiddenResponse) {
      fail(http, 403, Refusal.of("request.forbidden"));
    } else if (thrown instanceof Games.NoGame) {
      fail(http, 404, Refusal.of("request.no-game"));
    } else if (thrown instanceof Games.Stale) {
      fail(http, 409, Refusal.of("request.stale"));
    } else if (thrown instanceof ContentTooLargeResponse) {
      fail(http, 413, Refusal.of("request.too-large"));
    } else if (thrown instanceof IOException unsaved) {
      fail(http, 507, Refusal.of("saves.failed", TextFile.cause(unsaved)));
    } else if (thrown instanceof HttpResponseException unserved && unserved.getStatus() == 404) {
      fail(http, 404, Refusal.of("request.no-route", http.method().name(), http.path()));
    } else if (thrown instanceof HttpResponseException unserved) {
      String cause = String.valueOf(unserved.getMessage());
      fail(http, unserved.getStatus(), Refusal.of("request.unread", cause));
    } else {
      fail(http, 500, Refusal.of("fault", thrown.toString()));
    }
  }

  private void fail(Context http, int status, Refusal refusal) {
    Exchange request = Exchange.of(http.status(status), usual);
    Words words = new Words(request.language());
    ObjectNode body = status == 409 ? routes.game(request) : Json.object();
    Stream.ofNullable(field(refusal.mistakes().get(0))).forEach(key -> body.put("field", key));
    List<Object> values = refusal.mistakes().get(0).cause().values();
    if (body.has("field") && values.size() > 1) {
      body.put("typed", values.get(1).toString());
    }
    // A form takes one mistake at a time, since the rest most often follow from the first.
    boolean form = !http.path().matches("/api/(decide|games)");
    Stream<Mistake> mistakes = refusal.mistakes().stream();
    Stream<Mistake> shown =
        form ? mistakes.limit(1).map(first -> labelled(first, words)) : mistakes;
    request.send(body.put("error", shown.map(words::say).collect(joining("\n"))));
  }

  /** For what Jetty refuses before any route sees it. */
  private boolean refuseUnread(Request request, Response response, Callback done) {
    String cause = String.valueOf(request.getAttribute(ErrorHandler.ERROR_MESSAGE));
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, Exchange.JSON);
    response.write(true, ByteBuffer.wrap(failure("request.unread", cause)), done);
    return true;
  }

  private void broke(HttpServletResponse response, Error error) {
    response.setStatus(500);
    response.setContentType(Exchange.JSON);
    try {
      response.getOutputStream().write(failure("fault", error.toString()));
    } catch (IOException ignored) {
      // Nobody is listening any more.
    }
  }

  private byte[] failure(String key, String cause) {
    return Json.write(Map.of("error", new Words(usual).say(key, cause))).getBytes(UTF_8);
  }

  /** The key that a mistake is about, so that a form can mark it. */
  private static @Nullable String field(Mistake mistake) {
    Phrase cause = mistake.cause();
    if (cause.key().equals("name.taken")) {
      return "name";
    }
    return !cause.values().isEmpty()
            && cause.values().get(0) instanceof String key
            && key.matches("[a-z][A-Za-z]*")
        ? key
        : null;
  }

  /**
   * A form's field goes by the label that the player sees. Advice on writing a file is left out.
   */
  private static Mistake labelled(Mistake mistake, Words words) {
    String key = mistake.cause().key();
    if (words.knows("form." + key)) {
      return Mistake.of("form." + key);
    }
    String label = "page.field." + field(mistake);
    if (!words.knows(label)) {
      return mistake;
    }
    List<Object> values = new ArrayList<>(mistake.cause().values());
    values.set(0, Phrase.of(label));
    return new Mistake(
        mistake.file(), mistake.line(), new Phrase(key, values), mistake.mend(), mistake.source());
  }

  @Override
  public void close() {
    javalin.stop();
    routes.close();
  }
}
