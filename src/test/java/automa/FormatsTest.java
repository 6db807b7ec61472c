package automa;

import static org.assertj.core.api.Assertions.assertThat;

import automa.app.Automa;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.engine.Decider;
import automa.facts.Activation;
import automa.model.Table;
import automa.store.Json;
import automa.store.RulesFolder;
import automa.store.TableWriter;
import automa.web.Gate;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What players stored with a release must open, whole, in every later one. The files under
 * src/test/resources/formats are never edited: a new format version adds a folder.
 */
class FormatsTest {
  private static final Path FIRST = Path.of("src/test/resources/formats/1");

  @TempDir Path folder;

  @Test
  void scenariosPassWithAPlayersSettingsMessagesRulesAndPack() {
    assertThat(
            Fixtures.run(
                    "test",
                    FIRST.resolve("scenarios.yaml"),
                    "--house",
                    FIRST.resolve("house-rules"))
                .out())
        .isEqualTo("3 passed, 0 failed\n");
    assertThat(
            Fixtures.run(
                    "decide",
                    FIRST.resolve("scenarios.yaml"),
                    "--house",
                    FIRST.resolve("house-rules"),
                    "--lang=ja")
                .out())
        .contains("Heroを挑発する");
  }

  @Test
  void theSecondFormatKeepsAFightsSwitchesADraftAGamesNameAndItsSettings() throws IOException {
    Path second = FIRST.resolveSibling("2");
    Fixtures.filesUnder(second.resolve("saves"))
        .forEach(file -> Fixtures.write(folder.resolve(file.getFileName()), Fixtures.read(file)));
    try (Hosted host = Hosted.on(folder, null)) {
      assertThat(host.client().game().at("/scene/fight/modifiers").findValuesAsText("rule"))
          .containsExactly(
              "A powerful attack", "A trait that is used in the fight", "Outnumbered in melee");
      assertThat(host.client().get("/api/draft").json().at("/table/name").asText())
          .isEqualTo("Teahouse");
      assertThat(host.client().get("/api/games").json().at("/0/name").asText()).isEqualTo("Friday");
    }
    assertThat(
            new RulesFolder(Path.of("rules"), second)
                .read()
                .game()
                .settings()
                .get("proneBonus")
                .field()
                .usual())
        .isEqualTo(2);
  }

  @Test
  void whatTheRulesScreenWroteIsKnownAgainAndCanBeUndone() throws IOException {
    Path written = FIRST.resolveSibling("2").resolve("rules-screen");
    Fixtures.filesUnder(written)
        .forEach(
            file -> Fixtures.write(folder.resolve(written.relativize(file)), Fixtures.read(file)));
    try (RulesScreen screen = RulesScreen.in(folder, null)) {
      assertThat(screen.line("Cowards flee").path("form").findValuesAsText("clause"))
          .containsExactly("trait", "outnumbered", "within", "ends");
      assertThat(screen.preview().at("/corrections/0/lines").toString())
          .contains("move-away Cook", "melee Cook");
      IntStream.range(0, 3).forEach(unused -> screen.change("'command': 'undo'"));
      assertThat(screen.files()).isEmpty();
      assertThat(Fixtures.filesUnder(folder.resolve("scenarios"))).isEmpty();
    }
  }

  @Test
  void aWholeSettingsFileIsRead() {
    Path house =
        Fixtures.write(folder.resolve("game.yaml"), Fixtures.read(FIRST.resolve("game.yaml")))
            .getParent();
    assertThat(new RulesFolder(Path.of("rules"), house).read().settings().rally().pointsPerExtra())
        .isEqualTo(100);
  }

  @Test
  void aTableKeepsEveryValue() {
    for (String name : List.of("measured.json", "mapped.json")) {
      String text = Fixtures.read(FIRST.resolve(name));
      Table table = Fixtures.SHIPPED.tables().read(text, name).get(0).table();
      assertThat(Fixtures.parse(Json.write(TableWriter.tree(table))))
          .isEqualTo(Fixtures.parse(text));
    }
  }

  @Test
  void aSavedGameKeepsItsTableLogHistoryAndRosters() throws IOException {
    Fixtures.filesUnder(FIRST.resolve("saves"))
        .forEach(file -> Fixtures.write(folder.resolve(file.getFileName()), Fixtures.read(file)));
    JsonNode then = Fixtures.parse(Fixtures.read(FIRST.resolve("saves-as-shown.json")));
    try (Hosted host = Hosted.on(folder, null)) {
      Client client = host.client();
      assertThat(client.get("/api/page").json().path("troubles")).isEmpty();
      assertThat(client.game().path("table")).isEqualTo(then.path("table"));
      assertThat(client.get("/api/game/log?lang=en").json()).isEqualTo(then.path("log"));
      assertThat(client.get("/api/rosters").json()).isEqualTo(then.path("rosters"));
      int undone = 0;
      for (; client.game().path("canUndo").asBoolean(); undone++) {
        assertThat(client.command("'undo'").status()).isEqualTo(200);
      }
      assertThat(undone).isEqualTo(then.path("undos").asInt());
    }
  }

  @Test
  void theSecondReleasesSavesOpenAsTheyWereShown() throws IOException {
    Path played = FIRST.resolveSibling("2/release/played");
    Fixtures.filesUnder(played)
        .forEach(
            file -> Fixtures.write(folder.resolve(played.relativize(file)), Fixtures.read(file)));
    JsonNode then = Fixtures.parse(Fixtures.read(played.resolve("shown.json")));
    LiveRules rules =
        new LiveRules(
            () -> new RulesFolder(Path.of("rules"), folder.resolve("house-rules")),
            RuleCache.ofUser());
    try (Hosted host = Hosted.on(folder.resolve("saves"), null, Gate.LOCAL, rules)) {
      Client client = host.client();
      assertThat(client.get("/api/page").json().path("troubles")).isEmpty();
      assertThat(client.get("/api/rosters").json()).isEqualTo(then.path("rosters"));
      assertThat(client.get("/api/draft").json().path("table")).isEqualTo(then.path("draft"));
      assertThat(client.get("/api/games").json().findValues("name"))
          .containsExactlyElementsOf(then.path("names"));
      for (int game : List.of(2, 1)) {
        client.post("/api/games", "{\"resume\": " + game + "}");
        opensAsItWas(client, then.path("game-" + game));
      }
    }
  }

  @Test
  void theSecondReleasesScenariosAndCookbookPassUnderItsOwnRulesAndUnderOurs() {
    Path release = FIRST.resolveSibling("2/release");
    List<String> recipes =
        ManualTest.writeRecipes(
            Fixtures.read(release.resolve("cookbook.md")), folder.resolve("house"), true);
    Path cookbook = Fixtures.write(folder.resolve("cookbook.yaml"), String.join("---\n", recipes));
    Function<Path, String> under =
        rules ->
            Fixtures.run(
                    "test",
                    release.resolve("scenarios"),
                    cookbook,
                    "--rules",
                    rules,
                    "--house",
                    folder.resolve("house"))
                .out();
    assertThat(under.apply(release.resolve("rules"))).isEqualTo("388 passed, 0 failed\n");
    // Master now keeps its chi for lessening, as the changelog says.
    assertThat(
            under
                .apply(Path.of("rules"))
                .lines()
                .filter(line -> line.matches("FAILED .*|\\d+ passed.*"))
                .map(line -> line.replaceFirst(".*/variants/", "")))
        .containsExactly(
            "master/3-action.yaml:43 Within reach it fights, however low the chi",
            "master/5-powerful-attack.yaml:1 A third action brings chi for the blow",
            "master/9-traits-and-chi.yaml:1 Low chi goes into the blow, not into traits that add nothing",
            "master/9-traits-and-chi.yaml:70 The last chi goes to a trait that adds Combat",
            "384 passed, 4 failed");
  }

  @ParameterizedTest
  @CsvSource({"scenarios, 195", "cookbook.yaml, 5"})
  void theFirstReleasesScenariosPassUnderItsOwnRulesAndUnderOurs(String tests, int count) {
    Path release = FIRST.resolve("release");
    Path house = tests.equals("scenarios") ? folder : release.resolve("cookbook");
    for (Path rules : List.of(release.resolve("rules"), Path.of("rules"))) {
      assertThat(
              Fixtures.run("test", release.resolve(tests), "--rules", rules, "--house", house)
                  .out())
          .isEqualTo(count + " passed, 0 failed\n");
    }
  }

  @Test
  void theFirstReleasesRulesGiveMoraleAndReactions() {
    Automa old =
        new Automa(new RulesFolder(FIRST.resolve("release/rules")).read(), RuleCache.ofUser());
    Table table =
        Fixtures.table(
            "{automa: {startingChi: 0, characters: [{name: Boss, rank: protagonist}, {name: Thug, count: 3}]}, player: {characters: [{name: Hero}]}}");
    assertThat(
            Decider.lose(old.planner(), table, "Boss", List.of(1, 1, 1)).after().automa().inPlay())
        .isEmpty();
    assertThat(old.planner().judge(table, Activation.of("Boss"), List.of(1, 6)).answer().exposed())
        .isTrue();
  }

  @TestFactory
  Stream<DynamicTest> everyKindOfSceneOpensUndoesAndPlaysOn() {
    Path scenes = FIRST.resolve("scenes");
    LiveRules rules =
        new LiveRules(
            () -> new RulesFolder(Path.of("rules"), scenes.resolve("house")), RuleCache.ofUser());
    return DynamicTest.stream(
        Fixtures.parse(Fixtures.read(scenes.resolve("shown.json"))).propertyStream(),
        Map.Entry::getKey,
        scene -> {
          Path saves = folder.resolve(scene.getKey());
          Fixtures.write(
              saves.resolve("game-1.save"),
              Fixtures.read(scenes.resolve(scene.getKey() + ".save")));
          try (Hosted host = Hosted.on(saves, null, Gate.LOCAL, rules)) {
            opensAsItWas(host.client(), scene.getValue());
          }
        });
  }

  private static void opensAsItWas(Client client, JsonNode then) {
    JsonNode game = client.game();
    assertThat(game.path("table"))
        .isEqualTo(Fixtures.parse(then.path("table").toString().replace("1000001", "1000000")));
    assertThat(game.at("/scene/kind")).isEqualTo(then.path("kind"));
    assertThat(game.at("/scene/steps").findValues("text"))
        .containsExactlyElementsOf(then.path("steps"));
    assertThat(game.path("scene").findValues("id")).containsAll(then.path("buttons"));
    assertThat(client.get("/api/game/log?lang=en").json()).isEqualTo(then.path("log"));
    int undone = 0;
    for (; client.game().path("canUndo").asBoolean(); undone++) {
      assertThat(client.command("'undo'").status()).isEqualTo(200);
    }
    IntStream.range(0, undone).forEach(unused -> client.command("'redo'"));
    assertThat(client.game().path("table")).isEqualTo(game.path("table"));
    SplittableRandom random = new SplittableRandom(1);
    for (int taps = 0; taps < 6 && !game.at("/scene/rows").isEmpty(); taps++) {
      Client.Reply reply = client.tapAny(client.game(), random);
      assertThat(reply.status()).as(reply.text()).isEqualTo(200);
      game = reply.json();
    }
  }
}
