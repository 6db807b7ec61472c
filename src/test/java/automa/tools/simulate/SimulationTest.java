package automa.tools.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import automa.Fixtures;
import automa.MirroredTables;
import automa.engine.Planner;
import automa.engine.SelfPlay;
import automa.model.Side;
import automa.model.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
  private static final Planner PLAIN = Fixtures.SHIPPED.against(List.of());

  /** Nothing but a margin of 3 has any effect, so the two stay in contact to the end. */
  private static final String DUEL =
      """
      table: {width: 20, depth: 20}
      settings: {pushedPrice: 99, pronePrice: 99}
      automa: {startingChi: 0, characters: [{name: Red, combat: 3, at: [10, 10]}]}
      player: {characters: [{name: Blue, combat: 2, quality: 3, at: [10, 12.5]}]}
      """;

  private static Tally play(Table table, int games, int turns) {
    Simulation.Result result = new Simulation(PLAIN, table, turns, 0).run(games, () -> {});
    assertThat(result.failure()).isEmpty();
    return result.tally();
  }

  @Test
  void aDuelIsWonAsOftenAsItsDiceSay() {
    double[] red = attack(1, 3 / 6.0);
    double[] blue = attack(-1, 4 / 6.0);
    double redGoesOn = 1 - red[0] - red[1];
    double blueGoesOn = 1 - blue[0] - blue[1];
    double first = (red[0] + redGoesOn * blue[1]) / (1 - redGoesOn * blueGoesOn);
    double second = blue[1] + blueGoesOn * first;

    Tally.Rate rate = play(Fixtures.table(DUEL), 2000, 100).rate(Side.AUTOMA);

    assertThat((first + second) / 2).isBetween(rate.low(), rate.high());
    assertThat(rate.high() - rate.low()).isLessThan(0.045);
  }

  /** The chances that one activation on two dice puts the foe out, and the attacker itself. */
  private static double[] attack(int lead, double success) {
    double[] out = new double[2];
    for (int actions = 1; actions <= 2; actions++) {
      double chance = actions == 2 ? success * success : 2 * success * (1 - success);
      for (int roll = 0; roll < 36; roll++) {
        int margin = lead + actions - 1 + roll / 6 - roll % 6;
        if (Math.abs(margin) >= 3) {
          out[margin > 0 ? 0 : 1] += chance / 36;
        }
      }
    }
    return out;
  }

  @Test
  void theWilsonIntervalIsTheTextbooks() {
    Tally.Rate rate = Tally.Rate.of(81, 263);
    assertThat(rate.low()).isCloseTo(0.2553, within(1e-4));
    assertThat(rate.high()).isCloseTo(0.3662, within(1e-4));
  }

  @Test
  void gamesSharedAmongCoresComeOutAsTheyDoOneByOne() {
    Table table = MirroredTables.table(3, "master");
    Simulation simulation = new Simulation(PLAIN, table, 30, 0);
    Tally alone = new Tally(table, 30);
    for (int game = 0; game < 6; game++) {
      new Simulation(PLAIN, table, 30, game * 1_000_003L).play(1, alone, () -> {});
    }
    assertThat(simulation.run(6, () -> {}).tally()).usingRecursiveComparison().isEqualTo(alone);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7, 9})
  void withTheGangsSwappedTheSameGameIsPlayed(int seed) {
    Table table = MirroredTables.table(seed);
    Table[] ends = new Table[2];
    SelfPlay agent = new SelfPlay(PLAIN, 30);
    agent.play(table, seed, Side.AUTOMA, now -> ends[0] = now.state().table());
    agent.play(
        table.withAutoma(table.player()).withPlayer(table.automa()),
        seed,
        Side.PLAYER,
        now -> ends[1] = now.state().table());
    assertThat(List.of(ends[1].player(), ends[1].automa()))
        .containsExactly(ends[0].automa(), ends[0].player());
  }

  @Test
  void aGameThatNeverEndsIsADraw() {
    Table apart =
        Fixtures.table(
            DUEL.replace("at: [10, 12.5]", "move: 0, at: [10, 18]")
                .replace("combat: 3", "move: 0"));
    assertThat(play(apart, 4, 5).draws()).isEqualTo(4);
  }
}
