package automa.engine;

import automa.Fixtures;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Ruler;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Table;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** What an honest player would see. */
final class Sightings {
  private Sightings() {}

  /** Everything is known of the table. */
  static boolean isTrue(Sighting seen, Table real, Planner planner) {
    List<String> of = seen.of();
    Ruler ruler = Fixtures.ruler(real, planner.scale(real));
    ToDoubleBiFunction<String, String> gap =
        (one, other) -> ruler.gap(real.piece(one), real.piece(other)).span().least();
    boolean so =
        switch (seen.kind()) {
          case WITHIN -> gap.applyAsDouble(of.get(0), of.get(1)) <= seen.limit();
          case NO_FARTHER ->
              gap.applyAsDouble(of.get(0), of.get(1)) <= gap.applyAsDouble(of.get(2), of.get(3));
          case IN_SIGHT -> ruler.sight(real.piece(of.get(0)), real.piece(of.get(1))) == Sight.CLEAR;
          case IN_MELEE ->
              real.opponentsOf(of.get(0)).stream()
                  .anyMatch(foe -> gap.applyAsDouble(of.get(0), foe.name()) == 0);
          case BETWEEN -> real.observations().says(seen.holds() ? seen : seen.not());
          case ABLE, COULD_ATTACK ->
              planner
                  .step(real, Activation.start(of.get(0), Activation.Kind.RALLIED, 1), null)
                  .answer()
                  .filter(choice -> choice.attack() != null || Verbs.isAttack(choice.step().verb()))
                  .isPresent();
          case UNUSUAL -> throw new AssertionError("only a pocket file asks " + seen);
        };
    return so == seen.holds();
  }
}
