package automa.facts;

/**
 * The acting gang.
 *
 * @param rallied it has rallied this turn
 */
public record AutomaGang(int points, boolean rallied, Memory memory) {}
