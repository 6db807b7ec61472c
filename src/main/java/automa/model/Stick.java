package automa.model;

/** The game's three measuring sticks. */
public enum Stick {
  SHORT,
  MEDIUM,
  LONG;

  public Length length() {
    return new Length(0, null, this);
  }
}
