package automa.facts;

/**
 * The gang that runs itself.
 *
 * @param rallied it has rallied this turn
 */
public record AutomaGang(int points, boolean rallied, Memory memory) {}
