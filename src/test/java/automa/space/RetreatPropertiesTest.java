package automa.space;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.engine.Decider;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.State;
import automa.model.Table;
import automa.model.Travel;
import automa.model.Units;
import automa.tools.diff.RandomTables;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Flights and moves away on crowded, walled maps. */
class RetreatPropertiesTest {
  private static final Scale SCALE = new Scale(Fixtures.SHIPPED.rules().settings(), Units.CM);

  @Property(seed = "1", tries = 60)
  void aMoveAwayGoesStraightOrToAsGoodAPlaceAsAnyStraightWalkFinds(@ForAll long seed) {
    Table table = RandomTables.cluttered(seed, 6, 20, 50);
    MapRuler ruler = (MapRuler) Fixtures.ruler(table, SCALE);
    SplittableRandom random = new SplittableRandom(seed);
    for (Figure mover : table.automa().inPlay()) {
      Figure threat = table.player().inPlay().get(random.nextInt(table.player().inPlay().size()));
      Ruler.Moved moved = ruler.walkAway(mover, threat, 12);
      Table after = moved.change().applyTo(table);
      double reached = after.figure(mover.name()).at().distanceTo(threat.at());

      assertGotAway(table, after, mover.name(), threat);
      assertThat(moved.travel().length().most()).isLessThanOrEqualTo(12.00001);
      assertThat(moved.travel().arrival() != Travel.Arrival.ASIDE)
          .as("it is said to go straight only if it does")
          .isEqualTo(reached > mover.at().distanceTo(threat.at()) + 11.99999);
      for (int tries = 0; tries < 50; tries++) {
        Point other =
            mover
                .at()
                .toward(
                    new Point(random.nextDouble(-500, 500), random.nextDouble(-500, 500)),
                    random.nextDouble(12));
        if (ruler.walker(mover).canStep(mover.at(), other)
            && ruler.walker(mover).around.free(other)
            && table.player().inPlay().stream()
                .noneMatch(foe -> ruler.touching(other, mover, foe))) {
          assertThat(reached).isGreaterThan(other.distanceTo(threat.at()) - 1);
        }
      }
    }
  }

  @Property(seed = "2", tries = 60)
  void aFlightEndsNoNearerToTheNearestOpponentAndTouchingNone(@ForAll long seed) {
    Table table = Fixtures.fresh(RandomTables.cluttered(seed, 4, 20, 45));
    // The loss of Thug 1 brings the gang to half, and leaves one to flee after the other.
    table = table.with(table.figure("Thug 4").marked(State.OUT, true));
    Table after =
        Decider.lose(Fixtures.SHIPPED.planner(), table, "Thug 1", List.of(1, 1, 6)).after();
    for (Figure fled : after.automa().inPlay()) {
      Figure before = table.figure(fled.name());
      Ruler ruler = Fixtures.ruler(table, SCALE);
      Figure nearest =
          Collections.min(
              table.player().inPlay(),
              Comparator.comparingDouble(foe -> ruler.gap(before, foe).span().least()));

      assertGotAway(table, after, fled.name(), nearest);
      assertThat(fled.has(State.PRONE)).isFalse();
    }
  }

  private static void assertGotAway(Table before, Table after, String name, Figure threat) {
    Point start = before.figure(name).at();
    Figure moved = after.figure(name);
    assertThat(moved.at().distanceTo(threat.at()))
        .isGreaterThanOrEqualTo(start.distanceTo(threat.at()));
    if (!moved.at().equals(start)) {
      assertThat(after.player().inPlay())
          .allMatch(foe -> Fixtures.ruler(after, SCALE).touch(moved, foe).span().far());
      assertThat(Ground.of((Layout.Mapped) after.layout()).trap(moved.at())).isEmpty();
    }
  }
}
