package automa.model;

/**
 * A yes-or-no question that rules may ask about a piece, as a manifest declares it.
 *
 * @param usual the answer where nobody can be asked
 */
public record RuleQuestion(String name, Lasts lasts, boolean usual) {
  /** How long an answer holds. */
  public enum Lasts {
    MOVE,
    ACTIVATION,
    TURN,
    GAME
  }
}
