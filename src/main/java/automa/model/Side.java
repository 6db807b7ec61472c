package automa.model;

/** One of the two gangs. */
public enum Side {
  AUTOMA,
  PLAYER;

  public Side other() {
    return this == AUTOMA ? PLAYER : AUTOMA;
  }
}
