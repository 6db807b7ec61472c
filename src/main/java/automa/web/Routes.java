package automa.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import automa.app.Automa;
import automa.app.Games;
import automa.app.QuickAsk;
import automa.app.SetUp;
import automa.app.Snapshot;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Request;
import automa.engine.Why;
import automa.model.Language;
import automa.model.Limits;
import automa.model.Refusal;
import automa.model.Table;
import automa.model.Units;
import automa.store.Arguments;
import automa.store.Json;
import automa.store.Recording;
import automa.store.SavedGame;
import automa.store.Scenario;
import automa.store.TableWriter;
import automa.view.PlanJson;
import automa.view.WhyText;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** What each address answers. No route takes rules or a path. */
record Routes(Games games, Language usual) {
  static final String JSON = "application/json; charset=utf-8";

  void addTo(RoutesConfig routes) {
    routes.post("/api/decide", this::decide);
    routes.get("/api/game", request -> send(request, game(request)));
    routes.post("/api/game", this::command);
    routes.get(
        "/api/game/log",
        request ->
            send(request, games.log().stream().map(entry -> entry.in(language(request))).toList()));
    routes.get(
        "/api/game/table",
        request -> download(request, "table.yaml", TableWriter.tree(games.snapshot().table())));
    routes.get("/api/game/test", this::test);
    routes.post("/api/game/why", this::why);
    routes.get("/api/games", request -> send(request, games.folder().games()));
    routes.post("/api/games", this::start);
    routes.post("/api/games/change", this::changeGame);
    routes.get("/api/draft", request -> send(request, games.draft().tree(language(request))));
    routes.post(
        "/api/draft",
        request -> {
          games.draft().command(language(request), arguments(request));
          send(request, games.draft().tree(language(request)));
        });
    routes.post(
        "/api/draft/start",
        request -> {
          games.start(
              games.draft().opening(language(request), arguments(request).flag("apart")),
              new SplittableRandom().nextLong());
          send(request, game(request));
        });
    routes.get("/api/rosters", request -> send(request, games.folder().rosters()));
    routes.post("/api/rosters", this::keep);
    routes.post("/api/ask", this::ask);
    routes.post(
        "/api/pictures",
        request -> send(request, Map.of("id", games.folder().keepPicture(body(request)))));
    routes.get(
        "/api/pictures/{id}",
        request ->
            request
                .contentType("image/jpeg")
                .header("Cache-Control", "private, max-age=86400")
                .result(
                    games
                        .folder()
                        .picture(request.pathParam("id"))
                        .orElseThrow(Games.NoGame::new)));
    routes.get(
        "/api/setup",
        request -> send(request, new SetUp(games.automa(), language(request)).tree()));
    routes.get("/api/page", this::page);
    routes.get("/card", this::card);
  }

  private void decide(Context request) throws IOException {
    Automa automa = games.automa();
    List<String> lines = new ArrayList<>();
    for (Scenario scenario : automa.tables().read(Json.text(body(request)), "request.json")) {
      Table table = scenario.table();
      lines.add(
          Json.write(
              new PlanJson(
                      scenario.play(() -> automa.decide(table, Request.WHOLE_GANG)),
                      automa.words(language(request), table.units()))
                  .tree()));
    }
    request.contentType(JSON).result((String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private void card(Context request) throws IOException {
    Units units = "in".equals(request.queryParam("units")) ? Units.IN : Units.CM;
    Set<String> packs =
        aboutSetUp(request) ? games.table(language(request), true).packs() : games.packs();
    request
        .contentType("text/html; charset=utf-8")
        .result(games.automa().card(language(request), units, packs).getBytes(UTF_8));
  }

  private void test(Context request) {
    Snapshot snapshot = games.snapshot();
    download(
        request,
        "test-" + snapshot.entry().revision() + ".yaml",
        Recording.of(snapshot.automa().planner(), snapshot.outcome()));
  }

  private void why(Context request) throws IOException {
    Snapshot snapshot = games.snapshot();
    why(request, arguments(request), snapshot.automa(), snapshot.outcome().prompt());
  }

  private void why(Context request, Arguments arguments, Automa automa, Prompt prompt) {
    int step = arguments.whole("why", 0, Limits.NUMBER);
    if (step >= prompt.steps().size()) {
      throw Refusal.of("request.button", "why");
    }
    send(
        request,
        WhyText.tree(
            Why.of(automa.planner(), prompt.steps().get(step).made()),
            automa.words(language(request), prompt.after().table().units())));
  }

  private void command(Context request) throws IOException {
    byte[] body = body(request);
    games.snapshot();
    send(request, game(request, games.command(Json.request(body))));
  }

  private void start(Context request) throws IOException {
    Arguments arguments = arguments(request);
    if (arguments.has("resume")) {
      games.resume(arguments.whole("resume", 1, Integer.MAX_VALUE));
    } else {
      games.start(
          games.automa().tables().read(arguments.object("table")),
          new SplittableRandom().nextLong());
    }
    send(request, game(request));
  }

  private void changeGame(Context request) throws IOException {
    Arguments arguments = arguments(request);
    int number = arguments.whole("game", 1, Integer.MAX_VALUE);
    if (arguments.flag("delete")) {
      games.delete(number);
    } else {
      games.folder().rename(number, arguments.text("name"));
    }
    send(request, games.folder().games());
  }

  private void keep(Context request) throws IOException {
    Arguments arguments = arguments(request);
    games
        .folder()
        .keep(
            arguments.text("name"),
            arguments.request().hasNonNull("gang") ? arguments.object("gang") : null,
            games.automa().rules());
    send(request, games.folder().rosters());
  }

  /** Quick ask keeps nothing: each request brings all of its taps. */
  private void ask(Context request) throws IOException {
    Arguments arguments = arguments(request);
    QuickAsk quick = new QuickAsk(games.automa(), language(request));
    Outcome shown =
        quick.start(
            arguments.text("kind"),
            arguments.texts("states"),
            arguments.request().path("seed").asLong());
    for (String button : arguments.texts("taps")) {
      shown = quick.tap(shown, button);
    }
    if (arguments.has("why")) {
      why(request, arguments, quick.automa(), shown.prompt());
    } else {
      send(request, quick.scene(shown));
    }
  }

  /** Until the player chooses, a browser in Japanese gets Japanese. */
  private void page(Context request) {
    boolean unchosen = requireNonNullElse(request.queryParam("lang"), "").isEmpty();
    Language language =
        unchosen && requireNonNullElse(request.header("Accept-Language"), "").startsWith("ja")
            ? Language.JA
            : language(request);
    Words words = new Words(language);
    send(
        request,
        Map.of(
            "lang",
            language.code(),
            "words",
            words.family("page."),
            "troubles",
            games.troubles().stream().map(words::say).toList()));
  }

  ObjectNode game(Context request) {
    return game(request, games.snapshot());
  }

  private ObjectNode game(Context request, Snapshot snapshot) {
    SavedGame.Entry entry = snapshot.entry();
    Words words = snapshot.words(language(request));
    ObjectNode json =
        Snapshot.json(entry, snapshot.table(), snapshot.automa().rules(), words)
            .put("revision", entry.revision());
    games.ruleMistakes().stream()
        .map(new Words(language(request))::say)
        .forEach(json.putArray("ruleMistakes")::add);
    snapshot.staleValues().stream().map(words::say).forEach(json.putArray("misfits")::add);
    return json.set("scene", Json.tree(snapshot.scene(language(request))));
  }

  Language language(Context request) {
    return Stream.of(Language.values())
        .filter(each -> each.code().equals(request.queryParam("lang")))
        .findFirst()
        .orElse(usual);
  }

  /** The player is looking at set-up, whether or not there is a game. */
  static boolean aboutSetUp(Context request) {
    return "setup".equals(request.queryParam("from"));
  }

  static Arguments arguments(Context request) throws IOException {
    return new Arguments(Json.request(body(request)));
  }

  /** Counted as it comes, since a chunked body gives no length beforehand. */
  private static byte[] body(Context request) throws IOException {
    InputStream in = request.bodyInputStream();
    byte[] body = in.readNBytes(Limits.FILE_BYTES + 1);
    if (body.length > Limits.FILE_BYTES) {
      // A sender that is cut off in mid-sentence may never hear the refusal.
      long unread = in.skip(10L * Limits.FILE_BYTES);
      request.header("Connection", unread < 10L * Limits.FILE_BYTES ? "keep-alive" : "close");
      throw new Server.TooLarge();
    }
    return body;
  }

  private static void download(Context request, String name, JsonNode file) {
    request
        .header("Content-Disposition", "attachment; filename=" + name)
        .contentType("application/yaml; charset=utf-8")
        .result(TableWriter.yaml(file).getBytes(UTF_8));
  }

  static void send(Context request, Object value) {
    request.contentType(JSON).result(Json.write(value).getBytes(UTF_8));
  }
}
