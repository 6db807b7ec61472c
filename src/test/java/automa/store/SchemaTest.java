package automa.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Fixtures;
import automa.model.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the schemas to the real readers. */
class SchemaTest {
  private static final String TABLE = Fixtures.read(Path.of("docs/schemas/table.schema.json"));
  private static final String GAME = Fixtures.read(Path.of("docs/schemas/game.schema.json"));

  private static Schema schema(String text) {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(text);
  }

  /** The keys that a reader offers when it meets one that is nothing like any of them. */
  private static List<String> offered(Runnable reading) {
    List<String> keys = new ArrayList<>();
    assertThatThrownBy(reading::run)
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal ->
                refusal.mistakes().stream()
                    .filter(mistake -> mistake.cause().key().equals("key.unknown"))
                    .forEach(
                        mistake ->
                            ((List<?>) mistake.mend().values().get(0))
                                .forEach(key -> keys.add((String) key))));
    return keys;
  }

  @Test
  void everyScenarioFitsAsTypedAndAsWrittenBack() {
    Schema schema = schema(TABLE);
    for (Path file : TableReader.find(List.of(Path.of("scenarios")))) {
      for (String table : Fixtures.read(file).split("(?m)^---.*$", -1)) {
        if (table.contains("automa:") && !table.contains("<<")) {
          assertThat(schema.validate(table, InputFormat.YAML)).as(file.toString()).isEmpty();
          assertThat(
                  schema.validate(
                      Json.write(TableWriter.tree(Fixtures.table(table))), InputFormat.JSON))
              .isEmpty();
        }
      }
    }
    assertThat(
            schema.validate(
                "automa: {startingChi: 1, characters: [{name: A, move: -1}]}", InputFormat.YAML))
        .isNotEmpty();
    assertThat(schema(GAME).validate(Fixtures.read(Path.of("rules/game.yaml")), InputFormat.YAML))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "| qqqqqqq: 1",
        "gang | player: {qqqqqqq: 1}",
        "character | player: {characters: [{qqqqqqq: 1}]}",
        "trait | player: {characters: [{traits: [{qqqqqqq: 1}]}]}",
        "feature | features: [{qqqqqqq: 1}]",
        "reading | distances: {A: {B: {qqqqqqq: 1}}}",
        "sighting | told: [[{qqqqqqq: 1}]]",
        "size | table: {qqqqqqq: 1}",
        "terrain | '{table: {}, terrain: [{qqqqqqq: 1}]}'",
        "objective | objectives: [{qqqqqqq: 1}]",
        "cue | script: [{qqqqqqq: 1}]",
        "expect | expect: {qqqqqqq: 1}",
        "given | expect: {given: {qqqqqqq: 1}}"
      })
  void aTablesKeysAreThoseThatTheReaderTakes(String part, String yaml) {
    JsonNode keys =
        Fixtures.parse(TABLE).at((part == null ? "" : "/definitions/" + part) + "/properties");
    assertThat(keys.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(offered(() -> Fixtures.table(yaml)));
  }

  @Test
  void theSettingsKeysAreThoseThatTheReaderTakes(@TempDir Path house) {
    Map<String, JsonNode> parts = new HashMap<>(Map.of("qqqqqqq: 1", Fixtures.parse(GAME)));
    Fixtures.parse(GAME)
        .path("properties")
        .forEachEntry((key, part) -> parts.put(key + ": {qqqqqqq: 1}", part));
    parts.values().removeIf(part -> !part.has("properties"));
    parts.forEach(
        (yaml, part) -> {
          Fixtures.write(house.resolve("game.yaml"), yaml);
          assertThat(part.path("properties").fieldNames())
              .toIterable()
              .containsExactlyInAnyOrderElementsOf(
                  offered(() -> new RulesFolder(Path.of("rules"), house).read()));
        });
  }
}
