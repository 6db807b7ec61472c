package automa.engine;

import automa.facts.RuleOutput;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
    return Stream.of(step, attack)
        .filter(Objects::nonNull)
        .<Object>map(
            each ->
                Arrays.asList(
                    each.verb(),
                    each.wording(),
                    each.targets(),
                    each.actions(),
                    each.chi(),
                    each.endsList(),
                    each.course(),
                    arrives,
                    each.changes().stream().map(RuleOutput.FromRule::what).toList()))
        .toList();
  }
}
