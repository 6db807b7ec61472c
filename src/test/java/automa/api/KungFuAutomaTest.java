package automa.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Fixtures;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KungFuAutomaTest {
  @Test
  void itSaysWhatTheCommandSays() {
    KungFuAutoma automa = KungFuAutoma.load(Path.of("rules"), null, Locale.JAPAN);
    KungFuAutoma.Decision decision = automa.decide(automa.read(Path.of(Fixtures.BRAWL)).get(0));
    assertThat(decision.text() + "\n")
        .isEqualTo(Fixtures.run("decide", Fixtures.BRAWL, "--lang=ja").out());
    assertThat(decision.json() + "\n")
        .isEqualTo(Fixtures.run("decide", Fixtures.BRAWL, "--lang=ja", "--json").out());
    assertThat(decision.chi()).isEqualTo(Fixtures.parse(decision.json()).path("chi").asInt());
  }

  @Test
  void aMistakeIsToldInWords(@TempDir Path folder) {
    Path file = Fixtures.write(folder.resolve("table.yaml"), "automa:\n  startingChy: 3");
    assertThatThrownBy(() -> KungFuAutoma.load(Locale.UK).read(file))
        .isInstanceOf(KungFuAutoma.Refused.class)
        .hasMessageContaining(file + ":2: Unknown key \"startingChy\"");
  }
}
