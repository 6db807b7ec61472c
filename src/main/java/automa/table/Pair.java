package automa.table;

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
}
