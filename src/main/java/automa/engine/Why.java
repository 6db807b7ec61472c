package automa.engine;

import automa.facts.Done;
import automa.facts.Rules;
import automa.facts.Verbs;
import automa.model.DieRoll;
import automa.model.Timing;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rule that chose a step, those above it that did not apply, and the dice that they saw. */
public record Why(Rules.@Nullable Rule chosen, List<Rules.Miss> passedOver, Set<DieRoll> rolls) {
  /** The first call has more rules to compile. */
  public static Why of(Planner planner, GameEvent.Stepped made) {
    String name = made.step().rule();
    Stream<Rules.Rule> named = planner.rules().stream().filter(rule -> rule.name().equals(name));
    Rules.Rule chosen = made.step().is(Verbs.ASK) ? null : named.findFirst().orElse(null);
    Ruling<List<Rules.Miss>> misses = planner.misses(made.table(), made.activation());
    Set<DieRoll> rolls =
        new LinkedHashSet<>(planner.step(made.table(), made.activation(), null).rolls());
    List<Rules.Miss> passedOver = new ArrayList<>(misses.answer());
    passedOver.removeIf(miss -> miss.rule().name().equals(name));
    return new Why(chosen, attackUnderWay(made) ? List.of() : passedOver, rolls);
  }

  /** Once an attack's first trait is used, there is no return to the top. */
  private static boolean attackUnderWay(GameEvent.Stepped made) {
    return made.table().figure(made.activation().character()).traits().stream()
        .filter(trait -> trait.when() == Timing.SHOOT || trait.when() == Timing.MELEE)
        .anyMatch(
            trait -> made.activation().done().contains(new Done(Verbs.TRAIT, trait.name(), true)));
  }
}
