package automa.engine;

import automa.facts.Activation;
import automa.model.Change;
import automa.model.DieRoll;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.Table;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that has happened. The log and the lists of decide are views of these. */
public sealed interface GameEvent {
  /** An input was taken; the actor is whoever was acting, or empty. */
  record Took(Input input, String actor) implements GameEvent {}

  /** A character has rolled, and begins to act. */
  record Began(Table before, Activation activation, DiceCount dice, @Nullable RollResult roll)
      implements GameEvent {
    public Phrase summary() {
      Phrase actions = Phrase.of("plan.actions", activation.actionsLeft());
      return roll == null || roll.faces().isEmpty()
          ? actions
          : Phrase.of("game.rolled", roll.faces(), actions);
    }
  }

  /** A step, with how things stood before it. */
  record Stepped(Step step, Table table, Activation activation) implements GameEvent {
    public Table after() {
      return step.applyTo(table);
    }
  }

  /**
   * A fight has been rolled.
   *
   * @param faces the attacker's die and the defender's
   * @param margin the attacker's, so less than 0 if it lost
   */
  record Fought(FightTotals totals, List<Integer> faces, int margin, @Nullable String effect)
      implements GameEvent {
    public Figure winner() {
      return margin >= 0 ? totals.attacker() : totals.defender();
    }

    public Figure loser() {
      return margin >= 0 ? totals.defender() : totals.attacker();
    }
  }

  /** A fight's loser has suffered this. The winner is empty if nobody has named it. */
  record Inflicted(String winner, String loser, String effect) implements GameEvent {}

  record Ended(Figure character) implements GameEvent {}

  /** A friend has been called to act by the step just taken. */
  record Called(Table table, Activation activation) implements GameEvent {}

  /** A rule or the passing of time has made a change that is part of no step. */
  record Changed(Change change, Table before) implements GameEvent {}

  /** A rule has given the reason for a change of its own. */
  record Noted(Phrase reason) implements GameEvent {}

  /** One figure's dice in a test of morale, which only the log tells. */
  record MoraleRolled(String character, List<Integer> faces, int failures) implements GameEvent {}

  record DieRolled(DieRoll roll) implements GameEvent {}

  record Reminded(Reminder reminder) implements GameEvent {}

  /** A side's go is over; the table is as its last step left it. */
  record GoEnded(Side side, Table table) implements GameEvent {}

  record GoBegan(GameState.Turn turn) implements GameEvent {}

  /** These rules had a hand in one decision. */
  record Fired(Set<String> rules) implements GameEvent {}

  /** A rule went wrong, and the game went on without it. */
  record RuleFailed(Refusal refusal) implements GameEvent {}
}
