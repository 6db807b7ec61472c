package automa.facts;

/**
 * One of several orders given on the same line, of which one must be chosen.
 *
 * @param name its target's name, or empty
 * @param distance how far the order has to reach: the walk, the jump or the shot
 */
public record Option(String verb, String name, Distance distance) implements Named {
  @Override
  public String name() {
    return Matching.named(name);
  }

  String id() {
    return name;
  }

  /** Written out for a quicker start. */
  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
