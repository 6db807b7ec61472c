package automa.model;

import org.jspecify.annotations.Nullable;

/**
 * A number, or other value, that a manifest declares for its rules. Its value is the slot's
 * default.
 *
 * @param page of the rulebook, or empty
 */
public record Setting(Slot slot, @Nullable Standing standing, String page) {
  /** Where a value comes from. */
  public enum Standing {
    FLOW,
    RULING,
    GAME,
    ASSUMED
  }
}
