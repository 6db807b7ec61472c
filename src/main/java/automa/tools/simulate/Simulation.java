package automa.tools.simulate;

import automa.engine.Cores;
import automa.engine.GameState;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Planner;
import automa.engine.SelfPlay;
import automa.model.Layout;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.Table;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays one table many times, on every core. Games are numbered from 1. */
public final class Simulation {
  /**
   * Odd, so that the sides take it in turns to go first; large, so that near seeds share no game.
   */
  private static final long SEED_STEP = 1_000_003;

  private final SelfPlay agent;
  private final Table table;
  private final long seed;
  private volatile boolean stopped;

  /** A rule went wrong in one game. The table is as that game had left it. */
  public record Failure(int game, long seed, Table table, Refusal refusal) {}

  /** With a failure, the tally is of no use. */
  public record Result(Tally tally, Optional<Failure> failure) {}

  public Simulation(Planner planner, Table table, int turns, long seed) {
    for (Side side : Side.GANGS) {
      if (table.gang(side).isSpent()) {
        throw Refusal.of("simulate.no-side." + Names.word(side));
      }
    }
    if (!(table.layout() instanceof Layout.Mapped)) {
      throw new Refusal(Mistake.of("simulate.no-map").mendedBy(Phrase.of("mend.get-a-map")));
    }
    this.agent = new SelfPlay(planner, turns);
    this.table = table;
    this.seed = seed;
  }

  public Result run(int games, Runnable afterEach) {
    Tally tally = new Tally(table, agent.turns());
    return new Result(
        tally, Cores.untilFirst(games, () -> stopped, at -> play(at + 1, tally, afterEach)));
  }

  /** Lets the games in hand finish, and begins no more. */
  public void stop() {
    stopped = true;
  }

  /** Plays one of the games again, for someone to watch. */
  public void replay(int game, Consumer<Outcome> watcher) {
    agent.play(table, seedOf(game), watcher);
  }

  Optional<Failure> play(int game, Tally tally, Runnable afterEach) {
    GameState[] last = {GameState.opening(table, seedOf(game))};
    try {
      Optional<Need.GameOver> ending =
          agent.play(table, seedOf(game), now -> last[0] = tally.count(last[0], now));
      tally.end(last[0], ending);
    } catch (Refusal refusal) {
      return Optional.of(new Failure(game, seedOf(game), last[0].asFile(), refusal));
    }
    afterEach.run();
    return Optional.empty();
  }

  /** A run with this seed has that game as its first. */
  private long seedOf(int game) {
    return seed + (game - 1) * SEED_STEP;
  }
}
