package automa;

import static org.assertj.core.api.Assertions.assertThat;

import automa.app.NewGame;
import automa.app.SetUp;
import automa.engine.Need;
import automa.engine.Planner;
import automa.engine.SelfPlay;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Piece;
import automa.model.Rectangle;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Side;
import automa.model.State;
import automa.model.Stick;
import automa.model.Table;
import automa.space.Ground;
import automa.store.TableWriter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Deals plots, and checks what must hold of any of them. */
public final class Plots {
  private Plots() {}

  /** A part that is null is rolled. */
  public static Table deal(
      long seed, String plot, String location, String complication, String attacker) {
    Map<NewGame.Part, String> given = new EnumMap<>(NewGame.Part.class);
    given.put(NewGame.Part.PLOT, plot);
    given.put(NewGame.Part.LOCATION, location);
    given.put(NewGame.Part.COMPLICATION, complication);
    given.put(NewGame.Part.ATTACKER, attacker);
    given.values().removeIf(Objects::isNull);
    return new NewGame(new SetUp(Fixtures.SHIPPED, Language.EN), seed).table(given);
  }

  /** Every piece stands legally, every goal can be walked to, and the gangs are beyond Long. */
  public static void checkOpening(Table table) {
    checkBases(table);
    Scale scale = Fixtures.SHIPPED.planner().scale(table);
    Ruler ruler = Fixtures.ruler(table, scale);
    Side attacker = table.mission().attacker();
    for (Figure figure : table.gang(attacker).inPlay()) {
      assertThat(table.opponents(attacker))
          .allMatch(foe -> ruler.gap(figure, foe).span().least() > scale.of(Stick.LONG.length()));
      for (Piece goal :
          table
              .pieces()
              .filter(piece -> piece.inPlay() && !piece.get(Piece.ROLE).isEmpty())
              .toList()) {
        // Its guards are there to be beaten.
        Table open =
            table.withEach(
                other -> other.marked(State.OUT, !other.equals(figure) && !other.equals(goal)));
        assertThat(Fixtures.ruler(open, scale).walk(figure, goal).span().far())
            .as("%s to %s, seed %d", figure.name(), goal.name(), table.mission().seed())
            .isFalse();
      }
    }
  }

  /** It ends by the rules, with no rule failing and no base where it may not be. */
  public static Need.GameOver playSoundly(Planner planner, Table table, long seed) {
    return new SelfPlay(planner, 30)
        .play(table, seed, now -> checkBases(now.state().table()))
        .orElseThrow(() -> new AssertionError(table.name() + " stalled with seed " + seed));
  }

  private static void checkBases(Table table) {
    Layout.Mapped map = (Layout.Mapped) table.layout();
    Scale scale = Fixtures.SHIPPED.planner().scale(table);
    List<Figure> standing = table.figures().filter(Piece::inPlay).toList();
    for (Figure figure : standing) {
      double radius = scale.radius(figure) - 0.002;
      Rectangle room =
          new Rectangle(radius, radius, map.width() - 2 * radius, map.depth() - 2 * radius);
      boolean clear =
          standing.stream()
              .allMatch(
                  other ->
                      other.name().equals(figure.name())
                          || other.at().distanceTo(figure.at()) >= radius + scale.radius(other));
      if (!clear || !room.holds(figure.at()) || Ground.of(map).trap(figure.at()).isPresent()) {
        throw new AssertionError(figure.name() + " stands illegally in " + TableWriter.tree(table));
      }
    }
  }
}
