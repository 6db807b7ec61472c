package automa.facts;

import automa.model.Names;

/** What can be put to the rules. Each group sees only its own rules. */
public enum AgendaGroup {
  /** The next step. Rules that name no group belong here. */
  STEP(Orders.Kind.STEP),
  /** A step to take between choosing an attack and making it. */
  ATTACK(Orders.Kind.STEP),
  /** Which of several options to take. */
  TARGET(Orders.Kind.PREFERENCE),
  /** Which friends are called first. */
  RALLY(Orders.Kind.PREFERENCE),
  /** What a friend gets for being called to act. */
  CALL(Orders.Kind.ACTIONS),
  /** Who activates next. */
  ORDER(Orders.Kind.PREFERENCE),
  /** Who the other side's leader is. */
  LEADER(Orders.Kind.PREFERENCE),
  /** How many dice a character rolls to activate. */
  DICE(Orders.Kind.DICE),
  /** How many dice a character rolls to react. */
  REACTION(Orders.Kind.DICE),
  /** Which dice succeed. */
  DIE(Orders.Kind.SUCCESS),
  /** What follows from the count of failures. */
  ROLL(Orders.Kind.FAILURE),
  /** A step to take when the player attacks. */
  DEFEND(Orders.Kind.STEP),
  /** What a winner wants done to the loser. */
  FIGHT(Orders.Kind.EFFECT),
  /** What is added to each side's die in a fight. */
  MODIFIER(Orders.Kind.MODIFIER),
  /** The effects that a winning margin pays for. */
  RESULT(Orders.Kind.RESULT),
  /** Whether the loser makes an effect a lesser one. */
  SUFFER(Orders.Kind.LESSENING),
  /** What follows from a wound that a rule has dealt. */
  WOUND(Orders.Kind.CHANGE),
  /** What follows for a carrier when one of its states changes. */
  CARRY(Orders.Kind.CHANGE),
  /** The steps that follow from leaving melee. */
  LEAVE_MELEE(Orders.Kind.STEP),
  /** How much rough ground slows a character. */
  ROUGH(Orders.Kind.SLOWING),
  /** What follows from losing a character. */
  MORALE(Orders.Kind.MORALE_TEST),
  /** How many dice a character rolls in a test of morale. */
  MORALE_DICE(Orders.Kind.DICE),
  /** What follows from its failures in that test. */
  FLIGHT(Orders.Kind.FLIGHT),
  /** Which opponent it flees from. */
  THREAT(Orders.Kind.PREFERENCE),
  /** What follows from any fight. */
  AFTER_FIGHT(Orders.Kind.CHANGE),
  /** Where a character stands at the start. */
  DEPLOY(Orders.Kind.PREFERENCE),
  /** What happens as an activation begins. */
  START(Orders.Kind.CHANGE),
  /** What follows from something that the player reports. */
  EVENT(Orders.Kind.CHANGE),
  /** What happens as the automa's go ends. */
  TURN_END(Orders.Kind.CHANGE),
  /** What happens to the whole table, once, when a turn is over. */
  BETWEEN_TURNS(Orders.Kind.CHANGE),
  /** What is reset between turns. */
  NEW_TURN(Orders.Kind.CHANGE),
  /** Whether the game is over. */
  GAME_END(Orders.Kind.ENDING);

  private final Orders.Kind answer;
  private final String word = Names.word(this);

  AgendaGroup(Orders.Kind answer) {
    this.answer = answer;
  }

  public String id() {
    return this == STEP ? "MAIN" : word;
  }

  /** Whether the first salience at which a rule gives an order shuts out all below it. */
  public boolean firstLineOnly() {
    return ordersSteps() || this == FIGHT || this == GAME_END;
  }

  /** Whether it is part of one side's mind, rather than a rule of the game that holds for both. */
  public boolean belongsToOneSide() {
    return switch (this) {
      case STEP,
          ATTACK,
          TARGET,
          RALLY,
          ORDER,
          LEADER,
          DICE,
          DEFEND,
          FIGHT,
          SUFFER,
          START,
          EVENT,
          TURN_END ->
          true;
      default -> false;
    };
  }

  public boolean ordersSteps() {
    return answer == Orders.Kind.STEP;
  }

  /** Only these put a rule's own question to the player. In the others its default holds. */
  public boolean asks() {
    return ordersSteps()
        || this == TARGET
        || this == RALLY
        || this == DICE
        || this == REACTION
        || this == GAME_END;
  }

  public boolean takes(Orders.Kind kind) {
    boolean changes =
        !ordersSteps()
            && answer != Orders.Kind.PREFERENCE
            && this != GAME_END
            && this != MODIFIER
            && this != ROUGH;
    return kind == answer
        || (kind == Orders.Kind.CHANGE && changes)
        || (kind == Orders.Kind.MEMORY && (changes || ordersSteps()));
  }
}
