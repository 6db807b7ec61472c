package automa.model;

/** What the winner of a fight can do to the loser, mildest first. */
public enum Effect {
  PUSHED,
  PRONE,
  WOUNDED,
  DISARMED,
  OUT;

  /** Only the player knows where a push ends. */
  public Change on(String loser) {
    return switch (this) {
      case PUSHED -> new Change.Move(loser, null);
      case PRONE -> Change.mark(loser, State.PRONE, true);
      case WOUNDED -> new Change.Wound(loser);
      case DISARMED -> new Change.Disarm(loser);
      case OUT -> Change.mark(loser, State.OUT, true);
    };
  }
}
