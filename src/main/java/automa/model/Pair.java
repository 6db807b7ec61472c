package automa.model;

import org.jspecify.annotations.Nullable;

/** The two ends of a distance, in either order. */
public record Pair(String one, String other) {
  public Pair {
    if (one.compareTo(other) > 0) {
      String first = other;
      other = one;
      one = first;
    }
  }

  public boolean has(String name) {
    return one.equals(name) || other.equals(name);
  }

  public String without(String name) {
    return one.equals(name) ? other : one;
  }

  // A record's own equals and hashCode are put together at each start, which takes 20 ms.
  @Override
  public boolean equals(@Nullable Object any) {
    return any instanceof Pair pair && one.equals(pair.one) && other.equals(pair.other);
  }

  // Names that differ in a last digit would crowd together in a map without the mixing.
  @Override
  public int hashCode() {
    return Integer.rotateLeft((one.hashCode() * 0x9E3779B1 + other.hashCode()) * 0x9E3779B1, 15);
  }
}
