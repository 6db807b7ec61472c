package automa.facts;

/** An objective of the table or of its plot, whose target is in play. */
public record Goal(String kind, Placed target) implements Named {
  /** Its kind and its target's name, which no other objective shares. */
  @Override
  public String name() {
    return kind + " " + target.name();
  }
}
