package automa.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step that the rules chose.
 *
 * @param attack the attack that must follow, when the step comes directly before one
 * @param arrives it is a move on a map that will reach its goal
 */
public record Choice(Step step, @Nullable Step attack, boolean arrives) {
  /** What the player would do. The reasons may differ without it mattering. */
  public List<Object> gist() {
    return List.of(step.gist(), attack == null ? List.of() : attack.gist(), arrives);
  }
}
