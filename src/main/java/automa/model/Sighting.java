package automa.model;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player has seen to be so, or not so.
 *
 * @param of the names that it is about, as its kind says
 * @param limit the length of a WITHIN
 */
public record Sighting(Kind kind, List<String> of, double limit, boolean holds) {
  /** What can be seen at a glance. */
  public enum Kind {
    /** The gap between two pieces is at most the limit. */
    WITHIN(2),
    /** The gap between the first two pieces is at most that between the other two. */
    NO_FARTHER(4),
    /** Two pieces see each other. */
    IN_SIGHT(2),
    /** A character touches one of the other side. */
    IN_MELEE(1),
    /** An extra is put forward for a rally, since it could attack where it stands. */
    ABLE(1),
    /** A character could attack where it stands, for a rule that rallies nobody. */
    COULD_ATTACK(1),
    /** The line between the second and third pieces crosses the first. */
    BETWEEN(3),
    /** A piece, and a question about it whose answer is not the usual one. */
    UNUSUAL(2);

    private final int names;

    Kind(int names) {
      this.names = names;
    }

    public int names() {
      return names;
    }
  }

  public Sighting {
    of = List.copyOf(of);
  }

  public static Sighting within(String one, String other, double limit) {
    return new Sighting(Kind.WITHIN, List.of(one, other), Span.snap(limit), true);
  }

  public static Sighting noFarther(String from, String near, String far) {
    return that(Kind.NO_FARTHER, from, near, from, far);
  }

  public static Sighting that(Kind kind, String... names) {
    return new Sighting(kind, List.of(names), 0, true);
  }

  // A record's own equals and hashCode are slow until Java's better compiler has come to them.
  @Override
  public boolean equals(@Nullable Object any) {
    return any instanceof Sighting seen
        && kind == seen.kind
        && holds == seen.holds
        && limit == seen.limit
        && of.equals(seen.of);
  }

  @Override
  public int hashCode() {
    return (of.hashCode() + kind.name().hashCode()) * 31 + (int) limit + (holds ? 1 : 0);
  }

  public Sighting not() {
    return new Sighting(kind, of, limit, !holds);
  }

  public Sighting renaming(UnaryOperator<String> name) {
    return new Sighting(kind, of.stream().map(name).toList(), limit, holds);
  }
}
