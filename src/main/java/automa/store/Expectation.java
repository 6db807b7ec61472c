package automa.store;

import automa.engine.Request;
import automa.facts.Activation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a scenario says must happen. Whatever is left out is not checked. */
public record Expectation(int line, Given given, List<Check> checks) {
  /** The turns left of a built-in state that a piece must not have. */
  public static final Optional<Integer> NOT_HAD = Optional.of(0);

  /** The keys of expect, in the order that failures are told. */
  public enum Aspect {
    STEPS,
    EFFECTS,
    CHI,
    TURNOVER,
    ORDER,
    DICE,
    ACTIONS,
    MEMORY,
    AIM,
    AT,
    STATES,
    WOUNDS,
    CARRYING,
    WINNER,
    TOTALS,
    RESULT,
    FIRES,
    SPARES,
    ASKS
  }

  /**
   * One thing that must be so.
   *
   * @param about a piece's name, or empty
   * @param part the key of a memory, or empty
   */
  public record Check(Aspect key, String about, String part, Object expected) {}

  /**
   * How the scenario is run.
   *
   * @param request the options of decide
   * @param acting instead, the activations that a game has in progress, the present one first
   * @param beats instead of acting, the character wins a fight against this opponent
   * @param lost instead of acting, the character is put out
   * @param deploys instead of acting, the character is deployed
   * @param turns instead of deciding, trace so many turns
   * @param rolls the faces of the rules' own dice
   * @param fight the attacker's die and the defender's in every fight, or none
   */
  public record Given(
      Request request,
      List<Activation> acting,
      @Nullable String beats,
      boolean lost,
      boolean deploys,
      @Nullable Integer turns,
      Map<String, Integer> rolls,
      List<Integer> fight) {}

  /**
   * One expected step.
   *
   * @param targets the lists of targets that would each do; empty for any
   * @param actions the actions spent, or null for any
   */
  public record ExpectedStep(
      String text, String verb, List<List<String>> targets, @Nullable Integer actions) {
    /** Ends a list of which the rest is not checked. */
    public static final String AND_SO_ON = "...";

    public boolean isTheRest() {
      return verb.equals(AND_SO_ON);
    }
  }
}
