package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import automa.app.Games;
import automa.app.PocketMaker;
import automa.app.Previews;
import automa.app.RuleEditor;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.store.Json;
import automa.store.TextFile;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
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
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; frame-ancestors 'none'; base-uri 'none'";

  /** A browser sends the cookies of every program on this machine, whatever its port. */
  private static final int HEADER_BYTES = 1 << 20;

  private final Javalin javalin;
  private final Gate gate;
  private final Routes routes;
  private final Previews previews;
  private final PocketMaker pockets;

  /** The request may not be served. */
  static final class Forbidden extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** The body is past the limit of a file. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  public Server(Games games, Language language, Gate gate, String host, int port) {
    this.gate = gate;
    this.routes = new Routes(games, language);
    previews = new Previews(games);
    pockets = new PocketMaker(games);
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.startupWatcherEnabled = false;
              config.jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(HEADER_BYTES));
              config.jetty.modifyServer(jetty -> jetty.setErrorHandler(this::refuseUnread));
              config.router.javaLangErrorHandler(this::broke);
              config.staticFiles.add("/automa/page", Location.CLASSPATH);
              config.routes.before(this::admit);
              routes.addTo(config.routes);
              new PocketRoutes(routes, pockets).addTo(config.routes);
              config.routes.get("/api/phone", this::phone);
              new RulesRoutes(routes, new RuleEditor(games, previews), previews)
                  .addTo(config.routes);
              failures(config.routes);
            });
    try {
      javalin.start(host, port);
    } catch (JavalinBindException e) {
      throw new Refusal(Mistake.of("play.port-taken", String.valueOf(port)), e);
    }
  }

  /** What to open in a browser that reaches this machine by this name. */
  public String address(String host) {
    return "http://"
        + host
        + ":"
        + javalin.port()
        + "/"
        + (gate.key() == null ? "" : "?key=" + gate.key());
  }

  /** How a phone can get in: no way, without --lan. */
  private void phone(Context request) throws IOException {
    Routes.send(
        request,
        (gate.key() == null ? List.<String>of() : Lan.hosts())
            .stream()
                .map(this::address)
                .map(address -> Map.of("address", address, "code", Lan.qrPicture(address)))
                .toList());
  }

  private void admit(Context request) {
    request
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    if (!gate.admits(request)) {
      throw new Forbidden();
    }
    gate.passOnKey(request);
  }

  private void failures(RoutesConfig config) {
    config.exception(Refusal.class, (e, request) -> fail(request, 400, e));
    config.exception(
        Forbidden.class, (e, request) -> fail(request, 403, Refusal.of("request.forbidden")));
    config.exception(
        Games.NoGame.class, (e, request) -> fail(request, 404, Refusal.of("request.no-game")));
    config.exception(
        Games.Stale.class, (e, request) -> fail(request, 409, Refusal.of("request.stale")));
    config.exception(
        TooLarge.class, (e, request) -> fail(request, 413, Refusal.of("request.too-large")));
    config.exception(
        IOException.class,
        (e, request) -> fail(request, 507, Refusal.of("saves.failed", TextFile.cause(e))));
    config.exception(
        HttpResponseException.class,
        (e, request) ->
            fail(
                request,
                e.getStatus(),
                e.getStatus() == 404
                    ? Refusal.of("request.no-route", request.method().name(), request.path())
                    : Refusal.of("request.unread", String.valueOf(e.getMessage()))));
    config.exception(
        Exception.class, (e, request) -> fail(request, 500, Refusal.of("fault", e.toString())));
  }

  /** For what Jetty refuses before any route sees it. */
  private boolean refuseUnread(Request request, Response response, Callback done) {
    String cause = String.valueOf(request.getAttribute(ErrorHandler.ERROR_MESSAGE));
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, Routes.JSON);
    response.write(true, ByteBuffer.wrap(failure("request.unread", cause)), done);
    return true;
  }

  private void broke(HttpServletResponse response, Error error) {
    response.setStatus(500);
    response.setContentType(Routes.JSON);
    try {
      response.getOutputStream().write(failure("fault", error.toString()));
    } catch (IOException ignored) {
      // Nobody is listening any more.
    }
  }

  private byte[] failure(String key, String cause) {
    return Json.write(Map.of("error", new Words(routes.usual()).say(key, cause))).getBytes(UTF_8);
  }

  private void fail(Context request, int status, Refusal refusal) {
    Words words = new Words(routes.language(request));
    ObjectNode body = status == 409 ? routes.game(request) : Json.object();
    Stream.ofNullable(field(refusal.mistakes().get(0))).forEach(key -> body.put("field", key));
    Routes.send(
        request.status(status),
        body.put(
            "error",
            refusal.mistakes().stream()
                .map(
                    mistake ->
                        routes.language(request) == Language.JA
                                || request.path().matches("/api/(draft|rules)")
                            ? labelled(mistake, words)
                            : mistake)
                .map(words::say)
                .collect(joining("\n"))));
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

  /** A form's field goes by the label that the player sees. */
  private static Mistake labelled(Mistake mistake, Words words) {
    String label = "page.field." + field(mistake);
    if (!words.knows(label)) {
      return mistake;
    }
    List<Object> values = new ArrayList<>(mistake.cause().values());
    values.set(0, Phrase.of(label));
    return new Mistake(
        mistake.file(),
        mistake.line(),
        new Phrase(mistake.cause().key(), values),
        mistake.mend(),
        mistake.source());
  }

  @Override
  public void close() {
    javalin.stop();
    previews.close();
    pockets.close();
  }
}
