package automa.pocket;

import automa.facts.Activation;
import automa.model.Figure;
import automa.model.Mark;
import automa.words.Names;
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
  static final List<String> MARKS =
      List.of(Names.word(Mark.PRONE), Names.word(Mark.HOLDING), BONUS, DISARMED);

  Figure applyTo(Figure figure) {
    return figure
        .with(marks.contains(DISARMED) ? figure.profile().disarmed() : figure.profile())
        .marked(Mark.PRONE, marks.contains(Names.word(Mark.PRONE)))
        .marked(Mark.HOLDING, marks.contains(Names.word(Mark.HOLDING)))
        .withBonusDice(marks.contains(BONUS) ? 1 : 0);
  }
}
