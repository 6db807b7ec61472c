package automa.facts;

/** One of the table's objectives, whose target is in play. */
public record Goal(String kind, Placed target) implements Named {
  /** Its kind and its target's name, which no other objective shares. */
  @Override
  public String name() {
    return kind + " " + target.name();
  }
}
