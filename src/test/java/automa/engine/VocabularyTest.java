package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.app.Automa;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.model.Change;
import automa.model.Language;
import automa.model.Piece;
import automa.model.Side;
import automa.model.Table;
import automa.model.Text;
import automa.model.Units;
import automa.store.Json;
import automa.store.RulesFolder;
import automa.store.TableWriter;
import automa.view.GameLog;
import automa.view.PlanJson;
import automa.view.WhyText;
import automa.web.Gate;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** States, questions, dice and settings that a house declares, in whole games. */
class VocabularyTest {
  private static final String MANIFEST =
      """
      settings:
        reach: {type: length, default: short, standing: assumed, page: 13}
        finalTurn: {type: whole, default: 3}
      states: {poisoned: {turns: 2}, guarding: {until: activation}, cursed: {}}
      questions: {edge: {lasts: move}, angry: {lasts: activation, default: yes}}
      gangMemory: {alarms: {type: whole, default: 0}}
      events: {alarm: gang}
      """;
  private static final String RULES =
      """
      rule "Dart" salience 350 when
        Settings($reach : length("reach")) Actor(hasTrait("Dart"), actionsLeft > 0)
        $foe : Opponent(!has("poisoned"), distance.within($reach))
      then orders.step("dart", $foe).giving($foe, "poisoned").giving($foe, "guarding"); end
      rule "Shove" salience 250 when
        $me : Actor(hasTrait("Shove"), actionsLeft > 0) $foe : Opponent(touches($me), answer("edge"))
      then orders.step("shove", $foe).endingTheList(); end
      rule "Roar" salience 250 when Actor(hasTrait("Roar"), actionsLeft > 0, answer("angry"))
      then orders.step("roar"); end
      rule "Gamble" salience 250 when $me : Actor(hasTrait("Gamble"), actionsLeft > 0)
      then orders.step("throw" + $me.rolled("luck", 6) + "-" + $me.rolled("fate", 6)); end
      rule "Lead" salience 900 when Actor(hasTrait("Lead"), actionsLeft > 0, !rallied)
        not Done() $all : List() from collect(Friend())
      then orders.step("beckon").calling($all, 1).paying(2).gaining(1); end
      rule "Creep" salience 250 when $me : Actor(hasTrait("Creep"), actionsLeft > 0)
        $foe : Opponent(!distance.within(3), distance.within($me.movesAnd(1, "24cm")))
      then orders.move($foe).upTo(actionsFor($me)); end
      function Object actionsFor(Actor me) { return me.actionsLeft() > 1 ? "short" : 2; }
      rule "Alarm" agenda-group "event" when Event(name == "alarm") $gang : AutomaGang()
      then orders.gain(2).remembering("alarms", $gang.memory().whole("alarms") + 1); end
      rule "Dusk" agenda-group "game-end" when Settings($last : whole("finalTurn"))
        GameTurn(number > $last) then orders.draw().because("Night falls."); end
      """;

  @TempDir static Path house;
  private static Automa automa;

  @BeforeAll
  static void load() {
    Fixtures.write(house.resolve("game.yaml"), MANIFEST);
    Fixtures.write(house.resolve("a.drl"), RULES);
    Fixtures.write(house.resolve("variants/long/pack.yaml"), "settings: {reach: long}");
    Fixtures.write(house.resolve("messages/en.yaml"), "question.edge: Is {0} at the edge?");
    automa = new Automa(new RulesFolder(Path.of("rules"), house).read(), RuleCache.ofUser());
  }

  private static Table table(String trait, String gap, String more) {
    String yaml =
        """
        automa: {startingChi: 2, characters: [{name: Ox, rank: bruiser, traits: [%s], states: [guarding, cursed]}]}
        player: {characters: [{name: Hero}]}
        distances: {Ox: {Hero: %s}}
        """;
    return automa.tables().read(yaml.formatted(trait, gap) + more, "t.yaml").get(0).table();
  }

  private static List<String> steps(Table table) {
    return Fixtures.steps(automa.decide(table, Request.WHOLE_GANG));
  }

  @Test
  void statesEndWhenTheirDeclarationsSay() {
    Playing game = new Playing(automa, table("Dart", "5", "")).tap("successes:0:1");
    assertThat(game.json().at("/steps/0/effects").asText()).startsWith("Hero is now poisoned.");
    assertThat(byPiece(game.tap("done").state().table(), Piece::declaredStates))
        .isEqualTo(Map.of("Ox", Map.of("cursed", 0), "Hero", Map.of("poisoned", 2, "guarding", 0)));
    assertThat(game.tap("end-turn").state().table().piece("Hero").declaredStates())
        .isEqualTo(Map.of("poisoned", 1));
    game.tap("successes:0:0", "done", "end-turn");
    assertThat(new GameLog(automa.rules(), game.now).notices())
        .extracting(Text::en)
        .containsExactly("Hero is no longer poisoned.");
  }

  @Test
  void aSettingIsChangedByAPackOrATable() {
    assertThat(steps(table("Dart", "15", "")).get(0)).isEqualTo("chi-jump Hero");
    assertThat(steps(table("Dart", "15", "variants: [long]"))).startsWith("dart Hero");
    assertThat(steps(table("Dart", "15", "settings: {reach: 6in}"))).startsWith("dart Hero");
    assertThat(automa.card(Language.EN, Units.CM, Set.of()))
        .contains("assumed, p. 13", "7.5 cm", "poisoned: lasts 2 turns", "Is … at the edge?");
  }

  @Test
  void aQuestionIsAskedWhenItMattersAndItsAnswerLastsUntilAMove() {
    assertThat(steps(table("Shove", "50", ""))).containsExactly("move Hero", "move Hero");
    Playing game = new Playing(automa, table("Shove", "contact", "")).tap("successes:0:2");
    assertThat(game.question()).isEqualTo("Is Hero at the edge?");
    assertThat(game.tap("Yes").steps()).containsExactly("shove Hero");
    assertThat(game.tap("done").state().table().piece("Hero").get(Piece.ANSWERS))
        .containsEntry("edge", true);
    assertThat(game.command("{'command': 'moved', 'character': 'Hero'}").state().table().pieces())
        .allMatch(piece -> piece.get(Piece.ANSWERS).isEmpty());
  }

  @Test
  void decideEndsWithTheQuestionAndATraceTakesItsDefault() {
    Table table = table("Roar", "40", "");
    JsonNode step =
        Json.tree(
                new PlanJson(
                        automa.decide(table, Request.WHOLE_GANG),
                        automa.words(Language.EN, Units.CM))
                    .tree())
            .at("/activations/0/steps/0");
    assertThat(Stream.of("do", "target", "question").map(key -> step.path(key).asText()))
        .containsExactly("ask", "Ox", "angry");
    assertThat(Fixtures.steps(new Trace(automa.planner(), table, List.of()).next()))
        .containsExactly("roar");
    Playing game = new Playing(automa, table).tap("successes:0:2", "Yes");
    assertThat(game.steps()).containsExactly("roar", "roar");
    assertThat(game.tap("done").state().table().pieces())
        .allMatch(piece -> piece.get(Piece.ANSWERS).isEmpty());
  }

  @Test
  void aDieHoldsForAnActivationAndIsFairAndIndependent() {
    Playing game = new Playing(automa, table("Gamble", "40", "")).tap("successes:0:2");
    assertThat(game.steps()).hasSize(2).containsOnly(game.steps().get(0));
    assertThat(
            WhyText.of(
                Why.of(automa.planner(), game.now.prompt().steps().get(0).made()),
                automa.words(Language.EN, Units.CM)))
        .anyMatch(line -> line.matches("Ox rolled . on a d6 for .luck.."));
    assertThat(new GameLog(automa.rules(), game.tap("done").now).lines())
        .filteredOn(line -> line.en().contains("luck"))
        .hasSize(1);
    Map<String, Long> pairs =
        Fixtures.steps(new Trace(automa.planner(), table("Gamble", "40", ""), List.of()).play(720))
            .stream()
            .collect(Collectors.groupingBy(step -> step, Collectors.counting()));
    assertThat(pairs).hasSize(36).allSatisfy((pair, count) -> assertThat(count).isBetween(6L, 38L));
  }

  @Test
  void anyStepCanCallFriendsAndAnyLengthCanBeWrittenAnyWay() {
    Table two =
        new Change.Add(Side.AUTOMA, List.of(Fixtures.table(Hosted.ALLEY).figure("Thug 1")))
            .applyTo(table("Lead", "40", ""));
    Plan plan = automa.decide(two, Request.WHOLE_GANG);
    assertThat(plan.everyList())
        .extracting(list -> list.character().name() + list.actions())
        .containsExactly("Ox2", "Thug 11");
    assertThat(plan.lists().get(0).steps().get(0).chi()).isEqualTo(-1);
    assertThat(automa.decide(table("Creep", "30", ""), Request.WHOLE_GANG).lists().get(0).steps())
        .extracting(step -> step.travel().length().most())
        .containsExactly(7.5, 2.0);
  }

  @Test
  void theGamesOwnManifestHasEventsAndMemoryAndARuleCanEndTheGame() {
    Playing game =
        new Playing(automa, table("Dart", "40", "settings: {finalTurn: 1}"))
            .command("{'command': 'event', 'event': 'alarm'}");
    assertThat(game.state().table().automa().memory()).containsEntry("alarms", 1);
    assertThat(game.state().table().automa().chi()).isEqualTo(4);
    assertThat(game.tap("successes:0:0", "done", "end-turn").question())
        .isEqualTo("Night falls. It is a draw.");
  }

  @Test
  void allOfItIsSavedUndoneAndDownloaded(@TempDir Path saves) throws IOException {
    LiveRules rules =
        new LiveRules(() -> new RulesFolder(Path.of("rules"), house), RuleCache.ofUser());
    String yaml =
        TableWriter.yaml(
            TableWriter.tree(table("Shove, Dart, Gamble", "contact", "settings: {finalTurn: 9}")));
    JsonNode shown;
    try (Hosted host = Hosted.on(saves, yaml, Gate.LOCAL, rules)) {
      host.client().command("'state', 'character': 'Hero', 'state': 'cursed'");
      host.client().tap("successes:0:2");
      shown = host.client().tap("answer:1");
    }
    try (Hosted host = Hosted.on(saves, null, Gate.LOCAL, rules)) {
      assertThat(host.client().game()).isEqualTo(shown);
      Path test =
          Fixtures.write(saves.resolve("test.yaml"), host.client().get("/api/game/test").text());
      assertThat(Fixtures.run("test", test, "--house", house).out())
          .isEqualTo("1 passed, 0 failed\n");
      host.client().command("'undo'");
      assertThat(host.client().command("'undo'").json().at("/scene/notices").toString())
          .contains("Hero is no longer poisoned", "Ox is now guarding");
      host.client().command("'redo'");
    }
    try (Hosted host = Hosted.on(saves, null)) {
      assertThat(host.client().game().path("misfits").toString()).contains("cursed", "finalTurn");
    }
  }

  @Test
  void aFolderOfTheFirstFormatGetsTheRulesThatItLacksAndANewOneDoesNot(@TempDir Path folder)
      throws IOException {
    Automa old = Fixtures.load(Path.of("src/test/resources/formats/1/release/rules"));
    Playing game = new Playing(old, Fixtures.table(Hosted.ALLEY)).tap("successes:0:0");
    assertThat(game.ids()).contains("react");
    assertThat(game.tap("done", "end-turn").now.prompt().actor()).isEqualTo("Boss");
    Path rules = Fixtures.copyOfRules(folder);
    Files.delete(rules.resolve("turn/new-turn.drl"));
    assertThat(
            new Playing(Fixtures.load(rules), Fixtures.table(Hosted.ALLEY))
                .tap("successes:0:0", "done", "end-turn")
                .now
                .prompt()
                .actor())
        .isEqualTo("Thug 1");
  }

  private static Map<String, Map<String, Integer>> byPiece(
      Table table, Function<Piece, Map<String, Integer>> states) {
    return table
        .pieces()
        .filter(piece -> !states.apply(piece).isEmpty())
        .collect(Collectors.toMap(Piece::name, states));
  }
}
