package automa.abuse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.Plots;
import automa.app.Automa;
import automa.app.Games;
import automa.app.NewGame;
import automa.app.SetUp;
import automa.app.Snapshot;
import automa.drools.RuleCache;
import automa.engine.Plan;
import automa.engine.Request;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.Table;
import automa.model.Units;
import automa.store.Json;
import automa.store.PlainJson;
import automa.store.Recording;
import automa.store.RulesFolder;
import automa.store.Scenario;
import automa.store.TableWriter;
import automa.tools.test.ScenarioRunner;
import automa.tools.test.VerdictText;
import automa.view.Briefing;
import automa.view.Details;
import automa.view.Picture;
import automa.view.PlanJson;
import automa.view.PlanText;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Spoilt input gets an answer or a named refusal: never a fault, and never a hang. */
class FuzzAbuse extends Fuzzer {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Words WORDS = Fixtures.SHIPPED.words(Language.EN, Units.CM);
  private static final List<String> SAMPLES =
      Fixtures.filesUnder(Path.of("scenarios")).stream()
          .flatMap(
              file ->
                  Stream.of(Fixtures.read(file).replaceAll("(?m)^#.*\n", "").split("(?m)^---\n")))
          .filter(text -> text.contains("automa:") && !text.matches("(?s).*turns: \\d{3}.*"))
          .toList();
  private static final List<String> COMMANDS =
      List.of(
          "'dice', 'faces': [5, 2], 'row': 0",
          "'pick', 'character': 'WHO'",
          "'chi', 'by': 1",
          "'edit', 'character': 'WHO', 'set': {'prone': true, 'range': 'long', 'traits': [{'name': 'Palm', 'when': 'melee', 'chi': 1}]}",
          "'edit', 'character': 'WHO', 'set': {'at': [20, 20], 'facing': 90, 'base': 3}",
          "'add', 'to': 'player', 'set': {'name': 'Late', 'count': 2}",
          "'add', 'to': 'features', 'set': {'name': 'Cart', 'at': [9, 9], 'uses': 1}",
          "'remove', 'character': 'WHO'",
          "'moved', 'character': 'WHO'",
          "'place', 'step': 0, 'at': [10, 10]",
          "'set', 'set': {'terrain': [{'kind': 'wall', 'rect': [1, 1, 2, 2]}], 'variants': ['calm-focus']}",
          "'set', 'set': {'variants': ['objectives'], 'objectives': [{'kind': 'protect', 'target': 'WHO'}]}",
          "'event', 'event': 'hit', 'character': 'WHO'",
          "'chi', 'by': -1, 'yours': true",
          "'end', 'winner': 'draw'",
          "'state', 'character': 'WHO', 'state': 'reserve', 'on': true",
          "'edit', 'character': 'WHO', 'set': {'reserve': false, 'carrying': 'Cart'}",
          "'edit', 'character': 'WHO', 'set': {'left': true}",
          "'add', 'to': 'neutrals', 'set': {'name': 'Waiter', 'role': 'hostage'}",
          "'set', 'set': {'decks': {'twists': []}}",
          "'undo'",
          "'redo'");

  private void attempt(Object input, Executable work) {
    try {
      Assertions.assertTimeoutPreemptively(PATIENCE, work);
      outcomes.merge("answered", 1, Integer::sum);
    } catch (Refusal refusal) {
      outcomes.merge("refused", 1, Integer::sum);
      refusal.mistakes().stream()
          .map(mistake -> mistake.cause().key())
          .filter(
              key ->
                  !WORDS.knows(key)
                      || key.equals("rules.threw")
                      || key.equals("rules.never-settles"))
          .forEach(
              key -> finds.putIfAbsent(WORDS.say(refusal.mistakes().get(0)), input.toString()));
    } catch (Throwable fault) {
      String place =
          Stream.of(fault.getStackTrace())
              .map(String::valueOf)
              .filter(frame -> frame.startsWith("automa."))
              .findFirst()
              .orElse("");
      finds.putIfAbsent(
          fault instanceof AssertionError ? fault.getMessage() : fault.getClass() + " at " + place,
          input.toString());
    }
  }

  private void decideAndTest(String text, String file) {
    attempt(
        text,
        () -> {
          for (Scenario scenario : Fixtures.SHIPPED.tables().read(text, file)) {
            Plan plan = scenario.play(() -> Fixtures.plan(scenario.table()));
            Words words = Fixtures.SHIPPED.words(Language.JA, plan.before().units());
            PlanText.of(plan, words, Details.NONE);
            PlainJson.write(new PlanJson(plan, words).tree());
            Fixtures.SHIPPED.tables().read(TableWriter.tree(plan.before()));
            if (scenario.expect() != null) {
              VerdictText.of(new ScenarioRunner(Fixtures.SHIPPED.planner()).run(scenario), words);
            }
            if (plan.before().layout() instanceof Layout.Mapped) {
              new Picture(plan.before(), words).with(plan).svg();
            }
          }
        });
  }

  @Test
  void tablesAndExpectationsInYaml() {
    for (int i = 0; i < some(40_000); i++) {
      decideAndTest(spoil.text(spoil.pick(SAMPLES)), "table.yaml");
    }
  }

  @Test
  void tablesAndExpectationsInJson() {
    List<ObjectNode> trees =
        SAMPLES.stream()
            .map(
                text ->
                    Recording.of(
                        Fixtures.SHIPPED.rules(),
                        Fixtures.plan(Fixtures.table(text)),
                        Request.WHOLE_GANG))
            .toList();
    for (int i = 0; i < some(20_000); i++) {
      JsonNode good = spoil.pick(trees);
      decideAndTest(
          i % 4 == 0 ? spoil.text(good.toString()) : spoil.tree(good).toString(), "table.json");
    }
  }

  @Test
  void lengths() {
    for (int i = 0; i < some(5_000); i++) {
      String length = TextNode.valueOf(spoil.length()).toString();
      decideAndTest(
          "{automa: {startingChi: 1, characters: [{name: A, LENGTH_OF: %s}]}, player: {characters: [{name: B}]}, distances: {A: {B: %s}}}"
              .replace("LENGTH_OF", spoil.pick(List.of("move", "range", "base")))
              .formatted(length, i % 2 == 0 ? length : "20"),
          "table.yaml");
    }
  }

  @Test
  void settingsMessagesAndManifests() {
    Path rules = Fixtures.copyOfRules(folder);
    List<Path> files =
        Fixtures.filesUnder(rules).stream()
            .filter(file -> file.toString().endsWith(".yaml"))
            .toList();
    for (int i = 0; i < some(2_000); i++) {
      Path file = i % 2 == 0 ? rules.resolve("game.yaml") : spoil.pick(files);
      String good = Fixtures.read(file);
      String text = spoil.text(good.replaceAll("(?m)(^| )#.*", ""));
      Fixtures.write(file, text);
      attempt(file + "\n" + text, () -> new RulesFolder(rules).read());
      Fixtures.write(file, good);
    }
  }

  @Test
  void plotsAndLocations() {
    Path rules = Fixtures.copyOfRules(folder);
    List<Path> files =
        Stream.of("plots", "complications", "locations")
            .flatMap(kind -> Fixtures.filesUnder(rules.resolve(kind)).stream())
            .filter(file -> file.toString().endsWith(".yaml"))
            .toList();
    for (int i = 0; i < some(2_000); i++) {
      Path file = spoil.pick(files);
      Path inside = rules.relativize(file);
      String kind = inside.getName(0).toString().replaceFirst("s$", "");
      String name = inside.getName(1).toString().replace(".yaml", "");
      String good = Fixtures.read(file);
      String text = spoil.text(good.replaceAll("(?m)(^| )#.*", ""));
      Fixtures.write(file, text);
      long seed = i;
      attempt(
          file + "\n" + text,
          () -> {
            Automa automa = new Automa(new RulesFolder(rules).read(), RuleCache.ofUser());
            Table table =
                new NewGame(new SetUp(automa, Language.EN), seed)
                    .table(Map.of(NewGame.Part.valueOf(kind.toUpperCase(Locale.ROOT)), name));
            Briefing.of(table, automa.rules(), automa.words(Language.JA, table.units()));
            automa.tables().read(TableWriter.tree(table));
          });
      Fixtures.write(file, good);
    }
  }

  @Test
  void requestBodies() throws IOException {
    try (Hosted host = Hosted.on(folder, null)) {
      Client client = host.client();
      for (int i = 0; i < some(10_000); i++) {
        Table table = Fixtures.table(spoil.pick(SAMPLES));
        if (i % 50 == 0) {
          host.games()
              .start(
                  i % 150 == 0
                      ? table
                      : i % 150 == 50
                          ? Plots.deal(i, null, i % 4 == 0 ? "none" : null, null, null)
                          : Fixtures.table(Fixtures.read(Path.of("scenarios/games/temple.yaml"))),
                  i);
        }
        JsonNode game = client.game();
        List<String> names = game.at("/table/automa").findValuesAsText("name");
        String command =
            spoil.pick(COMMANDS).replace("WHO", names.isEmpty() ? "" : spoil.pick(names));
        JsonNode file = TableWriter.tree(table);
        switch (i % 10) {
          case 0 -> post(client, "/api/decide", file.toString());
          case 1 ->
              post(
                  client,
                  "/api/ask",
                  "{'kind': 'shooter', 'states': ['prone'], 'seed': 1, 'taps': ['successes:0:2']}"
                      .replace('\'', '"'));
          case 2 ->
              post(
                  client,
                  "/api/rosters",
                  "{\"name\": \"Gang\", \"gang\": " + file.path("automa") + "}");
          case 3 ->
              post(
                  client,
                  "/api/draft",
                  "{\"command\": \"gang\", \"to\": \"automa\", \"set\": "
                      + file.path("automa")
                      + "}");
          case 4 -> post(client, "/api/game/why", "{\"why\": 0}");
          case 5 -> post(client, "/api/games", "{\"resume\": 0}");
          case 6 -> {
            post(
                client,
                "/api/draft",
                "{'command': 'deal', 'plot': 'theft', 'roll': ['location']}".replace('\'', '"'));
            judge("the recap of " + game.path("table"), () -> client.get("/api/game/recap"));
          }
          default ->
              post(
                  client,
                  "/api/game",
                  "{\"revision\": "
                      + game.path("revision")
                      + ", \"command\": "
                      + command.replace('\'', '"')
                      + "}");
        }
        JsonNode now = client.game();
        if (!now.at("/scene/rows").findValues("id").isEmpty()) {
          judge("a tap on " + now.path("table"), () -> client.tapAny(now, spoil.random()));
        }
      }
    }
  }

  private void post(Client client, String route, String good) {
    byte[] body =
        switch (spoil.random().nextInt(5)) {
          case 0 -> good.getBytes(UTF_8);
          case 1 -> spoil.bytes(good.getBytes(UTF_8));
          default -> spoil.tree(Fixtures.parse(good)).toString().getBytes(UTF_8);
        };
    judge(
        route + " " + new String(body, UTF_8) + " on " + client.game().path("table"),
        () -> client.post(route + "?lang=en", body));
  }

  private void judge(String input, Supplier<Client.Reply> request) {
    attempt(
        input,
        () -> {
          Client.Reply reply = request.get();
          assertThat(reply.status()).withFailMessage(reply.text()).isIn(200, 400, 404, 409);
          if (reply.status() != 200) {
            assertThat(reply.json().path("error").asText()).isNotBlank();
            throw Refusal.of("request.stale");
          }
        });
  }

  /** Half have a line spoilt under a checksum made to fit, as a careful hand might leave it. */
  @Test
  void savedGames() throws IOException {
    byte[] good = Files.readAllBytes(Path.of("src/test/resources/formats/1/saves/game-1.save"));
    for (int i = 0; i < some(3_000); i++) {
      List<String> lines =
          new ArrayList<>(
              new String(good, UTF_8).lines().limit(1 + spoil.random().nextInt(40)).toList());
      String json =
          spoil.tree(Fixtures.parse(lines.remove(lines.size() - 1).substring(9))).toString();
      lines.add(Fixtures.saveLine(json));
      Path saves = Files.createDirectory(folder.resolve("saves" + i));
      Path file =
          Files.write(
              saves.resolve("game-1.save"),
              i % 2 == 0 ? spoil.bytes(good) : String.join("\n", lines).getBytes(UTF_8));
      attempt(
          json,
          () -> {
            try (Games games = new Games(Hosted.SHIPPED, saves)) {
              games.resumeLatest();
              if (!games.troubles().isEmpty()) {
                throw new Refusal(new Mistake("", 0, games.troubles().get(0), null, ""));
              }
              games.log();
              Snapshot shown = games.snapshot();
              shown.scene(Language.EN);
              games.command(
                  Json.object().put("revision", shown.entry().revision()).put("command", "undo"));
            }
          });
      Files.deleteIfExists(file);
    }
  }
}
