package automa.engine;

import automa.facts.Activation;
import automa.model.Figure;
import automa.model.Point;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one character does in one activation.
 *
 * @param assumed no count of actions was known, so every die is taken to succeed
 * @param roll the dice as they fell, if they are known
 * @param chiBefore the gang's chi as it began
 * @param made each step, with how things stood before it
 * @param rallied for each rally among the steps, by position, what the extras do
 * @param memory the character's, afterwards
 * @param asides what rules changed or said outside its steps
 */
public record ActionList(
    Figure character,
    Activation.Kind kind,
    DiceCount dice,
    int actions,
    boolean assumed,
    @Nullable RollResult roll,
    int chiBefore,
    List<GameEvent.Stepped> made,
    Map<Integer, List<ActionList>> rallied,
    Map<String, Object> memory,
    List<GameEvent> asides) {

  public List<Step> steps() {
    return made.stream().map(GameEvent.Stepped::step).toList();
  }

  /** This list, then those of the extras that it rallied. */
  public Stream<ActionList> withRallied() {
    return Stream.concat(Stream.of(this), rallied.values().stream().flatMap(List::stream));
  }

  public boolean turnover() {
    return roll != null && roll.turnover();
  }

  public Stream<Point> aims() {
    return steps().stream().flatMap(step -> Stream.ofNullable(step.course().aim()));
  }
}
