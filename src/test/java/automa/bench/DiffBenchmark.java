package automa.bench;

import automa.Fixtures;
import automa.model.Layout;
import automa.model.Table;
import automa.tools.diff.Comparison;
import automa.tools.diff.RandomTables;
import java.util.List;
import java.util.stream.IntStream;

/** What diff gets through on every core, with its own random tables that have no map. */
final class DiffBenchmark {
  private static final int PASSES = 6;

  private DiffBenchmark() {}

  static void measure() {
    List<Table> tables =
        IntStream.range(0, 4000)
            .mapToObj(i -> RandomTables.any(1, i, Fixtures.SHIPPED.rules()))
            .filter(table -> table.layout() instanceof Layout.Measured)
            .toList();
    for (int pass = 1; pass <= PASSES; pass++) {
      Comparison diff = new Comparison(Fixtures.SHIPPED.planner(), Fixtures.SHIPPED.planner());
      long start = System.nanoTime();
      IntStream.range(0, tables.size()).parallel().forEach(i -> diff.compare(i, tables.get(i)));
      System.out.printf(
          "diff, pass %d: %.0f activations a second%n",
          pass, diff.activations() * 1e9 / (System.nanoTime() - start));
    }
  }
}
