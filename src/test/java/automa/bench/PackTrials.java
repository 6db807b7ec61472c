package automa.bench;

import automa.Fixtures;
import automa.engine.GameEvent;
import automa.engine.Plan;
import automa.engine.Step;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Mission;
import automa.model.Objective;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Table;
import automa.tools.diff.RandomTables;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What two variants change, against the plain flow on the same seeded tables. */
final class PackTrials {
  private static final int TABLES = 1000;
  private static final int TURNS = 8;
  private static final int ACTIONS = 2;
  private static final String PRIZE = "Prize";

  private enum Outcome {
    REACHED,
    STOPPED_THE_RUNNER,
    LOST
  }

  private PackTrials() {}

  static void measure() {
    trips(List.of());
    trips(List.of("shrewd-scenery"));
    race("plain flow", Mission.NONE);
    for (String kind : List.of("seize", "deny")) {
      race(
          kind,
          Mission.NONE
              .withVariants(List.of("objectives"))
              .withObjectives(List.of(new Objective(kind, PRIZE))));
    }
  }

  private static void trips(List<String> variants) {
    int trips = 0;
    int away = 0;
    for (int seed = 0; seed < TABLES; seed++) {
      Plan plan =
          Fixtures.plan(
              Fixtures.fresh(RandomTables.mapped(seed, 5, 5))
                  .withMission(Mission.NONE.withVariants(variants)));
      for (GameEvent.Stepped moment :
          plan.everyList().stream().flatMap(list -> list.made().stream()).toList()) {
        Step step = moment.step();
        if (step.travel() != null && moment.table().piece(step.target()) instanceof Feature) {
          List<Point> path = step.travel().path();
          trips++;
          away +=
              toEnemy(moment.table(), path.get(path.size() - 1))
                      > toEnemy(moment.table(), path.get(0))
                  ? 1
                  : 0;
        }
      }
    }
    System.out.printf(
        "%-18s %d of %d feature trips lead away (%.0f%%)%n",
        variants, away, trips, 100.0 * away / trips);
  }

  private static double toEnemy(Table table, Point place) {
    return table.player().inPlay().stream()
        .mapToDouble(foe -> foe.at().distanceTo(place))
        .min()
        .orElseThrow();
  }

  private static void race(String name, Mission mission) {
    Map<Outcome, Long> outcomes =
        IntStream.range(0, TABLES)
            .mapToObj(seed -> race(seed, mission))
            .collect(
                Collectors.groupingBy(outcome -> outcome, TreeMap::new, Collectors.counting()));
    System.out.printf("%-18s %s of %d races%n", name, outcomes, TABLES);
  }

  /** Three against one runner, from opposite edges. The sides take it in turns to go first. */
  private static Outcome race(int seed, Mission mission) {
    SplittableRandom random = new SplittableRandom(seed);
    Table table =
        Fixtures.table(
                String.format(
                    Locale.ROOT,
                    """
        table: {width: 90, depth: 90}
        automa:
          startingChi: 4
          characters:
            - {name: Boss, rank: protagonist, at: [%d, 85]}
            - {name: Left, at: [%d, 85]}
            - {name: Right, at: [%d, 85]}
        player: {characters: [{name: Runner, rank: protagonist, at: [%d, 5]}]}
        features: [{name: Prize, at: [%d, %d]}]
        """,
                    random.nextInt(33, 58),
                    random.nextInt(3, 30),
                    random.nextInt(61, 88),
                    random.nextInt(3, 88),
                    random.nextInt(10, 81),
                    random.nextInt(25, 66)))
            .withMission(mission);
    for (int half = seed % 2; half < 2 * TURNS; half++) {
      table =
          half % 2 == 0
              ? run(table)
              : Fixtures.plan(
                      Fixtures.fresh(table)
                          .withEach(figure -> figure.with(Figure.ACTIONS, ACTIONS)))
                  .after();
      if (touches(table, List.of(table.figure("Runner")), PRIZE)) {
        return Outcome.LOST;
      }
      if (touches(table, table.automa().inPlay(), PRIZE)) {
        return Outcome.REACHED;
      }
      if (touches(table, table.automa().inPlay(), "Runner")) {
        return Outcome.STOPPED_THE_RUNNER;
      }
    }
    throw new AssertionError("the race of seed " + seed + " never ends");
  }

  /** Straight for the prize, until it or an enemy is touched. */
  private static Table run(Table start) {
    Scale scale = Fixtures.SHIPPED.planner().scale(start);
    Figure runner = start.figure("Runner");
    Table table = start;
    long millimetres = Math.round(10 * ACTIONS * scale.of(scale.move(runner)));
    for (int gone = 1; gone <= millimetres; gone++) {
      table =
          start.with(
              runner.with(Piece.AT, runner.at().toward(start.piece(PRIZE).at(), gone / 10.0)));
      if (touches(table, List.of(table.figure("Runner")), PRIZE)
          || touches(table, table.automa().inPlay(), "Runner")) {
        break;
      }
    }
    return table;
  }

  private static boolean touches(Table table, List<Figure> figures, String piece) {
    Ruler ruler = Fixtures.ruler(table, Fixtures.SHIPPED.planner().scale(table));
    return figures.stream()
        .anyMatch(figure -> ruler.touch(figure, table.piece(piece)).span().most() == 0);
  }
}
