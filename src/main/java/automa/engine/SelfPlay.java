package automa.engine;

import automa.model.Observations;
import automa.model.Piece;
import automa.model.Side;
import automa.model.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Plays a table to its end with the rules on both sides, rolling every die.
 *
 * @param turns after so many it is a draw
 */
public record SelfPlay(Planner planner, int turns) {
  /** More than any honest go takes. Rules that keep one going for ever make a draw. */
  private static final int MOST_INPUTS_A_FIGURE = 100;

  /** The seed settles all of it: with an even one the automa goes first. Empty if it has no end. */
  public Optional<Need.GameOver> play(Table table, long seed, Consumer<Outcome> watcher) {
    return play(table, seed, seed % 2 == 0 ? Side.AUTOMA : Side.PLAYER, watcher);
  }

  public Optional<Need.GameOver> play(
      Table table, long seed, Side first, Consumer<Outcome> watcher) {
    Engine engine = new Engine(planner, Engine.Mode.SELF_PLAY, first);
    // With nobody to ask, a dragged token is just where it lies.
    Table exact =
        table
            .withEachPiece(piece -> piece.with(Piece.DRAGGED, false))
            .withObservations(Observations.NOTHING)
            .seeded(seed);
    long most = MOST_INPUTS_A_FIGURE * table.figures().count();
    Outcome now =
        engine.start(
            GameState.of(
                exact, GameState.Turn.start(table.mission().turn(), engine.first()), seed));
    for (long inputs = 0; inputs < most; inputs++) {
      watcher.accept(now);
      for (GameEvent event : now.events()) {
        if (event instanceof GameEvent.RuleFailed failed) {
          throw failed.refusal();
        }
        inputs = event instanceof GameEvent.GoBegan ? 0 : inputs;
      }
      Need need = Decider.check(now).prompt().need();
      if (need instanceof Need.GameOver over) {
        return Optional.of(over);
      }
      if (now.state().turn().number() > turns) {
        break;
      }
      now = engine.advance(now, answer(need));
    }
    return Optional.empty();
  }

  private static Input answer(Need need) {
    if (need instanceof Need.Roll roll) {
      return roll.rolled() != null ? new Input.Actions(roll.rolled()) : new Input.RollForMe(0);
    }
    if (need instanceof Need.FightResult) {
      return new Input.FightDice(List.of());
    }
    return need instanceof Need.PlayersMove ? new Input.EndTurn() : new Input.Done();
  }
}
