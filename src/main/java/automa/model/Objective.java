package automa.model;

/**
 * Something that the scenario is about. What its kind means is up to the pack that declares it.
 *
 * @param target the name of a character or feature
 */
public record Objective(String kind, String target) {
  /** What a kind of objective can be set on. */
  public enum Target {
    FEATURE,
    OPPONENT,
    FRIEND
  }
}
