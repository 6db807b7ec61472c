package automa.app;

import automa.engine.Planner;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.StaleValues;
import automa.model.Table;
import automa.store.Scenario;
import automa.store.TableReader;
import automa.tools.diff.Comparison;
import automa.tools.diff.Findings;
import automa.tools.diff.RandomTables;
import automa.tools.simulate.Simulation;
import automa.tools.test.ScenarioRunner;
import automa.tools.test.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What a change to the rules does, worked out a piece at a time so that it can be watched and
 * stopped.
 */
public final class Preview {
  private static final int TABLES = 600;
  private static final int SITUATIONS = 3;
  private static final int GAMES = 300;
  private static final int GAMES_AT_A_TIME = 10;
  private static final int TURNS = 30;

  private final Planner before;
  private final Planner after;
  private final List<TestResult> tests = new CopyOnWriteArrayList<>();
  private final List<Mistake> troubles = new CopyOnWriteArrayList<>();
  private volatile @Nullable Differences differences;
  private volatile @Nullable WinRates winRates;
  private volatile Progress progress = new Progress(Stage.SITUATIONS, 0, TABLES);
  private volatile boolean stopped;

  /** What is being worked out. */
  public enum Stage {
    SITUATIONS,
    TESTS,
    GAMES,
    IDLE
  }

  public record Progress(Stage stage, int done, int whole) {}

  public record Differences(
      int activations, List<Findings.Finding<Comparison.Difference>> examples) {}

  /** With no verdict, a rule or the test itself is at fault. */
  public record TestResult(
      Path file,
      String name,
      @Nullable Verdict verdict,
      List<Mistake> faults,
      boolean passedBefore) {
    public boolean passed() {
      return verdict != null && verdict.passed();
    }
  }

  /** The automa's wins in the same games under each. */
  public record WinRates(Table table, int games, long before, long now) {}

  /** What is null has not been worked out. */
  public record Report(
      Planner before,
      Planner after,
      Progress progress,
      boolean stopped,
      @Nullable Differences differences,
      List<TestResult> tests,
      @Nullable WinRates winRates,
      List<Mistake> troubles) {}

  public Preview(Planner before, Planner after) {
    this.before = before;
    this.after = after;
  }

  /** A rule that fails on some table is one of the things to be shown. */
  public void run(Runnable work) {
    try {
      work.run();
    } catch (Refusal refusal) {
      troubles.add(refusal.mistakes().get(0));
    } finally {
      progress = new Progress(Stage.IDLE, 0, 0);
    }
  }

  public void compare(List<String> variants) {
    Comparison comparison = new Comparison(before, after, true);
    for (int i = 0; i < TABLES && goesOn(Stage.SITUATIONS, i, TABLES); i++) {
      // Some of the traits that matter are named only by the rules as they were.
      Table table = RandomTables.small(i, (i % 4 == 3 ? before : after).ruleSet(), variants);
      try {
        comparison.compare(i, table);
      } catch (Refusal refusal) {
        if (troubles.isEmpty()) {
          troubles.add(refusal.mistakes().get(0));
        }
      }
    }
    differences = new Differences(comparison.activations(), comparison.groups(SITUATIONS));
  }

  public void test(List<Path> files) {
    for (int i = 0; i < files.size() && goesOn(Stage.TESTS, i, files.size()); i++) {
      Path file = files.get(i);
      try {
        new TableReader(after.ruleSet())
            .read(List.of(file)).stream()
                .filter(table -> table.expect() != null)
                .takeWhile(any -> !stopped)
                .forEach(test -> tests.add(result(file, test)));
      } catch (Refusal unreadable) {
        tests.add(new TestResult(file, "", null, unreadable.mistakes(), false));
      }
    }
  }

  private TestResult result(Path file, Scenario test) {
    TestResult now = result(file, test, after);
    return new TestResult(
        file,
        now.name(),
        now.verdict(),
        now.faults(),
        !now.passed() && result(file, test, before).passed());
  }

  private static TestResult result(Path file, Scenario test, Planner planner) {
    try {
      ScenarioRunner.tests(List.of(test), List.of(file));
      return new TestResult(
          file, test.table().name(), new ScenarioRunner(planner).run(test), List.of(), false);
    } catch (Refusal refusal) {
      return new TestResult(file, test.table().name(), null, refusal.mistakes(), false);
    }
  }

  /** Comes before a simulation is handed to its thread, so that it shows as begun. */
  public void awaitGames() {
    stopped = false;
    winRates = null;
    progress = new Progress(Stage.GAMES, 0, GAMES);
  }

  /**
   * Each planner has an opponent already. They take turns, so a stop leaves like to compare with
   * like.
   */
  public void simulate(Planner was, Planner is, Table table) {
    WinRates sum = new WinRates(table, 0, 0, 0);
    while (sum.games() < GAMES && goesOn(Stage.GAMES, sum.games(), GAMES)) {
      sum =
          new WinRates(
              table,
              sum.games() + GAMES_AT_A_TIME,
              sum.before() + wins(was, table, sum.games()),
              sum.now() + wins(is, table, sum.games()));
      winRates = sum;
    }
  }

  private static long wins(Planner planner, Table table, long seed) {
    Simulation.Result result =
        new Simulation(planner, StaleValues.without(table, planner.ruleSet()), TURNS, seed)
            .run(GAMES_AT_A_TIME, () -> {});
    if (result.failure().isPresent()) {
      throw result.failure().get().refusal();
    }
    return result.tally().wins(Side.AUTOMA);
  }

  private boolean goesOn(Stage stage, int done, int whole) {
    progress = new Progress(stage, done, whole);
    return !stopped;
  }

  public void stop() {
    stopped = true;
  }

  public boolean busy() {
    return progress.stage() != Stage.IDLE;
  }

  /** As far as it has got. */
  public Report report() {
    return new Report(
        before,
        after,
        progress,
        stopped,
        differences,
        List.copyOf(tests),
        winRates,
        List.copyOf(troubles));
  }
}
