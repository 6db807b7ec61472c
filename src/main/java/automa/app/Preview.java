package automa.app;

import automa.engine.Planner;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.StaleValues;
import automa.model.Table;
import automa.store.Scenario;
import automa.tools.diff.Comparison;
import automa.tools.diff.Findings;
import automa.tools.diff.RandomTables;
import automa.tools.simulate.Simulation;
import automa.tools.test.ScenarioRunner;
import automa.tools.test.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What a change to the rules does, worked out a piece at a time so that it can be watched and
 * stopped.
 */
final class Preview {
  private static final int TABLES = 600;
  private static final int SITUATIONS = 3;
  private static final int GAMES = 300;
  private static final int GAMES_AT_A_TIME = 10;
  private static final int TURNS = 30;

  final Automa before;
  final Automa after;

  // One thread works these out while others read them. What is null has not been worked out yet.
  final List<TestResult> tests = new CopyOnWriteArrayList<>();
  final List<Mistake> troubles = new CopyOnWriteArrayList<>();
  volatile @Nullable Differences differences;
  volatile @Nullable WinRates winRates;
  volatile Progress progress = new Progress(Stage.SITUATIONS, 0, TABLES);
  volatile boolean stopped;

  /** What is being worked out. */
  enum Stage {
    SITUATIONS,
    TESTS,
    GAMES,
    IDLE
  }

  record Progress(Stage stage, int done, int whole) {}

  record Differences(int activations, List<Findings.Finding<Comparison.Difference>> examples) {}

  /** With no verdict, a rule or the test itself is at fault. */
  record TestResult(
      Path file,
      String name,
      @Nullable Verdict verdict,
      List<Mistake> faults,
      boolean passedBefore) {
    boolean passed() {
      return verdict != null && verdict.passed();
    }
  }

  /** The automa's wins in the same games under each. */
  record WinRates(Table table, int games, long before, long now) {}

  Preview(Automa before, Automa after) {
    this.before = before;
    this.after = after;
  }

  /** A rule that fails on some table is one of the things to be shown. */
  private void run(Runnable work) {
    try {
      work.run();
    } catch (Refusal refusal) {
      troubles.add(refusal.mistakes().get(0));
    } finally {
      progress = new Progress(Stage.IDLE, 0, 0);
    }
  }

  /** Begins to compare the rules on random tables, and then to run these tests. */
  void start(Executor worker, List<String> variants, List<Path> testFiles) {
    worker.execute(() -> run(() -> compareAndTest(variants, testFiles)));
  }

  private void compareAndTest(List<String> variants, List<Path> files) {
    Comparison comparison = new Comparison(before.planner(), after.planner(), true);
    for (int i = 0; i < TABLES && goesOn(Stage.SITUATIONS, i, TABLES); i++) {
      // Some of the traits that matter are named only by the rules as they were.
      Table table = RandomTables.small(i, (i % 4 == 3 ? before : after).rules(), variants);
      try {
        comparison.compare(i, table);
      } catch (Refusal refusal) {
        if (troubles.isEmpty()) {
          troubles.add(refusal.mistakes().get(0));
        }
      }
    }
    differences = new Differences(comparison.activations(), comparison.groups(SITUATIONS));
    for (int i = 0; i < files.size() && goesOn(Stage.TESTS, i, files.size()); i++) {
      test(files.get(i));
    }
  }

  private void test(Path file) {
    try {
      for (Scenario test : after.tables().read(List.of(file))) {
        if (test.expect() != null && !stopped) {
          TestResult now = result(file, test, after);
          boolean passedBefore = !now.passed() && result(file, test, before).passed();
          tests.add(new TestResult(file, now.name(), now.verdict(), now.faults(), passedBefore));
        }
      }
    } catch (Refusal unreadable) {
      tests.add(new TestResult(file, "", null, unreadable.mistakes(), false));
    }
  }

  private static TestResult result(Path file, Scenario test, Automa automa) {
    try {
      ScenarioRunner.tests(List.of(test), List.of(file));
      Verdict verdict = new ScenarioRunner(automa.planner()).run(test);
      return new TestResult(file, test.table().name(), verdict, List.of(), false);
    } catch (Refusal refusal) {
      return new TestResult(file, test.table().name(), null, refusal.mistakes(), false);
    }
  }

  /** The games show as begun at once, before the worker has come to them. */
  void startGames(Executor worker, Table table) {
    stopped = false;
    winRates = null;
    progress = new Progress(Stage.GAMES, 0, GAMES);
    worker.execute(() -> run(() -> simulate(table)));
  }

  /** The two sets of rules take turns, so a stop leaves like to compare with like. */
  private void simulate(Table table) {
    Planner was = before.against(List.of());
    Planner is = after.against(List.of());
    long winsBefore = 0;
    long winsNow = 0;
    for (int games = 0;
        games < GAMES && goesOn(Stage.GAMES, games, GAMES);
        games += GAMES_AT_A_TIME) {
      winsBefore += wins(was, table, games);
      winsNow += wins(is, table, games);
      winRates = new WinRates(table, games + GAMES_AT_A_TIME, winsBefore, winsNow);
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
}
