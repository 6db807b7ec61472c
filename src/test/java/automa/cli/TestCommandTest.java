package automa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestCommandTest {
  private static final String TABLE =
      """
      name: Duel
      automa: {startingChi: 0, characters: [{name: Thug, actions: 2}]}
      player: {characters: [{name: Hero}, {name: "Li, x2"}]}
      distances: {Thug: {Hero: 5}}
      """;

  @TempDir Path folder;

  private Fixtures.Run test(String expect) {
    Fixtures.write(folder.resolve("deep/t.yml"), TABLE + expect);
    return Fixtures.run("test", folder, "--lang", "en");
  }

  @Test
  void aFailureShowsBothListsAndTheRule() {
    Fixtures.Run run = test("expect: {steps: {Thug: [move, shoot Hero]}}");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .endsWith(
            """
            t.yml:1 Duel
              Thug
                expected      actual
                move          move Hero
              > shoot Hero    melee Hero x1
                Step 2 was chosen by the rule "Attack in melee".

            0 passed, 1 failed
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          expect: {steps: {thug: [MOVE hero, melee x1]}} => 0
          expect: {steps: {Thug: ["move Li, x2 | Hero", melee Hero]}} => 0
          expect: {steps: {Thug: ["move Li, x2", melee]}} => 1
          expect: {steps: {Thug: [move]}} => 1
          expect: {steps: {Thug: [move, melee, wait]}} => 1
          expect: {steps: {Thug: [move, melee x2]}} => 1
          expect: {chi: 1} => 1
          expect: {dice: {Thug: 1}} => 1
          expect: {actions: {Thug: 1}} => 1
          expect: {turnover: true} => 1
          expect: {fires: [Shoot]} => 1
          expect: {spares: [Attack in melee]} => 1
          expect: {spares: [No such rule]} => 1
          notes: no test here => 2
          expect: => 2
          expect: {steps: {}} => 2
          expect: {steps: {Thag: []}} => 2
          expect: {steps: {Hero: []}} => 2
          expect: {steps: {Thug: [move Zero]}} => 2
          expect: {order: [Nobody]} => 2
          """)
  void theExitStatusSaysPassedFailedOrRefused(String expect, int status) {
    assertThat(test(expect).status()).isEqualTo(status);
  }
}
