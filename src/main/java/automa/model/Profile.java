package automa.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a character's card says. A null is the default from the settings, or none. */
public record Profile(
    Rank rank,
    @Nullable Integer quality,
    @Nullable Integer combat,
    int cost,
    @Nullable Length move,
    @Nullable Length range,
    @Nullable Length base,
    List<Trait> traits,
    String colour,
    String notes) {
  public Profile withTraits(List<Trait> other) {
    return new Profile(rank, quality, combat, cost, move, range, base, other, colour, notes);
  }

  public Profile disarmed() {
    return new Profile(rank, quality, combat, cost, move, null, base, traits, colour, notes);
  }
}
