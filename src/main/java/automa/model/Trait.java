package automa.model;

import org.jspecify.annotations.Nullable;

/**
 * A special ability. The automa pays for it and announces it; the player applies the effect.
 *
 * @param when null for a trait that is only shown
 */
public record Trait(
    String name,
    @Nullable Timing when,
    int chi,
    @Nullable Length within,
    String effect,
    String notes) {}
