package automa.model;

/** The game's three measuring sticks. */
public enum Stick {
  SHORT,
  MEDIUM,
  LONG
}
