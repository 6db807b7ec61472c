package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import automa.Fixtures;
import automa.Hosted;
import automa.facts.Bearings;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BehavioursTest {
  private static final String PACK =
      """
      table: {width: 90, depth: 90}
      automa:
        startingChi: 0
        memory: {quiet: 0}
        characters:
          - {name: Red, behaviour: ghost, at: [45, 60], memory: {frightened: 2}}
      player: {characters: [{name: Hero, at: [45, 20]}]}
      script: [{turn: 1, event: score}]
      """;

  @TempDir Path folder;

  /** The rows of a sentry that sleeps for 411 ticks after this one. */
  private List<JsonNode> sleepingAfter(int tick) {
    Path file =
        Fixtures.write(
            folder.resolve("spider.yaml"),
            """
        table: {width: 3000, depth: 3000}
        automa:
          startingChi: 0
          characters:
            - {name: Spider, behaviour: sentry, at: [1146, 2280], move: 5,
               memory: {ticks: 1, leash: 1000, rooms: [[0, 0, 100, 100]]}}
        player: {characters: [{name: Visitor, at: [50, 50]}]}
        script: [{turn: %d, move: Visitor, to: [200, 50]}, {turn: %d, move: Visitor, to: [50, 50]}]
        """
                .formatted(tick + 1, tick + 412));
    return Fixtures.run("trace", file, "--turns", 700, "--json")
        .out()
        .lines()
        .map(Fixtures::parse)
        .toList();
  }

  @Test
  void theSentryMatchesThePublishedFiguresAndOneTickDecidesItsDirection() {
    List<JsonNode> a = sleepingAfter(145);
    List<JsonNode> b = sleepingAfter(146);
    assertAt(a, 1146, 2280, 128);
    assertAt(a, 1114.404, 2203.722, 145, 146, 201);
    assertAt(a, 1116.318, 2208.341, 557);
    assertAt(a, 1146.933, 2282.251, 573);
    assertAt(a, 1149.071, 2286.771, 574);
    assertAt(b, 1110.700, 2200.364, 146, 202);
    assertAt(b, 1147.165, 2282.646, 575);
    assertThat(angles(a, 146, 201, 557, 573, 574))
        .containsExactly("56832 28673", "28673 28673", "28673 28673", "28673 28673", "28161 61441");
    assertThat(angles(b, 202, 575, 576))
        .containsExactly("28415 28415", "28458 28458", "28970 61209");
    assertThat(turns(a.subList(1, 128))).containsOnly(-512);
    assertThat(turns(a.subList(576, 690))).containsOnly(-512);
    assertThat(turns(b.subList(576, 690))).containsOnly(512);
  }

  private static void assertAt(List<JsonNode> rows, double x, double y, int... ticks) {
    for (int tick : ticks) {
      assertThat(rows.get(tick - 1).at("/at/0").asDouble()).isCloseTo(x, within(0.002));
      assertThat(rows.get(tick - 1).at("/at/1").asDouble()).isCloseTo(y, within(0.002));
    }
  }

  private static Stream<String> angles(List<JsonNode> rows, int... ticks) {
    return IntStream.of(ticks)
        .mapToObj(tick -> rows.get(tick - 1).path("memory"))
        .map(memory -> memory.path("heading") + " " + memory.path("bearing"));
  }

  private static List<Integer> turns(List<JsonNode> rows) {
    return IntStream.range(1, rows.size())
        .mapToObj(
            i ->
                Bearings.between(
                    rows.get(i - 1).at("/memory/heading").asInt(),
                    rows.get(i).at("/memory/heading").asInt()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      {frightened: 2} => {frigtened: 2} => :6: Unknown key "frigtened". Did you mean "frightened"?
      {frightened: 2} => {mode: chaise} => :6: "mode" cannot be "chaise". Did you mean "chase"?
      {quiet: 0} => {qiet: 0} => :4: Unknown key "qiet". Did you mean "quiet"?
      ghost => gost => :6: Unknown behaviour "gost". Did you mean "ghost"?
      score => scor => :8: Unknown event "scor"
      score => hit => :8: "character" is required
      event: score => move: Hero, to: [100, 5] => :8: The centre of Hero is off the table
      {frightened: 2} => {mode: escape} => :4: The automa's "memory" needs "door"
      name: Hero, => name: Hero, behaviour: ghost, => :7: "behaviour" is only for the automa
      script: [{turn: 1, event: score}] => variants: [calm-fokus] => :8: Unknown variant
      script: [{turn: 1, event: score}] => objectives: [{kind: hunt, target: Red}] => :8: The target of "hunt"
      """)
  void aMistakeIsRefusedWithItsLine(String old, String typed, String message) {
    Fixtures.Run run =
        Fixtures.run(
            "decide",
            Fixtures.write(folder.resolve("pack.yaml"), PACK.replace(old, typed)),
            "--lang=en");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("pack.yaml" + message);
  }

  @Test
  void aKeyMisspeltInARuleIsFoundBeforeTheRuleFires() {
    Path house =
        Fixtures.write(
            folder.resolve("house/behaviours/ghost/mine.drl"),
            "rule \"Mine\" when\n  Actor(memory.whole(\"frigtened\") > 9)\nthen end");
    assertThat(
            Fixtures.run(
                    "decide",
                    "scenarios/games/temple.yaml",
                    "--house",
                    folder.resolve("house"),
                    "--lang=en")
                .err())
        .contains(
            house
                + ":2: No manifest declares the memory \"frigtened\". Did you mean \"frightened\"?");
  }

  @Test
  void theSeedChoosesTheWayOfAFrightAndNothingElseDoes() {
    Path file = Fixtures.write(folder.resolve("pack.yaml"), PACK);
    IntFunction<JsonNode> step =
        seed ->
            Fixtures.run("decide", file, "--json", "--seed", seed)
                .json()
                .at("/activations/0/steps/0");
    assertThat(step.apply(0))
        .isEqualTo(Fixtures.run("decide", file, "--json").json().at("/activations/0/steps/0"));
    assertThat(IntStream.range(0, 5).mapToObj(step))
        .doesNotHaveDuplicates()
        .allMatch(
            move -> Math.abs(move.path("distance").asDouble() - 12) < 1e-5 && !move.has("aim"));
  }

  @Test
  void theManualsBehaviourWorksFromAHouseFolder() {
    String manual = Fixtures.read(Path.of("docs/packs.md"));
    List<String> yaml = Fixtures.blocks(manual, "yaml");
    Fixtures.write(folder.resolve("house/behaviours/drunk/pack.yaml"), yaml.get(yaml.size() - 2));
    Fixtures.write(
        folder.resolve("house/behaviours/drunk/drunk.drl"), Fixtures.blocks(manual, "drl").get(0));
    assertThat(
            Fixtures.run(
                    "test",
                    Fixtures.write(folder.resolve("drunk.yaml"), yaml.get(yaml.size() - 1)),
                    "--house",
                    folder.resolve("house"),
                    "--lang=en")
                .out())
        .isEqualTo("1 passed, 0 failed\n");
  }

  @Test
  void memoryIsSavedAndUndoneWithTheGame() throws IOException {
    String frightened = "/table/automa/characters/0/memory/frightened";
    try (Hosted host = Hosted.on(folder, PACK)) {
      host.client().tap("successes:0:1");
      assertThat(host.client().tap("done").at(frightened).asInt()).isEqualTo(1);
      assertThat(host.client().command("'event', 'event': 'power'").json().at(frightened).asInt())
          .isEqualTo(2);
      assertThat(host.client().command("'event', 'event': 'powder'").status()).isEqualTo(400);
    }
    try (Hosted host = Hosted.on(folder, null)) {
      assertThat(host.client().game().at(frightened).asInt()).isEqualTo(2);
      JsonNode undone = host.client().command("'undo'").json();
      assertThat(undone.at(frightened).asInt()).isEqualTo(1);
      assertThat(undone.at("/table/automa/memory/quiet").asInt()).isEqualTo(1);
    }
  }

  @Test
  void theCardAndWhyCoverWhatIsSwitchedOn() {
    assertThat(Fixtures.run("card", "scenarios/games/raid.yaml", "--lang=en").out())
        .contains("Sentry · ", "Move toward its objective.")
        .doesNotContain("Ghost");
    assertThat(
            Fixtures.run(
                    "decide",
                    "scenarios/games/temple.yaml",
                    "--for=Magistrate",
                    "--why",
                    "--lang=en")
                .out())
        .contains("A ghost in standby waits", "mode=scatter");
  }

  @Test
  void theManualsPictureIsWhatTraceDraws() {
    Fixtures.run(
        "trace",
        "scenarios/behaviours/sentry-tracks.yaml",
        "--turns=700",
        "--lang=en",
        "--svg",
        folder.resolve("tracks.svg"));
    assertThat(Fixtures.read(folder.resolve("tracks.svg")))
        .isEqualTo(Fixtures.read(Path.of("docs/sentry.svg")));
  }
}
