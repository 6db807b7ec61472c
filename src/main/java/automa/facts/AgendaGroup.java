package automa.facts;

/** What can be put to the rules. Each group sees only its own rules. */
public enum AgendaGroup {
  /** The next step. Rules that name no group belong here. */
  STEP("MAIN", true),
  /** A step to take between choosing an attack and making it. */
  ATTACK("attack", true),
  /** Which of several options to take. */
  TARGET("target", false),
  /** Which extras are rallied first. */
  RALLY("rally", false),
  /** Who activates next. */
  ORDER("order", false),
  /** Who the player's leader is. */
  LEADER("leader", false),
  /** How many dice a character rolls to activate. */
  DICE("dice", false),
  /** How many dice a character rolls to react. */
  REACTION("reaction", false),
  /** Which dice succeed. */
  DIE("die", false),
  /** What follows from the count of failures. */
  ROLL("roll", false),
  /** A step to take when the player attacks. */
  DEFEND("defend", true),
  /** What a winner wants done to the loser. */
  FIGHT("fight", true),
  /** What follows from losing a character. */
  MORALE("morale", false),
  /** What a character notes as its activation begins. */
  START("start", false),
  /** What follows from something that the player reports. */
  EVENT("event", false),
  /** What is noted as the automa's turn ends. */
  TURN_END("turn-end", false);

  private final String id;
  private final boolean firstLineOnly;

  AgendaGroup(String id, boolean firstLineOnly) {
    this.id = id;
    this.firstLineOnly = firstLineOnly;
  }

  public String id() {
    return id;
  }

  /** Whether the first salience at which a rule gives an order shuts out all below it. */
  public boolean firstLineOnly() {
    return firstLineOnly;
  }

  public boolean ordersSteps() {
    return this == STEP || this == ATTACK || this == DEFEND;
  }
}
