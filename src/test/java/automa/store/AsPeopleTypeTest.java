package automa.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.model.Entry;
import automa.model.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsPeopleTypeTest {
  private static final String CLEAN =
      """
      automa:
        startingChi: 4
        characters:
          - {name: José, rank: protagonist, quality: 4, prone: true, actions: 3}
          - {name: No, rank: bruiser, range: 12.7cm}
      player: {characters: [{name: Hero}]}
      distances:
        José: {Hero: 12}
        No: {Hero: {distance: 20, sight: false}}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          startingChi => STARTING_CHI
          startingChi => starting-chi
          protagonist => Protagonist
          protagonist => 主演
          bruiser => 助演
          {Hero: 12} => {" hERO ": "12"}
          {Hero: 12} => {Ｈｅｒｏ: １２}
          {Hero: 12} => {Hero: 12.0}
          {Hero: 12} => {Hero: 120 mm}
          {Hero: 12} => {Hero: Medium}
          12.7cm => 12.7 CM
          actions: 3 => actions: 3.0
          actions: 3 => actions: "3", move: , cost: ~
          quality: 4 => quality: 4+
          quality: 4 => quality: ４＋
          prone: true => prone: Yes
          prone: true => prone:\u00a0true
          sight: false => Sight: no
          José: => Jose\u0301:
          name: José => name: "  Jose\u0301 "
          No: {Hero: {distance: 20, sight: false}} => Hero: {No: {distance: 20, sight: false}, José: 12}
          rank: bruiser => <<: [{Rank: extra, cost: 0}, {cost: 9}], rank: bruiser
          """)
  void givesTheSameTableAsTheCleanFile(String clean, String typed) {
    assertThat(CLEAN).contains(clean);
    assertThat(Fixtures.table(CLEAN.replace(clean, typed))).isEqualTo(Fixtures.table(CLEAN));
  }

  @Test
  void aFileSavedByNotepadReadsTheSame(@TempDir Path folder) {
    Path file =
        Fixtures.write(
            folder.resolve("t.yaml"), "\uFEFF" + CLEAN.replace("\n", "\r\n") + "---\r\n");
    assertThat(Fixtures.SHIPPED.tables().read(List.of(file)))
        .extracting(Scenario::table)
        .containsExactly(Fixtures.table(CLEAN));
  }

  @ParameterizedTest
  @ValueSource(strings = {"5in", "5\"", "5 inches", "5”", "127mm"})
  void aLengthMayBeInOtherUnits(String typed) {
    Table table = Fixtures.table(CLEAN.replace("{Hero: 12}", "{Hero: '" + typed + "'}"));
    assertThat(table).isEqualTo(Fixtures.table(CLEAN.replace("{Hero: 12}", "{Hero: 12.7}")));
  }

  @Test
  void aliasesAndCountsMakeCopies() {
    String gang = "automa:\n  startingChi: 0\n  characters:\n  - &thug {name: A, range: long}\n";
    String copies =
        IntStream.range(0, 60)
            .mapToObj(i -> "  - {<<: *thug, name: T" + i + ", count: 2}\n")
            .collect(joining());
    Table table = Fixtures.table(gang + copies);
    assertThat(table.automa().characters()).hasSize(121);
    assertThat(table.figure("T59 2").with(Entry.NAME, "A")).isEqualTo(table.figure("A"));
  }

  @Test
  void jsonMayHaveTabsAndSeveralTables() {
    String json = "{\n\t\"automa\": {\"startingChi\": 2, \"chi\": null}\n}\n";
    assertThat(Fixtures.SHIPPED.tables().read(json + "---\n" + json, "t.JSON"))
        .extracting(scenario -> scenario.table().automa().chi())
        .containsExactly(2, 2);
  }
}
