package automa.model;

/** The moment at which a chi trait can be used. */
public enum Timing {
  ACTIVATION,
  SHOOT,
  MELEE,
  DEFEND
}
