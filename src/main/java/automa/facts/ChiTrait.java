package automa.facts;

import automa.model.Length;
import automa.model.Timing;
import org.jspecify.annotations.Nullable;

/**
 * One of the actor's traits that can be triggered.
 *
 * @param within how near an opponent must be, or null
 * @param position its place in the character's list, from 0
 * @param used it has been used in this activation
 * @param combat what it adds to its owner's roll
 */
public record ChiTrait(
    String name,
    Timing timing,
    int chi,
    @Nullable Length within,
    int position,
    boolean used,
    int combat)
    implements Named {

  /** Written out for a quicker start. */
  @Override
  public int hashCode() {
    return position;
  }
}
