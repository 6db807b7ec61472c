package automa.model;

import java.util.List;

/** One of the two gangs, or those who belong to neither. */
public enum Side {
  AUTOMA,
  PLAYER,
  NEUTRAL;

  public static final List<Side> GANGS = List.of(AUTOMA, PLAYER);

  /** The gang that it is up against. Neutrals act in the automa's go. */
  public Side other() {
    return this == PLAYER ? AUTOMA : PLAYER;
  }

  /** Its key in a table file. */
  public String key() {
    return this == NEUTRAL ? "neutrals" : Names.word(this);
  }
}
