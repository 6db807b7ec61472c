package automa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "play",
        "decide",
        "ask",
        "card",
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

  @Test
  void aMisuseGetsItsCauseAndNotTheWholeHelp() {
    Fixtures.Run run = Fixtures.run("decde");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("automa decide").hasLineCount(3);
    assertThat(Fixtures.run().err()).contains("completion");
  }
}
