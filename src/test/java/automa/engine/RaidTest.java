package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaidTest {
  /**
   * With a narrow cone a sentry circles for ever round whoever stands inside its turning circle.
   */
  @ParameterizedTest
  @ValueSource(strings = {"[30, 44]", "[18, 46]", "[24, 58]", "[26, 45]", "[12, 34]", "[31, 42]"})
  void aSentryComesToSeeAnIntruderAnywhereInsideItsLeash(String place, @TempDir Path folder) {
    Path raid =
        Fixtures.write(
            folder.resolve("raid.yaml"),
            Fixtures.read(Path.of("scenarios/games/raid.yaml")).replace("[8, 6]", place));
    assertThat(Fixtures.run("trace", raid, "--turns", 4, "--json").out().lines())
        .anyMatch(row -> row.contains("West watch") && row.contains("alert"));
  }
}
