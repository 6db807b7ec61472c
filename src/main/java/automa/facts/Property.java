package automa.facts;

/**
 * Something about a piece, or a gang, that a player can see at a glance.
 *
 * @param name of the state or trait; empty for the other kinds
 */
public record Property(Kind kind, String name) {
  /** What a rule can read. */
  public enum Kind {
    NAME,
    RANK,
    QUALITY,
    COMBAT,
    COST,
    MOVE,
    RANGE,
    BASE,
    BEHAVIOUR,
    CARRYING,
    TRAIT,
    STATE,
    WOUNDS,
    BONUS_DICE,
    LEADER,
    FEATURE_KIND,
    USES_LEFT,
    USED,
    USED_BY_ACTOR,
    GANG_RALLIED,
    PROTAGONIST_OUT
  }
}
