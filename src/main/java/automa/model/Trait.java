package automa.model;

import org.jspecify.annotations.Nullable;

/**
 * A special ability. The automa pays for it and announces it; the player applies the effect.
 *
 * @param when null for a trait that is always on, and costs nothing
 * @param combat what it adds to a fight in which it is used
 */
public record Trait(
    String name,
    @Nullable Timing when,
    int chi,
    @Nullable Length within,
    int combat,
    String effect,
    String notes) {}
