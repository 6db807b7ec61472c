package automa.facts;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A rule with the pieces that it has matched so far. It is the same in each pass through the rules.
 */
public record Match(String rule, Set<String> pieces) {
  /** Whether this is the other, or could be on the way to it. */
  public boolean leadsTo(Match other) {
    return rule.equals(other.rule) && other.pieces.containsAll(pieces);
  }

  // Written out for a quicker start.
  @Override
  public boolean equals(@Nullable Object any) {
    return any instanceof Match other && rule.equals(other.rule) && pieces.equals(other.pieces);
  }

  @Override
  public int hashCode() {
    return rule.hashCode() + pieces.hashCode();
  }
}
