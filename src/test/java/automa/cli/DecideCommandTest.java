package automa.cli;

import static automa.Fixtures.BRAWL;
import static automa.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.engine.ActionList;
import automa.engine.Request;
import automa.facts.Activation;
import automa.model.Table;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecideCommandTest {
  @Test
  void jsonGivesEachStepWithItsCostAndRule() {
    JsonNode plan = run("decide", BRAWL, "--json", "--lang", "en").json();
    assertThat(plan.get("chi").asInt()).isEqualTo(3);
    assertThat(plan.at("/activations/0/steps/2"))
        .isEqualTo(
            Fixtures.parse(
                """
                {"do": "chi-jump", "target": "Inspector Lo", "distance": 16, "actions": 1, "chi": -1,
                 "changes": [{"change": "move", "character": "Madam Heron"}, {"change": "pay", "chi": 1}],
                 "rule": "Chi jump to an opponent",
                 "text": "Chi jump 16 cm into contact with Inspector Lo.",
                 "why": "Too far for a move of 12 cm, but within a jump of 18 cm."}
                """));
    JsonNode extra = plan.at("/activations/2");
    assertThat(extra.get("rallied").asBoolean()).isTrue();
    assertThat(extra.get("dice").asInt(-1)).isZero();
    assertThat(extra.at("/steps/0/tiedWith").toString()).isEqualTo("[\"Waiter\"]");
  }

  @Test
  void aMoveOnAMapHasItsPath() {
    JsonNode plan = run("decide", "scenarios/tables/courtyard.yaml", "--json").json();
    assertThat(plan.at("/activations/0/steps/1/path").toString()).isEqualTo("[[12,19],[12,14]]");
  }

  @Test
  void withNoCountOfActionsItShowsEachNumberOfSuccesses() {
    assertThat(run("decide", BRAWL, "--for", " hatchet 4", "--lang", "en").out())
        .containsSubsequence(
            "2 dice at Quality 4+",
            "With 2 successes:",
            "Throw it",
            "With 1 success:",
            "With 0 successes:");
  }

  @Test
  void realDiceAreCountedAgainstQuality() {
    assertThat(
            run("decide", BRAWL, "--for", "Madam Heron", "--dice", "1,5,1", "--lang", "en").out())
        .contains("· 1 action ·", "may try to react with 2 dice", "Turnover");
  }

  @Test
  void everyRollOfOneToFourDiceHasAnAnswer() {
    Table table =
        Fixtures.table(Fixtures.read(Path.of(BRAWL)).replace("cost: 110", "bonusDice: 1"));
    List<List<Integer>> rolls = List.of(List.of());
    for (int dice = 1; dice <= 4; dice++) {
      rolls =
          rolls.stream()
              .flatMap(
                  roll ->
                      IntStream.rangeClosed(1, 6)
                          .mapToObj(face -> Stream.concat(roll.stream(), Stream.of(face)).toList()))
              .toList();
      for (List<Integer> roll : rolls) {
        ActionList list =
            Fixtures.SHIPPED
                .decide(table, new Request("Madam Heron", null, roll, Activation.Kind.OWN, null))
                .lists()
                .get(0);
        int ones = Collections.frequency(roll, 1);
        assertThat(list.actions()).isEqualTo(dice - ones);
        assertThat(list.turnover()).isEqualTo(ones >= 2);
      }
    }
  }

  @Test
  void aSeededRollRepeatsAndStopsAtATurnover(@TempDir Path folder) {
    Path file =
        Fixtures.write(
            folder.resolve("t.yaml"),
            "automa: {startingChi: 0, characters: [{name: Ox, rank: bruiser, count: 60}]}");
    Fixtures.Run first = run("decide", file, "--roll", "--seed", 7, "--json");
    assertThat(run("decide", file, "--roll", "--seed", 7, "--json")).isEqualTo(first);
    List<String> turnovers = first.json().findValuesAsText("turnover");
    assertThat(turnovers).endsWith("true").containsOnlyOnce("true").hasSizeLessThan(60);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --for=Iron Ox;--dice=2,7       | A die shows 1 to 6
          --for=Iron Ox;--dice=2,5,6     | Iron Ox rolls 2, not 3
          --for=Iron Ox;--react          | only a protagonist reacts
          --for=Iron Ox;--actions=21     | limit of 0 to 20
          --for=Iron Oz                  | Did you mean "Iron Ox"?
          --actions=2                    | add --for NAME
          --rules=docs                   | holds no game.yaml
          --fast                         | There is no option --fast
          """)
  void badUsageIsRefused(String options, String message) {
    Fixtures.Run run = run((Object[]) ("decide;--lang=en;" + BRAWL + ";" + options).split(";"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
  }

  @Test
  void aNameCannotControlTheTerminal(@TempDir Path folder) {
    Path file =
        Fixtures.write(
            folder.resolve("t.yaml"),
            "automa: {startingChi: 0, characters: [{name: \"{1}\\e[2J\\nOx\"}]}");
    assertThat(run("decide", file, "--lang", "en").out()).startsWith("{1}\uFFFD[2J Ox (extra)");
  }

  @Test
  void speaksJapanese() {
    assertThat(run("decide", BRAWL, "--lang", "ja").out())
        .contains("Madam Heron（主演）", "氣ジャンプで16 cm跳び", "転倒している。");
  }
}
