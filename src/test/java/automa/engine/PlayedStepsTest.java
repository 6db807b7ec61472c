package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.app.Automa;
import automa.drools.RuleCache;
import automa.model.Point;
import automa.model.State;
import automa.model.Table;
import automa.store.RulesFolder;
import automa.store.TableWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is on the screen has been played, and what the player says about it is taken rightly. */
class PlayedStepsTest {
  private static final String JUMP =
      """
      automa:
        startingChi: 6
        characters:
          - name: Heron
            rank: protagonist
            focused: true
            traits: [{name: Beak, when: melee}, {name: Wing, when: defend}]
          - {name: Thug}
      player: {characters: [{name: Lo, rank: protagonist}, {name: Cook}]}
      features: [{name: Vase}]
      distances: {Heron: {Lo: 16, Cook: 40}, Thug: {Lo: 50, Cook: 30}}
      """;
  private static final String MAP =
      """
      table: {width: 60, depth: 60}
      automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, at: [30, 50]}, {name: Rat, at: [50, 50]}]}
      player: {characters: [{name: Hero, at: [30, 10]}]}
      """;

  private final Playing game = new Playing(JUMP);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'edit', 'character': 'Lo', 'set': {'out': true}",
        "'add', 'to': 'player', 'set': {'name': 'Aunt'}",
        "'remove', 'feature': 'Vase'",
        "'moved', 'character': 'Lo'",
        "'chi', 'by': 0",
        "'set', 'set': {'variants': ['chi-strikes']}"
      })
  void anEditComesAfterTheStepsOnTheScreen(String command) {
    assertThat(game.tap("successes:0:3").steps())
        .containsExactly("chi-jump Lo", "trait Beak", "melee Lo");
    game.command("{'command': " + command + "}");
    assertThat(game.state().table().automa().chi()).isEqualTo(4);
    assertThat(game.state().acting()).isEmpty();
    assertThat(game.steps()).isEmpty();
  }

  @Test
  void anEditThatWasSoAllAlongDecidesAgain() {
    game.tap("successes:0:3")
        .command("{'command': 'edit', 'character': 'Lo', 'set': {'out': true}, 'before': true}");
    assertThat(game.state().table().automa().chi()).isEqualTo(6);
    assertThat(game.steps()).startsWith("move Cook");
  }

  @Test
  void draggingATokenToWhereItWasOrderedIsThatMove() {
    Playing map = new Playing(MAP).tap("successes:0:2");
    GameState rolled = map.state();
    map.command(
        "{'command': 'edit', 'character': 'Ox', 'set': {'at': [30.4, 38.3], 'dragged': true}}");
    assertThat(map.state().table().figure("Ox").at()).isEqualTo(new Point(30, 38));
    assertThat(map.json().at("/steps/0/number").asInt()).isEqualTo(2);
    map.show(rolled);
    map.command("{'command': 'edit', 'character': 'Ox', 'set': {'at': [30, 26], 'dragged': true}}");
    assertThat(map.now.prompt().actor()).isEqualTo("Rat");
    map.show(rolled);
    map.command("{'command': 'edit', 'character': 'Ox', 'set': {'at': [10, 30], 'dragged': true}}");
    assertThat(map.state().table().figure("Ox").at()).isEqualTo(new Point(10, 30));
    assertThat(map.now.prompt().actor()).isEqualTo("Rat");
  }

  @Test
  void aFailedDieCanBeReactedToBeforeAnyStepOrQuestion() {
    assertThat(game.tap("successes:0:0").ids()).contains("react");
    Playing byEye = new Playing(Hosted.ALLEY).tap("successes:0:2");
    assertThat(byEye.kind()).isEqualTo("question");
    assertThat(byEye.tap("react", "done").ids())
        .doesNotContain("\"react\"", "reacted", "may try to react");
    assertThat(byEye.kind()).isEqualTo("question");
    assertThat(new Playing(JUMP).tap("successes:0:3").ids())
        .noneMatch(id -> id.startsWith("react"));
  }

  @Test
  void aReactionIsLikeAnyActionOfThePlayers() {
    assertThat(game.tap("successes:0:2", "react").ids())
        .contains("attack:Heron", "attack:Thug", "done");
    assertThat(game.tap("attack:Heron").steps()).containsExactly("trait Wing");
    assertThat(game.tap("result:prone:Heron").question()).isEqualTo("Your reaction.");
    assertThat(game.tap("done").steps()).startsWith("stand-up");
    assertThat(game.state().table().automa().chi()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"'edit', 'set': {'out': true}", "'remove'"})
  void aProtagonistThatIsOutIsOfferedNoReaction(String command) {
    game.command("{'character': 'Lo', 'command': " + command + "}").tap("successes:0:2");
    assertThat(game.json().toString()).doesNotContain("\"react\"", "reacted", "may try to react");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cannot:2", "stop:2", "other:2"})
  void anAttackThatIsNotMadeCostsNoTrait(String button) {
    game.tap("successes:0:3", button);
    assertThat(game.state().table().automa().chi()).isEqualTo(5);
    assertThat(game.steps()).doesNotContain("trait Beak");
  }

  @Test
  void aRefusedWalkHoldsUntilSomethingMoves() {
    Playing map =
        new Playing(MAP.replace("[30, 10]}", "[30, 10]}, {name: Cook, at: [5, 5]}"))
            .tap("successes:0:2", "cannot:0");
    assertThat(map.steps()).containsExactly("move Cook", "move Hero");
    game.command("{'command': 'pick', 'character': 'Thug'}").tap("successes:0:1", "cannot:0");
    assertThat(game.steps()).containsExactly("move Lo");
    game.command("{'command': 'chi', 'by': -6, 'before': true}");
    assertThat(game.steps()).containsExactly("move Lo");
    game.command("{'command': 'moved', 'feature': 'Vase', 'before': true}").tap("None");
    assertThat(game.steps()).containsExactly("move Cook");
  }

  @Test
  void aRalliedExtraIsShownWithItsOwnActions() {
    Playing rally =
        new Playing(
                JUMP.replace("Lo: 50", "Lo: contact")
                    .replace("startingChi", "points: 100\n  startingChi"))
            .tap("successes:0:3");
    assertThat(rally.json().at("/actor/name").asText()).isEqualTo("Thug");
    assertThat(rally.json().path("notes").toString()).isEqualTo("[\"1 action\"]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'edit', 'set': {'out': true}", "'remove'"})
  void aMoraleReminderStaysUntilItIsDealtWith(String command) {
    game.command("{'character': 'Thug', 'command': " + command + "}").tap("successes:0:3");
    assertThat(game.json().path("notices").toString()).contains("down to 1 of 2");
    assertThat(game.tap("dismiss").json().path("notices")).isEmpty();
    assertThat(game.steps()).hasSize(3);
  }

  @Test
  void fewerDiceThanAllowedAreSaidToBeFewer() {
    assertThat(game.command("{'command': 'dice', 'faces': [5]}").json().path("notes").toString())
        .contains("Only 1 die of 3 was rolled");
  }

  @Test
  void aRenameReachesEverythingThatNamesThePiece() {
    Playing duty =
        new Playing(
            JUMP.replace("Thug: {", "Thug: {Vase: 25, ")
                    .replace("{name: Thug}", "{name: Thug, memory: {duty: seize Vase}}")
                + "variants: [objectives]\nobjectives: [{kind: seize, target: Vase}]");
    duty.command("{'command': 'edit', 'feature': 'Vase', 'set': {'name': 'Urn'}}")
        .command("{'command': 'pick', 'character': 'Thug'}");
    assertThat(duty.state().table().figure("Thug").memory()).containsEntry("duty", "seize Urn");
    assertThat(duty.tap("successes:0:1").steps()).containsExactly("move Urn");
    assertThat(TableWriter.tree(duty.state().table()).toString()).doesNotContain("Vase");
  }

  @Test
  void wordingNeverAltersWhatAStepDoes(@TempDir Path house) {
    Fixtures.write(
        house.resolve("a.drl"),
        """
        import automa.model.Rank;
        rule "Hurl" salience 990 when Actor(rank == Rank.PROTAGONIST, holding) $lo : Opponent(name == "Lo")
        then orders.throwAt($lo).worded("hurl"); end
        rule "Pelt" salience 990 when Actor(rank == automa.model.Rank.EXTRA) $lo : Opponent(name == "Lo")
        then orders.shoot($lo).worded("throw"); end
        """);
    Automa own = new Automa(new RulesFolder(Path.of("rules"), house).read(), RuleCache.ofUser());
    Table after =
        own.decide(
                Fixtures.table(JUMP).withEach(figure -> figure.marked(State.HOLDING, true)),
                Request.WHOLE_GANG)
            .after();
    assertThat(after.figure("Heron").has(State.HOLDING)).isFalse();
    assertThat(after.figure("Thug").has(State.HOLDING)).isTrue();
  }
}
