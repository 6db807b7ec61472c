package automa.model;

/** A character's billing, lowest first. */
public enum Rank {
  EXTRA,
  BRUISER,
  PROTAGONIST
}
