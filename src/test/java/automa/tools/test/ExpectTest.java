package automa.tools.test;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          states: {Thug: [out]}; 0
          states: {Boss: [out]}; 1
          states: {Thug: {out: false}}; 1
          states: {Boss: {out: no, prone: yes}}; 0
          states: {Boss: {prone: false}}; 1
          states: {Boss: [outt]}; 2
          memory: {automa: {grudge: ""}}; 0
          memory: {automa: {motto: ""}}; 1
          memory: {automa: {motto: Onward}}; 0
          """)
  void aStateOrATextCanBeExpectedOrNot(String expect, int status, @TempDir Path folder) {
    Path pack = folder.resolve("house/variants/feud/pack.yaml");
    Fixtures.write(
        pack, "gangMemory: {grudge: {type: text}, motto: {type: text, default: Onward}}");
    Path test =
        Fixtures.write(
            folder.resolve("test.yaml"),
            """
            variants: [feud]
            automa: {startingChi: 0, characters: [{name: Boss, prone: true}, {name: Thug}, {name: Ox}]}
            player: {characters: [{name: Hero}]}
            expect:
              given: {for: Thug, lost: true}
            """
                + "  "
                + expect);
    Fixtures.Run run = Fixtures.run("test", test, "--house", folder.resolve("house"));
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
  }
}
