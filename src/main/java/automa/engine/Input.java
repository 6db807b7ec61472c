package automa.engine;

import automa.facts.Event;
import automa.model.Change;
import automa.model.Phrase;
import automa.model.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that can be said to the engine. Unless it says otherwise, the prompt's steps came first. */
public sealed interface Input {
  /** It was so before any of the prompt's steps, which are decided again. */
  record Before(Input input) implements Input {}

  /** It came in place of this step, counting from 0. An attack takes its traits with it. */
  record AtStep(int step, Input input) implements Input {}

  /** The result of rolling one row of a prompt's dice. */
  sealed interface Rolled extends Input {
    int row();
  }

  record Successes(int row, int count) implements Rolled {}

  record Faces(int row, List<Integer> faces) implements Rolled {}

  record RollForMe(int row) implements Rolled {}

  /** A bare count, which has no failures and so never causes a turnover. */
  record Actions(int count) implements Input {}

  record Pick(String character) implements Input {}

  /** One of the question's answers, counting from 0. */
  record Choose(int index) implements Input {}

  /** The steps have been carried out, or the player's reaction is over. */
  record Done() implements Input {}

  record Refuse(String verb, String target) implements Input {}

  /** The figure spent one action in a way of the player's own. */
  record Improvise() implements Input {}

  record Stop() implements Input {}

  /** The player takes up a failed die. */
  record React() implements Input {}

  /** With no effect, the fight came to nothing. */
  record FightResult(String loser, @Nullable String effect) implements Input {}

  /** The attacker's die and the defender's; with none, they are rolled. */
  record FightDice(List<Integer> faces) implements Input {}

  /** One copy of a modifier that hangs on something unknown holds, or does not. */
  record Switch(Modifier modifier, int copy, boolean on) implements Input {}

  /** Which of the player's figures is attacking. */
  record NameAttacker(String character) implements Input {}

  /** The player's attack is a shot, or is in melee. */
  record AttackKind(String verb) implements Input {}

  /** Everyone's dice in a gang's test of morale; with none, each has its own rolled. */
  record MoraleDice(Side side, List<Integer> faces) implements Input {}

  /** The player's figure that has been picked activates with so many dice, which are rolled. */
  record Activate(int dice) implements Input {}

  /** The player has failed this many dice. */
  record Failed(int dice) implements Input {}

  record Attack(String target) implements Input {}

  record EndTurn() implements Input {}

  record PutMapAway() implements Input {}

  /** Steps past a rule that has gone wrong. */
  record Skip() implements Input {}

  /** The reminders have been dealt with. */
  record Dismiss() implements Input {}

  /** Something that the player has done to the table. It is taken at any prompt. */
  sealed interface Amendment extends Input {
    /** For the log. */
    Phrase what();
  }

  record Edit(List<Change> changes, Phrase what) implements Amendment {}

  record Report(Event event, Phrase what) implements Amendment {}
}
