package automa.web;

import static java.util.Objects.requireNonNullElse;

import automa.app.Automa;
import automa.app.Games;
import automa.app.PocketMaker;
import automa.app.Previews;
import automa.app.QuickAsk;
import automa.app.RuleEditor;
import automa.app.SetUp;
import automa.app.Snapshot;
import automa.engine.Outcome;
import automa.engine.Plan;
import automa.engine.Prompt;
import automa.engine.Request;
import automa.engine.Trail;
import automa.model.Language;
import automa.model.Limits;
import automa.model.Refusal;
import automa.model.Table;
import automa.model.Units;
import automa.store.Arguments;
import automa.store.Json;
import automa.store.Plain;
import automa.store.Recording;
import automa.store.SavedGame;
import automa.store.Scenario;
import automa.store.TableWriter;
import automa.view.PlanJson;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;

/**
 * What each address answers. No route takes rules or a path: the Rules screen's take only choices
 * from its lists.
 */
final class Routes implements AutoCloseable {
  private static final String HTML = "text/html; charset=utf-8";
  private static final String YAML = "application/yaml; charset=utf-8";

  private final Games games;
  private final Previews previews;
  private final RuleEditor editor;
  private final PocketMaker pockets;

  /** Gives what is to be sent back. */
  interface Route {
    Object answer(Exchange request) throws IOException;
  }

  Routes(Games games) {
    this.games = games;
    previews = new Previews(games);
    editor = new RuleEditor(games, previews);
    pockets = new PocketMaker(games);
  }

  void addTo(BiConsumer<String, Route> get, BiConsumer<String, Route> post) {
    post.accept("/api/decide", this::decide);
    get.accept("/api/game", this::game);
    post.accept("/api/game", this::command);
    get.accept("/api/game/log", this::log);
    get.accept("/api/game/recap", request -> games.recap(request.language()));
    get.accept("/api/game/recap.html", this::recap);
    get.accept("/api/game/table", this::table);
    get.accept("/api/game/test", this::test);
    post.accept("/api/game/why", this::why);
    post.accept(
        "/api/game/wrong", request -> editor.correct(request.arguments(), request.language()));
    get.accept("/api/games", request -> games.folder().games());
    post.accept("/api/games", this::start);
    post.accept("/api/games/change", this::changeGame);
    get.accept("/api/draft", request -> games.draft().tree(request.language()));
    post.accept("/api/draft", this::editDraft);
    post.accept("/api/draft/start", this::startDraft);
    get.accept("/api/rosters", request -> games.folder().rosters());
    post.accept("/api/rosters", this::keep);
    post.accept("/api/ask", this::ask);
    post.accept(
        "/api/pictures", request -> Map.of("id", games.folder().keepPicture(request.body())));
    get.accept("/api/setup", request -> new SetUp(games.automa(), request.language()).tree());
    get.accept("/api/page", this::page);
    get.accept("/card", this::card);
    get.accept("/api/rules", request -> editor.tree(request.language()));
    post.accept("/api/rules", this::editRules);
    get.accept("/api/rules/preview", request -> previews.tree(request.language()));
    post.accept("/api/rules/preview", this::preview);
    get.accept("/api/pocket", request -> pockets.progress());
    post.accept("/api/pocket", this::makePocket);
    get.accept(
        "/api/pocket/file", request -> request.download("pocket.html", HTML, pockets.html()));
  }

  private Object decide(Exchange request) throws IOException {
    Automa automa = games.automa();
    List<String> lines = new ArrayList<>();
    for (Scenario scenario : automa.tables().read(Json.text(request.body()), "request.json")) {
      Plan plan = scenario.play(() -> automa.decide(scenario.table(), Request.WHOLE_GANG));
      Words words = automa.words(request.language(), scenario.table().units());
      lines.add(Json.write(new PlanJson(plan, words).tree()));
    }
    return new Exchange.Text(Exchange.JSON, String.join("\n", lines) + "\n");
  }

  private Object card(Exchange request) throws IOException {
    Units units = "in".equals(request.http().queryParam("units")) ? Units.IN : Units.CM;
    Set<String> packs =
        request.aboutSetUp() ? games.table(request.language(), true).packs() : games.packs();
    return new Exchange.Text(HTML, games.automa().card(request.language(), units, packs));
  }

  private Object log(Exchange request) throws IOException {
    return games.log().stream().map(entry -> entry.in(request.language())).toList();
  }

  private Object recap(Exchange request) throws IOException {
    Language language = request.language();
    return request.download(
        "recap.html", HTML, games.recap(language).html(language, new Words(language)));
  }

  private Object table(Exchange request) {
    JsonNode table = TableWriter.tree(games.snapshot().table());
    return request.download("table.yaml", YAML, TableWriter.yaml(table));
  }

  private Object test(Exchange request) {
    Snapshot snapshot = games.snapshot();
    String test = TableWriter.yaml(Recording.of(snapshot.automa().planner(), snapshot.outcome()));
    return request.download("test-" + snapshot.entry().revision() + ".yaml", YAML, test);
  }

  private Object why(Exchange request) throws IOException {
    Snapshot snapshot = games.snapshot();
    return why(request, request.arguments(), snapshot.automa(), snapshot.outcome().prompt());
  }

  private static Object why(Exchange request, Arguments arguments, Automa automa, Prompt prompt) {
    int step = arguments.whole("why", 0, Limits.NUMBER);
    if (step >= prompt.steps().size()) {
      throw Refusal.of("request.button", "why");
    }
    return automa.why(prompt.steps().get(step).made(), request.language());
  }

  private Object command(Exchange request) throws IOException {
    byte[] body = request.body();
    games.snapshot(); // That there is no game matters more than any mistake in the body.
    return game(request, games.command(Json.request(body)));
  }

  private Object start(Exchange request) throws IOException {
    Arguments arguments = request.arguments();
    if (arguments.has("resume")) {
      games.resume(arguments.whole("resume", 1, Integer.MAX_VALUE));
      return game(request);
    }
    return start(request, games.automa().tables().read(arguments.object("table")));
  }

  private Object start(Exchange request, Table table) throws IOException {
    games.start(table, new SplittableRandom().nextLong());
    return game(request);
  }

  private Object startDraft(Exchange request) throws IOException {
    boolean apart = request.arguments().flag("apart");
    return start(request, games.draft().opening(request.language(), apart));
  }

  private Object editDraft(Exchange request) throws IOException {
    games.draft().command(request.language(), request.arguments());
    return games.draft().tree(request.language());
  }

  private Object editRules(Exchange request) throws IOException {
    editor.command(request.arguments());
    return editor.tree(request.language());
  }

  private Object preview(Exchange request) throws IOException {
    previews.command(request.arguments());
    return previews.tree(request.language());
  }

  private Object makePocket(Exchange request) throws IOException {
    if (request.arguments().flag("stop")) {
      pockets.close();
      return Map.of();
    }
    pockets.start(request.language(), request.aboutSetUp());
    return pockets.progress();
  }

  private Object changeGame(Exchange request) throws IOException {
    Arguments arguments = request.arguments();
    int number = arguments.whole("game", 1, Integer.MAX_VALUE);
    if (arguments.flag("delete")) {
      games.delete(number);
    } else {
      games.folder().rename(number, arguments.text("name"));
    }
    return games.folder().games();
  }

  private Object keep(Exchange request) throws IOException {
    Arguments arguments = request.arguments();
    String name = arguments.text("name");
    ObjectNode gang = arguments.request().hasNonNull("gang") ? arguments.object("gang") : null;
    games.folder().keep(name, gang, games.automa().rules());
    return games.folder().rosters();
  }

  /** Quick ask keeps nothing: each request brings all of its taps. */
  private Object ask(Exchange request) throws IOException {
    Arguments arguments = request.arguments();
    QuickAsk quick = new QuickAsk(games.automa(), request.language());
    long seed = arguments.request().path("seed").asLong();
    Outcome shown = quick.start(arguments.text("kind"), arguments.texts("states"), seed);
    for (String button : arguments.texts("taps")) {
      shown = quick.tap(shown, button);
    }
    return arguments.has("why")
        ? why(request, arguments, quick.automa(), shown.prompt())
        : quick.scene(shown);
  }

  /** Until the player chooses, a browser in Japanese gets Japanese. */
  private Object page(Exchange request) {
    boolean unchosen = requireNonNullElse(request.http().queryParam("lang"), "").isEmpty();
    String browsers = requireNonNullElse(request.http().header("Accept-Language"), "");
    Language language = unchosen && browsers.startsWith("ja") ? Language.JA : request.language();
    Words words = new Words(language);
    List<String> troubles = games.troubles().stream().map(words::say).toList();
    return Map.of("lang", language.code(), "words", words.family("page."), "troubles", troubles);
  }

  void picture(Context http) throws IOException {
    byte[] picture = games.folder().picture(http.pathParam("id")).orElseThrow(Games.NoGame::new);
    http.contentType("image/jpeg")
        .header("Cache-Control", "private, max-age=86400")
        .result(picture);
  }

  ObjectNode game(Exchange request) {
    return game(request, games.snapshot());
  }

  private ObjectNode game(Exchange request, Snapshot snapshot) {
    SavedGame.Entry entry = snapshot.entry();
    Words words = snapshot.words(request.language());
    ObjectNode json = Snapshot.json(entry, snapshot.table(), snapshot.automa().rules(), words);
    json.put("revision", entry.revision());
    ArrayNode trails = json.putArray("trails");
    for (Trail trail : entry.trails()) {
      trails.addObject().put("piece", trail.piece()).set("path", Json.tree(Plain.of(trail.path())));
    }
    games.ruleMistakes().stream()
        .map(new Words(request.language())::say)
        .forEach(json.putArray("ruleMistakes")::add);
    snapshot.staleValues().stream().map(words::say).forEach(json.putArray("misfits")::add);
    return json.set("scene", Json.tree(snapshot.scene(request.language())));
  }

  @Override
  public void close() {
    previews.close();
    pockets.close();
  }
}
