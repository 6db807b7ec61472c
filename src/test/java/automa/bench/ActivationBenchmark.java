package automa.bench;

import automa.Fixtures;
import automa.drools.BareFiring;
import automa.engine.Plan;
import automa.engine.Request;
import automa.facts.Activation;
import automa.facts.Facts;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.State;
import automa.model.Table;
import automa.model.Terrain;
import automa.space.Ground;
import automa.tools.diff.RandomTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One character's whole activation: its dice, and each step chosen and carried out. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 3)
@Measurement(iterations = 3, time = 3)
@Fork(value = 1, jvmArgs = "-Xmx512m")
public class ActivationBenchmark {
  private static final int TABLES = 6;

  @Param({"measured", "mapped", "surrounded", "walled-in"})
  public String shape;

  /** 1 is 30 figures and 30 pieces of terrain on 90 cm square; 10 is ten times all three. */
  @Param({"1", "10"})
  public int size;

  private final List<Moment> cases = new ArrayList<>();
  private final BareFiring bare = new BareFiring(Fixtures.SHIPPED.rules());
  private int next;

  private record Moment(Table table, String character, Facts facts) {}

  @Setup
  public void lay() {
    for (int seed = 0; seed < TABLES; seed++) {
      Table map =
          RandomTables.cluttered(seed, 15 * size, 30 * size, 90 * Math.sqrt(size))
              .withEach(
                  figure ->
                      figure
                          .with(Figure.ACTIONS, null)
                          .marked(State.OUT, false)
                          .marked(State.ACTIVATED, false));
      Table table =
          switch (shape) {
            case "measured" ->
                RandomTables.roughly(
                    map, Fixtures.SHIPPED.planner().scale(map), new SplittableRandom(seed));
            case "surrounded" -> surrounded(map);
            case "walled-in" -> walledIn(map);
            default -> map;
          };
      for (Figure figure : table.automa().characters()) {
        cases.add(new Moment(table, figure.name(), bare.facts(table, figure.name())));
      }
    }
    Collections.shuffle(cases, new Random(1));
  }

  /** Two opponents are each ringed by six more, with no room left to touch them. */
  private static Table surrounded(Table map) {
    Table table = map;
    List<Figure> heroes = map.player().characters();
    Ground ground = Ground.of((Layout.Mapped) map.layout());
    for (int i = 0; i < 12; i++) {
      Point centre = heroes.get(i / 6).at();
      Point place =
          new Point(
              centre.x() + 2.5 * Math.cos(i * Math.PI / 3),
              centre.y() + 2.5 * Math.sin(i * Math.PI / 3));
      if (ground.fits(place, 1.25) && Math.min(place.x(), place.y()) > 0) {
        table = table.with(heroes.get(2 + i).with(Piece.AT, place));
      }
    }
    return table;
  }

  /** Every opponent stands in a room with no door, so that no search for one can succeed. */
  private static Table walledIn(Table map) {
    Layout.Mapped open = (Layout.Mapped) map.layout();
    List<Figure> heroes = map.player().characters();
    int row = (int) Math.ceil(Math.sqrt(heroes.size()));
    double room = 3.0 * row + 2;
    double left = open.width();
    List<Terrain> terrain = new ArrayList<>(open.terrain());
    // The room is built on to the table's right edge, where nothing stands yet.
    for (Rectangle wall :
        List.of(new Rectangle(left, 0, 1, room), new Rectangle(left, room - 1, room, 1))) {
      terrain.add(new Terrain("", Terrain.Kind.WALL, wall.corners(), ""));
    }
    terrain.removeIf(
        piece ->
            open.terrain().contains(piece)
                && piece.outline().stream().anyMatch(corner -> corner.x() > left));
    Table table = map.withLayout(new Layout.Mapped(left + room, open.depth(), terrain, ""));
    for (int i = 0; i < heroes.size(); i++) {
      table =
          table.with(
              heroes
                  .get(i)
                  .with(
                      Piece.AT,
                      new Point(left + 3 + 3 * (i % row), 2 + 3 * Math.floorDiv(i, row))));
    }
    return table;
  }

  @Benchmark
  public Plan activation() {
    Moment each = cases.get(next++ % cases.size());
    // A copy, since the planner keeps the routes of the very table that it last saw.
    return Fixtures.SHIPPED.decide(
        each.table().withMission(each.table().mission()),
        Request.of(each.character(), Activation.Kind.OWN));
  }

  @Benchmark
  public int bareFiring() {
    return bare.fire(cases.get(next++ % cases.size()).facts());
  }
}
