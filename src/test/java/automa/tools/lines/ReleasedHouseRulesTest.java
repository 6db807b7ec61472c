package automa.tools.lines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.RulesScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedHouseRulesTest {
  private static final Path PLAYED = Path.of("src/test/resources/formats/2/release/played");

  @Test
  void itsLinesAreKnownItsCorrectionRunsAndItsHistoryIsUndone(@TempDir Path folder)
      throws IOException {
    Fixtures.filesUnder(PLAYED)
        .forEach(
            file -> Fixtures.write(folder.resolve(PLAYED.relativize(file)), Fixtures.read(file)));
    try (RulesScreen screen = RulesScreen.in(folder, null)) {
      assertThat(
              Fixtures.parse(Fixtures.read(PLAYED.resolve("shown.json")))
                  .path("lines")
                  .properties())
          .hasSize(3)
          .allSatisfy(
              then ->
                  assertThat(screen.line(then.getKey()).path("form")).isEqualTo(then.getValue()));
      assertThat(
              Fixtures.run(
                      "test", folder.resolve("scenarios"), "--house", screen.house(), "--lang=en")
                  .out())
          .contains("Madam Heron should wait", "move Porter", "0 passed, 1 failed");

      Map<String, String> files = screen.files();
      int changes =
          Fixtures.parse(Fixtures.read(screen.house().resolve(".history.json")))
              .path("undo")
              .size();
      for (int i = 0; i < changes; i++) {
        screen.change("'command': 'undo'");
      }
      assertThat(screen.files()).isEmpty();
      assertThat(Fixtures.filesUnder(folder.resolve("scenarios"))).isEmpty();
      for (int i = 0; i < changes; i++) {
        screen.change("'command': 'redo'");
      }
      assertThat(screen.files()).isEqualTo(files);
    }
  }
}
