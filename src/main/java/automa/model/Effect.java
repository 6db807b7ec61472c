package automa.model;

/** What the winner of a fight can do to the loser, mildest first. */
public enum Effect {
  PUSHED,
  PRONE,
  WOUNDED,
  DISARMED,
  OUT
}
