package automa.bench;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.MirroredTables;
import automa.app.Automa;
import automa.engine.Planner;
import automa.model.Side;
import automa.model.Table;
import automa.tools.simulate.Simulation;
import automa.tools.simulate.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;

/** How often one mind beats another, on mirrored tables that no rule was tuned on. */
final class Strength {
  /** Tuning used the tables below 32. */
  private static final int FIRST = 1000;

  private static final int TABLES = 64;
  private static final int GAMES = 32;
  private static final List<String> KINDS = List.of("bare", "guns", "terrain", "both");

  private Strength() {}

  static void fairness() {
    play("plain, plain", Fixtures.SHIPPED, List.of(), List.of());
    play("master, master", Fixtures.SHIPPED, List.of("master"), List.of("master"));
  }

  /** A file's share is what is lost without it. */
  static void master() throws IOException {
    play("master, plain", Fixtures.SHIPPED, List.of("master"), List.of());
    for (Path file : Fixtures.filesUnder(Path.of("rules/variants/master"))) {
      if (file.toString().endsWith(".drl")) {
        Path rules = Fixtures.copyOfRules(Files.createTempDirectory(Path.of("target"), "bench"));
        Files.delete(rules.resolveSibling(file));
        play("without " + file.getFileName(), Fixtures.load(rules), List.of("master"), List.of());
      }
    }
  }

  private static void play(String name, Automa automa, List<String> ours, List<String> theirs) {
    Planner planner = automa.against(theirs);
    long[] wins = new long[KINDS.size()];
    long[] decided = new long[KINDS.size()];
    for (int seed = FIRST; seed < FIRST + TABLES; seed++) {
      Table table = MirroredTables.table(seed, ours.toArray(String[]::new));
      Simulation.Result result = new Simulation(planner, table, 30, 2L * seed).run(GAMES, () -> {});
      assertThat(result.failure()).isEmpty();
      wins[seed % wins.length] += result.tally().wins(Side.AUTOMA);
      decided[seed % wins.length] += GAMES - result.tally().draws();
    }
    long all = LongStream.of(decided).sum();
    Tally.Rate rate = Tally.Rate.of(LongStream.of(wins).sum(), all);
    System.out.printf(
        "%-32s %.1f%% (%.1f to %.1f), %.1f%% decided;",
        name, 100 * rate.rate(), 100 * rate.low(), 100 * rate.high(), 100.0 * all / TABLES / GAMES);
    for (int kind = 0; kind < wins.length; kind++) {
      System.out.printf(" %s %.0f%%", KINDS.get(kind), 100.0 * wins[kind] / decided[kind]);
    }
    System.out.println();
  }
}
