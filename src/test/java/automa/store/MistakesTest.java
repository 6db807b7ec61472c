package automa.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.model.Limits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
  private static final String TABLE =
      """
      automa:
        startingChi: 4
        characters:
          - {name: Thug, actions: 2}
      player: {characters: [{name: Hero}]}
      distances:
        Thug: {Hero: 12}
      """;

  @TempDir Path folder;

  private String refusal(String text) {
    return refusal(Fixtures.write(folder.resolve("t.yaml"), text));
  }

  private String refusal(Path file) {
    Fixtures.Run run = Fixtures.run("decide", file, "--lang", "en");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    return run.err().replace(file.toString(), "").strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          actions: 2 => acions: 2 => :4: Unknown key "acions". Did you mean "actions"?
          actions: 2 => actions: 2, Actions: 1 => :4: The key "Actions" is repeated
          actions: 2 => actions: 1.5 => :4: "actions" must be a whole number
          actions: 2 => actions: 21 => :4: "actions" is 21, over the limit of 20
          actions: 2 => actions:2 => Put a space after the colon
          actions: 2 => rank: boss => Use one of: extra, bruiser, protagonist
          actions: 2 => move: 7,5 => :4: "move" is written "7,5", with a decimal comma. Write 7.5.
          actions: 2 => count: 2 => :7: Unknown name "Thug". Did you mean "Thug 1"?
          actions: 2 => count: 2000000000 => :4: The table is over the limit of 500 characters
          actions: 2 => at: [1, 2] => :4: "at" needs a map
          actions: 2 => traits: [{name: Roar, chi: 1}] => :4: This trait has a price
          actions: 2 => behaviour: ghost => :4: "ghost" needs a mapped table
          {Hero: 12} => {Heor: 12} => :7: Unknown name "Heor". Did you mean "Hero"?
          {Hero: 12} => {Hero: 12,5} => :7: "Hero" is written "12,5", with a decimal comma
          {Hero: 12} => {Hero: "12,5"} => Write 12.5.
          {Hero: 12} => {Hero: -1} => :7: "Hero" is -1, but a length cannot be negative
          {Hero: 12} => {Hero: .inf} => :7: "Hero" must be a finite number
          {Hero: 12} => {Hero: 1e999} => :7: "Hero" must be a finite number
          {Hero: 12} => {Hero: lnog} => Did you mean "long"?
          {Hero: 12} => {Thug: 12} => :7: This is a distance from Thug to itself
          {Hero: 12} => {Hero: 12 => the bracket or quote opened on line 7
          {Hero: 12} => *far => :7: The alias *far has no finished anchor
          [{name: Hero}] => [{name: Hero}, {name: THUG}] => :5: The name "THUG" is repeated: it is also on line 4
          startingChi: 4 => chi: 4 => :1: "startingChi" is required
          """)
  void namesTheLineTheCauseAndTheMend(String right, String wrong, String message) {
    assertThat(refusal(TABLE.replace(right, wrong))).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          `  Hero: {Thug: 13}` => :8: The distance between Hero and Thug disagrees with the one on line 7
          table: {width: 9, depth: 9} => :6: A table has either a map
          table: {width: 10001, depth: 9} => over the limit of 10,000 units a side
          terrain: [{kind: wall, rect: [1, 1, 2, 2]}] => :8: "terrain" needs a map
          variants: [calm] => :8: Unknown variant "calm"
          format: 2 => :8: This is format 2, and this version reads format 1. Please upgrade
          `\tnotes: x` => Use spaces, not tabs
          notes: &loop [*loop] => :8: The alias *loop
          """)
  void refusesWhatIsAddedAtTheEnd(String added, String message) {
    assertThat(refusal(TABLE + added)).contains(message);
  }

  @Test
  void reportsAllOfAFilesMistakesTogether() {
    String two =
        TABLE.replace("actions", "acts") + "---\n" + TABLE.replace("12", "-3").replace("4", "x");
    assertThat(refusal(two).lines().map(line -> line.substring(0, line.indexOf(' '))))
        .containsExactly(":4:", ":10:", ":15:");
  }

  @Test
  void refusesPlacesThatAreNotOnTheMap() {
    String map = "table: {width: 9, depth: 9}\nautoma:\n  startingChi: 0\n  characters:\n";
    assertThat(
            refusal(
                map
                    + "  - {name: A, at: [10, 1]}\n  - {name: B}\n  - {name: C, at: [1,5, 2]}\n  - {name: D, out: yes}"))
        .contains(
            ":5: The centre of A is off the table",
            ":6: B has no \"at\"",
            ":7: \"at\" must be two numbers. Write a decimal point")
        .hasLineCount(3);
  }

  @Test
  void refusesBytesThatAreNotUtf8() throws IOException {
    Path file =
        Files.write(
            folder.resolve("t.yaml"),
            TABLE.replace("Hero", "主役").getBytes(Charset.forName("Shift_JIS")));
    assertThat(refusal(file)).isEqualTo(":5: This line is not UTF-8 text. Save the file as UTF-8.");
  }

  @Test
  void refusesWhatIsNoTableFile() {
    assertThat(refusal("# nothing")).contains("holds no table");
    assertThat(refusal(folder.resolve("absent.yaml"))).contains("no such file");
    assertThat(refusal(Fixtures.write(folder.resolve("t.json"), "{\n\"automa\": [1,}")))
        .startsWith(":2: This is not valid JSON");
  }

  @Test
  void refusesInputPastEachLimitByName() {
    assertThat(refusal(TABLE + "#".repeat(Limits.FILE_BYTES))).contains("5 MB");
    assertThat(refusal("notes: " + "[".repeat(50_000)))
        .contains("nesting is deeper than the limit of 50");
    assertThat(refusal(Fixtures.write(folder.resolve("t.json"), "[".repeat(51))))
        .contains("limit of 50");
    assertThat(refusal(TABLE + "features:\n" + "- {name: x}\n".repeat(501)))
        .contains("500 features");
    String bomb =
        IntStream.range(1, 9)
            .mapToObj(i -> "a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n")
            .collect(joining("", "a0: &a0 x\n", ""));
    assertThat(refusal(bomb)).contains("100,000 values");
  }
}
