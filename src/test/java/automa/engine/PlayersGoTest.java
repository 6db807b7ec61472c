package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.model.Dice;
import automa.model.Point;
import automa.model.State;
import automa.view.GameLog;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersGoTest {
  private static final String YARD =
      """
      table: {width: 90, depth: 90}
      automa:
        startingChi: 0
        characters:
          - {name: Boss, rank: protagonist, combat: 3, at: [80, 80], activated: true}
          - {name: Thug, combat: 2, at: [30, 12.5], activated: true}
      player:
        startingChi: 3
        characters:
          - {name: Hero, rank: protagonist, quality: 2, combat: 4, at: [30, 10]}
          - {name: Cook, quality: 6, combat: 1, at: [10, 10]}
      """;

  private static Playing rolling(String figure, int dice, int successes) {
    for (long seed = 0; ; seed++) {
      Playing game = new Playing(YARD);
      game.show(game.state().withDice(new Dice(seed, 0)));
      game.tap("pick:" + figure, "activate:" + dice);
      if (new GameLog(game.automa.rules(), game.now)
          .notices()
          .get(0)
          .en()
          .contains(": " + successes + " action")) {
        return game;
      }
    }
  }

  @Test
  void aFigureIsRolledForOnceAndIsFreshNextTurn() {
    Playing game = rolling("Hero", 2, 2);
    assertThat(game.ids()).contains("pick:Cook").doesNotContain("pick:Hero");
    game.tap("end-turn");
    assertThat(game.state().table().figure("Hero").has(State.ACTIVATED)).isFalse();
  }

  @Test
  void aFailureBringsTheReactionAndTwoEndTheGo() {
    Playing game = rolling("Cook", 2, 0);
    assertThat(game.json().path("reaction").asBoolean()).isTrue();
    game.tap("successes:0:0", "done");
    assertThat(game.state().turn().number()).isEqualTo(2);
  }

  @Test
  void afterATurnoverTheFigureStillSpendsItsAction() {
    Playing game = rolling("Hero", 3, 1).tap("successes:0:0", "done");
    assertThat(game.ids()).noneMatch(id -> id.startsWith("pick") || id.startsWith("failed"));
    game.tap("attack:Thug", "result:nothing:Thug");
    assertThat(game.state().turn().number()).isEqualTo(2);
  }

  @Test
  void theOneInReachComesFirstAndItsAttackerIsFilledIn() {
    Playing game = new Playing(YARD);
    assertThat(game.ids()).containsSubsequence("attack:Thug", "attack:Boss");
    game.tap("attack:Thug");
    assertThat(game.json().at("/fight/sides/0/name").asText()).isEqualTo("Hero");
    game.tap("loser:Cook");
    assertThat(game.json().at("/fight/sides/0/name").asText()).isEqualTo("Cook");
  }

  @Test
  void aPushLeavesATrail() {
    Playing game =
        new Playing(YARD).tap("attack:Thug").command("{'command': 'dice', 'faces': [1, 2]}");
    assertThat(Trail.of(game.now.events(), false))
        .containsExactly(new Trail("Thug", List.of(new Point(30, 12.5), new Point(30, 15))));
  }

  @Test
  void thePlayersChiIsItsOwn() {
    Playing game = new Playing(YARD).command("{'command': 'chi', 'yours': true, 'by': -1}");
    assertThat(List.of(game.json().path("yourChi").asInt(), game.json().path("chi").asInt()))
        .containsExactly(2, 0);
  }

  @Test
  void aTokenThatIsDroppedOnAnotherGoesBesideIt() {
    Playing game =
        new Playing(YARD)
            .command(
                "{'command': 'edit', 'character': 'Cook', 'set': {'at': [30, 11.2], 'dragged': true}}");
    Point at = game.state().table().figure("Cook").at();
    assertThat(Stream.of(new Point(30, 10), new Point(30, 12.5)).map(at::distanceTo))
        .allMatch(apart -> apart >= 2.5 && apart < 6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hero", "Cook 1", "Cook 4"})
  void inMeleeMasterAsksAtMostOnceMoreThanThePlainFlow(String touched) {
    List<Integer> asked = new ArrayList<>();
    for (String variants : List.of("", "master")) {
      Playing game =
          new Playing(
              """
              variants: [%s]
              automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, combat: 3, actions: 1}]}
              player: {characters: [{name: Hero, rank: protagonist, combat: 4}, {name: Cook, count: 4, combat: 2}]}
              """
                  .formatted(variants));
      game.tap("go", touched + ": touching");
      int more = 0;
      for (; game.kind().equals("question"); more++) {
        game.tap("Nobody else");
      }
      asked.add(more);
    }
    assertThat(asked.get(0)).isZero();
    assertThat(asked.get(1)).isLessThanOrEqualTo(1);
  }
}
