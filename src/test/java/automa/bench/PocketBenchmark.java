package automa.bench;

import automa.Fixtures;
import automa.model.Feature;
import automa.model.Language;
import automa.model.Table;
import automa.model.Units;
import automa.tools.pocket.Hidden;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The pocket file of eight against eight: its taps, and its steps against the engine's. */
final class PocketBenchmark {
  private PocketBenchmark() {}

  static void measure() {
    Table gang = Fixtures.fresh(Fixtures.table(Fixtures.read(Path.of(Fixtures.BRAWL))));
    List<Integer> taps = new ArrayList<>();
    Table plain =
        gang.withFeatures(
            gang.features().stream()
                .map(feature -> Feature.of(feature.name(), feature.kind()))
                .toList());
    int steps =
        Hidden.compare(
                Fixtures.SHIPPED,
                Fixtures.SHIPPED.pocket(plain, Language.EN, Units.CM),
                plain,
                4000,
                taps)
            .size();
    Collections.sort(taps);
    System.out.printf(
        "Pocket: %d activations, %d steps agreed; taps: median %d, nine in ten %d, most %d%n",
        taps.size(),
        steps,
        taps.get(taps.size() / 2),
        taps.get(taps.size() * 9 / 10),
        Collections.max(taps));
  }
}
