package automa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "play",
        "new",
        "recap",
        "decide",
        "ask",
        "card",
        "pocket",
        "simulate",
        "init",
        "check",
        "test",
        "diff",
        "trace",
        "completion"
      })
  void eachCommandHasAnExampleAndAllItsHelpInJapanese(String command) {
    assertThat(Fixtures.run(command, "--help", "--lang=en").out())
        .containsPattern("Examples:\n.*automa " + command);
    assertThat(Fixtures.run(command, "--help", "--lang=ja").out())
        .doesNotContainPattern("[A-Z][a-z]+ [a-z]+ [a-z]+")
        .contains("使い方");
  }

  @Test
  void completionKnowsEveryCommandsOptions() {
    assertThat(Fixtures.run("completion").out())
        .contains("--no-browser", "--explore", "--why", "--house");
  }

  @ParameterizedTest
  @CsvSource({
    "decde, decde",
    "decide, TABLE",
    "decide a --jsn, --json",
    "play --port, --port",
    "play --port=x, 整数",
    "card --units mm, cm / in",
    "play a b, 余分",
    "play --port 1 --port 2, 2回"
  })
  void aMisuseIsNamedInJapanese(String typed, String named) {
    Fixtures.Run run = Fixtures.run((Object[]) ("--lang=ja " + typed).split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(named).doesNotContainPattern("[A-Z][a-z]+ [a-z]+");
  }

  @Test
  void outWritesTheResultOnlyIfThereIsOneAndNeverOverAnInput(@TempDir Path folder)
      throws IOException {
    Path test = folder.resolve("new/test.yaml");
    assertThat(Fixtures.run("decide", "scenarios/tables/yokocho.yaml", "--record", "--out", test))
        .isEqualTo(new Fixtures.Run(0, "", ""));
    String written = Fixtures.read(test);
    assertThat(Fixtures.run("decide", "missing.yaml", "--out", test).status()).isEqualTo(2);
    assertThat(Fixtures.run("decide", test, "--out", test).status()).isEqualTo(2);
    assertThat(Fixtures.read(test)).isEqualTo(written);
    Files.writeString(test, "\ufeff" + written, StandardCharsets.UTF_16LE);
    assertThat(Fixtures.run("test", test).out())
        .as("as PowerShell writes it")
        .isEqualTo("1 passed, 0 failed\n");
  }

  @Test
  void aMisuseGetsItsCauseAndNotTheWholeHelp() {
    Fixtures.Run run = Fixtures.run("decde");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("automa decide").hasLineCount(3);
    assertThat(Fixtures.run().err()).contains("completion");
  }
}
