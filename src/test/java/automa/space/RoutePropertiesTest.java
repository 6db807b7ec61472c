package automa.space;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.engine.Plan;
import automa.engine.Request;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.State;
import automa.model.Table;
import automa.model.Terrain;
import automa.model.Units;
import automa.tools.diff.RandomTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** Routes on crowded random tables, checked with JTS alone. */
class RoutePropertiesTest {
  private static final GeometryFactory JTS = new GeometryFactory();
  private static final Scale SCALE = new Scale(Fixtures.SHIPPED.rules().settings(), Units.CM);
  private static final double RADIUS = 1.25;
  private static final double ROUNDING = 0.003;

  @Property(seed = "1", tries = 150)
  void noMoveIsTooLongClipsAnythingOrEndsOnABase(@ForAll long seed) {
    assertLegal(Fixtures.plan(RandomTables.cluttered(seed, 10, 20, 60)));
  }

  static void assertLegal(Plan plan) {
    Layout.Mapped map = (Layout.Mapped) plan.before().layout();
    plan.everyList()
        .forEach(
            list ->
                list.made().stream()
                    .filter(moment -> moment.step().travel() != null)
                    .forEach(
                        moment -> {
                          List<Point> path = moment.step().travel().path();
                          Table table = moment.table();
                          Figure mover = table.figure(list.character().name());
                          Geometry line = line(path);
                          Geometry end = dot(path.get(path.size() - 1));
                          boolean walks = moment.step().is(Verbs.MOVE);
                          assertThat(path.get(0)).isEqualTo(mover.at());
                          assertThat(line.getLength())
                              .isLessThan((walks ? SCALE.of(SCALE.move(mover)) : 18) + 1e-5);
                          assertThat(path)
                              .allMatch(
                                  at ->
                                      Math.min(
                                              Math.min(at.x(), at.y()),
                                              Math.min(map.width() - at.x(), map.depth() - at.y()))
                                          > RADIUS - ROUNDING);
                          Geometry start = dot(mover.at());
                          for (Terrain piece : map.terrain()) {
                            Geometry area = area(piece);
                            if (piece.kind() != Terrain.Kind.PLATFORM
                                || (walks && Ground.of(map).level(mover.at()) == null)) {
                              assertThat((walks ? line : end).distance(area))
                                  .as("%s past %s", path, piece)
                                  .isGreaterThan(Math.min(RADIUS, start.distance(area)) - ROUNDING);
                            }
                          }
                          for (Figure other :
                              table
                                  .figures()
                                  .filter(
                                      figure ->
                                          table.inPlay(figure.name()) && !figure.equals(mover))
                                  .toList()) {
                            boolean solid = walks && table.player().find(other.name()).isPresent();
                            assertThat((solid ? line : end).distance(dot(other.at())))
                                .as("%s past %s", path, other.name())
                                .isGreaterThan(2 * RADIUS - ROUNDING);
                          }
                        }));
  }

  @Property(seed = "5", tries = 100)
  void aBaseThatOverlapsAWallWalksAwayFromIt(@ForAll Random random) {
    Point at = new Point(random.nextDouble(19, 41), 32.01 + random.nextDouble(1.2));
    Plan plan =
        Fixtures.plan(
            Fixtures.table(
                "table: {width: 60, depth: 60}\nterrain: [{kind: wall, rect: [20, 30, 20, 2]}]\nautoma: {startingChi: 0, characters: [{name: Thug, actions: 5, at: [%s, %s]}]}\nplayer: {characters: [{name: Hero, at: [30, 20]}]}"
                    .formatted(at.x(), at.y())));
    assertLegal(plan);
    assertThat(Fixtures.steps(plan)).endsWith("melee Hero");
  }

  @Property(seed = "2", tries = 200)
  void aCharacterWithARouteArrivesAndNoneShuttles(@ForAll long seed) {
    Table table =
        RandomTables.cluttered(seed, 3, 25, 60)
            .withEach(figure -> figure.with(Figure.ACTIONS, 1).marked(State.OUT, false));
    table =
        table
            .withAutoma(
                Gang.of(400, 0, 0)
                    .with(Gang.RALLIED, true)
                    .with(Stream.of(Effect.DISARMED.on("Thug 2").applyTo(table).figure("Thug 2"))))
            .withFeatures(List.of());
    Ruler ruler = Fixtures.ruler(table, SCALE);
    Figure thug = table.figure("Thug 2");
    double route =
        table.player().inPlay().stream()
            .mapToDouble(hero -> ruler.walk(thug, hero).span().least())
            .min()
            .orElseThrow();
    Set<Point> visited = new HashSet<>();
    double walked = 0;
    Step last = null;
    for (int turn = 0; turn < 60 && (last == null || !last.endsList()); turn++) {
      Plan plan = Fixtures.SHIPPED.decide(table, Request.of("Thug 2", Activation.Kind.OWN));
      table = plan.after();
      last = plan.lists().get(0).steps().get(plan.lists().get(0).steps().size() - 1);
      if (last.travel() != null) {
        assertThat(visited.add(table.figure("Thug 2").at())).isTrue();
        walked += last.travel().length().most();
      }
    }
    assertThat(last.verb()).isEqualTo(Double.isInfinite(route) ? Verbs.WAIT : Verbs.MELEE);
    assertThat(walked).isLessThanOrEqualTo(route * 1.005 + 0.01);
  }

  @Property(seed = "3", tries = 40)
  void aRouteIsAsShortAsABruteForceSearchFinds(@ForAll long seed) {
    Table table =
        RandomTables.cluttered(seed, 3, 9, 40)
            .withEach(figure -> figure.marked(State.OUT, figure.name().matches("Thug [23]")));
    Layout.Mapped map = (Layout.Mapped) table.layout();
    table =
        table.withLayout(
            new Layout.Mapped(
                40,
                40,
                map.terrain().stream()
                    .filter(piece -> piece.kind() != Terrain.Kind.PLATFORM)
                    .toList(),
                ""));
    for (Figure hero : table.player().inPlay()) {
      double found = Fixtures.ruler(table, SCALE).walk(table.figure("Thug 1"), hero).span().least();
      double plain = bruteForce(table, table.figure("Thug 1").at(), hero.at());
      assertThat(found).isBetween(plain - 0.15, plain * 1.005 + 0.05);
    }
  }

  /** Dijkstra over every corner of the free floor. Its polygons cut each curve a little short. */
  private static double bruteForce(Table table, Point start, Point goal) {
    Geometry floor = JTS.toGeometry(new Envelope(RADIUS, 40 - RADIUS, RADIUS, 40 - RADIUS));
    for (Terrain piece : ((Layout.Mapped) table.layout()).terrain()) {
      floor = floor.difference(area(piece).buffer(RADIUS, 8));
    }
    for (Figure hero : table.player().inPlay()) {
      floor = floor.difference(dot(hero.at()).buffer(2 * RADIUS, 16));
    }
    PreparedGeometry free = PreparedGeometryFactory.prepare(floor.buffer(1e-5, 1));
    Map<Point, Double> open = new HashMap<>(Map.of(start, 0.0));
    Set<Point> left =
        Stream.of(floor.getCoordinates()).map(Shape::point).collect(Collectors.toSet());
    while (!open.isEmpty()) {
      Point at =
          Collections.min(
              open.keySet(),
              Comparator.comparingDouble(each -> open.get(each) + each.distanceTo(goal)));
      double length = open.remove(at);
      left.remove(at);
      if (at.distanceTo(goal) < 2 * RADIUS + 1e-4) {
        return length;
      }
      for (Point next : left) {
        double through = length + at.distanceTo(next);
        if (through < open.getOrDefault(next, Double.MAX_VALUE)
            && free.containsProperly(line(List.of(at, next)))) {
          open.put(next, through);
        }
      }
    }
    return Double.POSITIVE_INFINITY;
  }

  @Property(seed = "4", tries = 60)
  void theOrderOfTheTerrainChangesNothing(@ForAll long seed) {
    Table table = RandomTables.cluttered(seed, 6, 15, 50);
    List<Terrain> reversed = new ArrayList<>(((Layout.Mapped) table.layout()).terrain());
    Collections.reverse(reversed);
    assertThat(
            Fixtures.plan(table.withLayout(new Layout.Mapped(50, 50, reversed, "")))
                .after()
                .automa())
        .isEqualTo(Fixtures.plan(table).after().automa());
  }

  private static Geometry dot(Point at) {
    return JTS.createPoint(Shape.coordinate(at));
  }

  private static Geometry line(List<Point> path) {
    return path.stream().distinct().count() == 1
        ? dot(path.get(0))
        : JTS.createLineString(path.stream().map(Shape::coordinate).toArray(Coordinate[]::new));
  }

  private static Geometry area(Terrain piece) {
    return JTS.createPolygon(
        Stream.concat(piece.outline().stream(), piece.outline().stream().limit(1))
            .map(Shape::coordinate)
            .toArray(Coordinate[]::new));
  }
}
