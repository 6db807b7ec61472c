package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Fixtures;
import automa.Hosted;
import automa.model.Figure;
import automa.model.State;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
  private static final String RALLY =
      """
      automa:
        startingChi: 4
        points: 200
        characters: [{name: Boss, rank: protagonist}, {name: Thug, count: 2}]
      player: {characters: [{name: Hero}, {name: Cook}]}
      distances:
        Boss: {Cook: 30}
        Thug 1: {Hero: contact}
        Thug 2: {Hero: contact, Cook: 9}
      """;

  private final Playing game = new Playing(Hosted.ALLEY);

  @Test
  void withNoSuccessNothingIsAskedAndTwoFailuresEndTheTurn() {
    game.tap("successes:0:0");
    assertThat(game.kind()).isEqualTo("order");
    assertThat(game.json().path("notes").toString()).contains("Turnover");
    assertThat(game.tap("done").kind()).isEqualTo("player");
  }

  @Test
  void aFocusedDieIsRolledNextTurnAndThenSpent() {
    game.tap("successes:0:1", "Hero: not touching");
    assertThat(game.steps()).containsExactly("focus-dice");
    assertThat(game.tap("done", "end-turn").answers())
        .containsExactly("0", "1", "2", "3", "4", "Roll for me");
    assertThat(game.tap("successes:0:0", "done", "end-turn").answers()).hasSize(5);
  }

  @Test
  void onlyTheBandsThatMatterAreOffered() {
    game.command("{'command': 'pick', 'character': 'thug 2'}").tap("successes:0:1");
    assertThat(game.question()).isEqualTo("Who is nearest to Thug 2, and how far?");
    assertThat(game.answers())
        .containsExactly("touching", "≤ Medium", "≤ Long", "touching", "≤ Medium", "≤ Long");
    assertThat(game.tap("Cook: ≤ Long").steps()).containsExactly("chi-jump Cook");
  }

  @Test
  void aGunmanAmongManyIsAskedOneQuestion() {
    Playing gunman =
        new Playing(
                """
      automa: {startingChi: 0, characters: [{name: Bow, rank: bruiser, range: long}]}
      player: {characters: [{name: Guard, count: 8}]}
      features: [{name: Gong}]
      """)
            .tap("successes:0:2", "Guard 5: can shoot");
    assertThat(gunman.steps()).containsExactly("shoot Guard 5");
  }

  @Test
  void aDraggedJumpIsNoLongerThanThePlayerMeasured() {
    Playing jumper =
        new Playing(
            """
      table: {width: 60, depth: 60}
      automa: {startingChi: 1, characters: [{name: Thug, actions: 1, at: [30, 10]}]}
      player: {characters: [{name: Hero, dragged: true, at: [30, 32]}]}
      """);
    while (jumper.steps().isEmpty()) {
      jumper.tap(jumper.kind().equals("question") ? "Yes" : "go");
    }
    assertThat(jumper.json().at("/steps/0/text").asText()).startsWith("Chi jump 18 cm");
  }

  @Test
  void anEditedRuleChangesTheQuestions(@TempDir Path folder) {
    Path rules = Fixtures.copyOfRules(folder);
    Fixtures.write(
        rules.resolve("taunt.drl"),
        """
        rule "Taunt" salience 120
        when Actor(actionsLeft > 0, nearestOpponent.within("5cm"))
        then orders.step("taunt"); end
        rule "Size up" salience 130
        when Actor(actionsLeft > 1, $gap : nearestOpponent) eval($gap.value() == 0.5)
        then orders.step("size-up"); end
        """);
    Playing own =
        new Playing(Fixtures.load(rules), Fixtures.table(Hosted.ALLEY))
            .command("{'command': 'pick', 'character': 'Thug 1'}");
    GameState start = own.state();
    assertThat(own.tap("successes:0:1").answers()).contains("≤ 5 cm");
    assertThat(own.tap("Hero: ≤ 5 cm").steps()).containsExactly("taunt");
    own.show(start);
    assertThat(own.tap("successes:0:2", "Hero: ≤ 5 cm").question()).startsWith("About how far");
    assertThat(own.tap("3 cm").steps()).containsExactly("taunt", "taunt");
  }

  @Test
  void whenTheFirstRalliedExtraPutsTheOnlyTargetOutTheRestChooseAgain() {
    Playing brawl = new Playing(RALLY).tap("successes:0:3");
    assertThat(brawl.steps()).containsExactly("rally Thug 1, Thug 2", "melee Hero");
    assertThat(brawl.json().path("hints").toString())
        .contains("out, wounded, prone, disarmed, pushed");
    GameState fight = brawl.state();
    assertThat(brawl.tap("result:wounded:Hero").steps()).containsExactly("melee Hero");
    brawl.show(fight);
    assertThat(brawl.tap("result:out:Hero").steps())
        .containsExactly("focus-dice", "move Cook", "chi-jump Cook");
  }

  @Test
  void aRallyByEyeTakesExtrasInTheOrderNamed() {
    Playing brawl =
        new Playing(RALLY.substring(0, RALLY.indexOf("distances")))
            .tap("successes:0:3", "Thug 2", "Thug 1");
    assertThat(brawl.steps()).containsExactly("rally Thug 2, Thug 1");
    assertThat(brawl.tap("Hero: touching").steps()).containsExactly("melee Hero");
  }

  @Test
  void aFigurePutOutByThePlayersReactionActsNoMore() {
    game.tap("successes:0:2", "Hero: ≤ Medium");
    game.tap("reacted:0", "attack:Boss", "result:out:Boss");
    assertThat(game.now.prompt().actor()).isEqualTo("Thug 1");
    assertThat(game.json().path("notices").toString())
        .contains("Boss is out: test the gang's morale");
  }

  @Test
  void cannotDoThatGivesTheNextChoice() {
    Playing brawl =
        new Playing(RALLY)
            .command("{'command': 'pick', 'character': 'Thug 2'}")
            .tap("successes:0:2");
    assertThat(brawl.steps()).containsExactly("melee Hero");
    assertThat(brawl.tap("cannot:0").steps()).isEmpty();
    game.command("{'command': 'chi', 'by': -4}")
        .command("{'command': 'pick', 'character': 'Thug 1'}")
        .tap("successes:1:1", "Hero");
    assertThat(game.steps()).containsExactly("move Hero");
    assertThat(game.tap("cannot:0").steps()).containsExactly("move Cook");
  }

  @Test
  void doingSomethingElseSpendsAnActionAndForgetsWhereItStood() {
    game.command("{'command': 'pick', 'character': 'Thug 1'}")
        .tap("successes:0:2", "Hero: touching", "other:0");
    assertThat(game.question()).startsWith("Who is nearest to Thug 1");
    assertThat(game.state().asFile().figure("Thug 1").find(Figure.ACTIONS)).isEqualTo(1);
  }

  @Test
  void aPickStandsWhenAnotherFigureGoesOutOrItIsRenamed() {
    game.command("{'command': 'pick', 'character': 'Thug 2'}")
        .command("{'command': 'edit', 'character': 'Cook', 'set': {'out': true}}");
    assertThat(game.now.prompt().actor()).isEqualTo("Thug 2");
    game.tap("successes:0:2")
        .command("{'command': 'edit', 'character': 'Thug 2', 'set': {'Name': 'Ox'}}");
    assertThat(game.question()).isEqualTo("How far is Ox from Hero?");
    assertThat(game.tap("dismiss").answers()).hasSize(3);
  }

  @Test
  void figuresComeAndGoInMidActivation() {
    game.tap("successes:0:3", "Hero: touching")
        .command(
            "{'command': 'add', 'to': 'player', 'set': {'name': 'Aunt', 'rank': 'protagonist'}, 'before': true}");
    assertThat(game.json().path("rows").toString()).contains("Aunt");
    game.command("{'command': 'remove', 'character': 'Aunt'}");
    assertThat(game.steps()).containsExactly("melee Hero");
    game.command("{'command': 'remove', 'character': 'Hero'}")
        .command("{'command': 'remove', 'character': 'Cook'}");
    assertThat(game.question()).contains("automa wins");
  }

  @Test
  void inThePlayersTurnItReactsAndDefends() {
    game.tap("successes:0:0", "done", "failed:2");
    assertThat(game.answers()).containsExactly("0", "1", "2", "Roll for me");
    assertThat(game.tap("successes:0:1", "Cook: touching").steps()).containsExactly("melee Cook");
    assertThat(game.tap("result:nothing:Cook", "attack:Boss").steps())
        .containsExactly("trait Iron Shirt");
    game.tap("loser:Hero", "result:prone:Hero");
    assertThat(game.kind()).isEqualTo("player");
    assertThat(game.state().table().automa().chi()).isEqualTo(3);
    assertThat(game.state().table().figure("Hero").has(State.PRONE)).isTrue();
  }

  @Test
  void realDiceAreTakenButNotASevenOrTooMany() {
    assertThatThrownBy(() -> game.command("{'command': 'dice', 'faces': [2, 7]}"))
        .hasMessageContaining("usage.die");
    assertThatThrownBy(() -> game.command("{'command': 'dice', 'faces': '2 5 6 6'}"))
        .hasMessageContaining("for.too-many-dice");
    assertThat(
            game.command("{'command': 'dice', 'faces': [2, 5, 6]}")
                .state()
                .current()
                .activation()
                .actionsLeft())
        .isEqualTo(3);
  }

  @Test
  void aMeasuredTableAsksInsteadOfStoppingToMeasure() {
    Playing taped =
        new Playing(Hosted.ALLEY + "distances: {Boss: {Hero: 40}}")
            .command("{'command': 'pick', 'character': 'Thug 1'}")
            .tap("successes:0:1");
    assertThat(taped.question()).startsWith("Who is nearest to Thug 1");
  }
}
