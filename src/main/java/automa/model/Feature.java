package automa.model;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A location feature: scenery worth going to.
 *
 * @param uses null when it never runs out
 */
public record Feature(
    String name,
    FeatureKind kind,
    @Nullable Integer uses,
    Set<String> usedBy,
    @Nullable Length diameter,
    @Nullable Point at,
    boolean dragged,
    String notes)
    implements Piece {

  public Feature {
    usedBy = Set.copyOf(usedBy);
  }

  /** Of the usual size, unused, with no place and no limit to its uses. */
  public static Feature of(String name, FeatureKind kind) {
    return new Feature(name, kind, null, Set.of(), null, null, false, "");
  }

  public Feature afterUseBy(String character) {
    Set<String> users = new HashSet<>(usedBy);
    users.add(character);
    Integer left = uses == null ? null : Math.max(0, uses - 1);
    return new Feature(name, kind, left, users, diameter, at, dragged, notes);
  }

  public Feature placedAt(@Nullable Point place) {
    return new Feature(name, kind, uses, usedBy, diameter, place, dragged, notes);
  }

  /** With its place taken as exact. */
  public Feature exact() {
    return new Feature(name, kind, uses, usedBy, diameter, at, false, notes);
  }

  Feature neverUsedBy(String character) {
    return new Feature(
        name,
        kind,
        uses,
        usedBy.stream().filter(user -> !user.equals(character)).collect(Collectors.toSet()),
        diameter,
        at,
        dragged,
        notes);
  }

  Feature renaming(UnaryOperator<String> renamed) {
    Set<String> users = usedBy.stream().map(renamed).collect(Collectors.toSet());
    return new Feature(renamed.apply(name), kind, uses, users, diameter, at, dragged, notes);
  }
}
