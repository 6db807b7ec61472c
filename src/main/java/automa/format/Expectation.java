package automa.format;

import automa.engine.Request;
import automa.facts.Activation;
import automa.model.Effect;
import automa.model.Point;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario says must happen. Whatever is left out is not checked.
 *
 * @param given the options of decide to run it with
 * @param acting instead, the activations that a game has in progress, the present one first
 * @param beats instead of acting, the character wins a fight against this opponent
 * @param lost instead of acting, the character is put out
 * @param effects what that winner must want, best first
 * @param turns instead of deciding, trace so many turns
 * @param memory by character, with the empty name for the gang
 * @param aims each character's first aim, or none
 * @param states each named character's, with the turns left of those that say
 * @param rolls the faces given for the rules' own dice
 * @param fires rules that must have a hand in the answer
 * @param spares rules that must not: the near miss
 * @param fight the attacker's die and the defender's in every fight, or none
 * @param totals what is added to each die in a character's first fight
 * @param result of the first fight
 * @param asks with acting, whether a question comes before any step
 */
public record Expectation(
    int line,
    Request given,
    List<Activation> acting,
    @Nullable String beats,
    boolean lost,
    List<Effect> effects,
    Map<String, List<ExpectedStep>> steps,
    @Nullable Integer chi,
    List<String> order,
    Map<String, Integer> dice,
    Map<String, Integer> actions,
    @Nullable Boolean turnover,
    List<String> fires,
    List<String> spares,
    @Nullable Integer turns,
    Map<String, Map<String, Object>> memory,
    Map<String, List<Point>> aims,
    Map<String, Point> places,
    Map<String, Map<String, Optional<Integer>>> states,
    Map<String, Integer> rolls,
    @Nullable String winner,
    List<Integer> fight,
    Map<String, List<Integer>> totals,
    @Nullable String result,
    @Nullable Boolean asks) {

  /** The turns left of a built-in state that a character must not have. */
  public static final Optional<Integer> NOT_HAD = Optional.of(0);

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

  public boolean checksNothing() {
    return chi == null
        && turnover == null
        && winner == null
        && result == null
        && asks == null
        && Stream.of(
                steps.values().stream()
                    .filter(list -> list.isEmpty() || !list.get(0).isTheRest())
                    .toList(),
                order,
                dice.keySet(),
                actions.keySet(),
                effects,
                fires,
                spares,
                memory.values().stream().filter(keys -> !keys.isEmpty()).toList(),
                aims.keySet(),
                totals.keySet(),
                places.keySet(),
                states.keySet())
            .allMatch(Collection::isEmpty);
  }
}
