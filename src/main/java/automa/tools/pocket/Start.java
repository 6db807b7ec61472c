package automa.tools.pocket;

import automa.facts.Activation;
import automa.model.Figure;
import automa.model.State;
import java.util.List;
import java.util.Set;

/**
 * One way for a figure to begin acting.
 *
 * @param marks those that the player can switch on its first screen
 * @param number the player's failed dice, or a rallied extra's actions
 */
record Start(Activation.Kind kind, Set<String> marks, int number) {
  static final String BONUS = "bonus";
  static final String DISARMED = "disarmed";
  static final List<String> MARKS = List.of(State.PRONE, State.HOLDING, BONUS, DISARMED);

  Figure applyTo(Figure figure) {
    return figure
        .with(Figure.RANGE, marks.contains(DISARMED) ? null : figure.range())
        .marked(State.PRONE, marks.contains(State.PRONE))
        .marked(State.HOLDING, marks.contains(State.HOLDING))
        .with(Figure.BONUS_DICE, marks.contains(BONUS) ? 1 : 0);
  }
}
