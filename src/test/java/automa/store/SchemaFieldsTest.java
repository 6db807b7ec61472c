package automa.store;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.model.Feature;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Names;
import automa.model.Rank;
import automa.model.Trait;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The schema's pieces come from their fields. With -Dschemas=write this brings the file up to date.
 */
class SchemaFieldsTest {
  private static final Path FILE = Path.of("docs/schemas/table.schema.json");
  private static final String TEXT = "{'type': ['string', 'number']}";

  @Test
  void theSchemaHasEachFieldWithItsLimits() throws IOException {
    JsonNode written = Fixtures.parse(Fixtures.read(FILE));
    JsonNode wanted = written.deepCopy();
    Map.of(
            "character",
            Figure.FIELDS,
            "feature",
            Feature.FIELDS,
            "trait",
            Trait.FIELDS,
            "gang",
            Gang.FIELDS)
        .forEach(
            (part, fields) -> {
              ObjectNode keys = wanted.withObject("/definitions/" + part + "/properties");
              for (Field<?> field : fields) {
                if (field.type() != Field.Type.DECLARED) {
                  ObjectNode schema = (ObjectNode) Fixtures.parse(schema(field).replace('\'', '"'));
                  keys.path(field.key())
                      .optional("description")
                      .ifPresent(text -> schema.set("description", text));
                  keys.set(field.key(), schema);
                }
              }
            });
    if ("write".equals(System.getProperty("schemas"))) {
      DefaultIndenter lines = new DefaultIndenter("  ", "\n");
      Separators colons =
          Separators.createDefaultInstance()
              .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
              .withObjectEmptySeparator("");
      Files.writeString(
          FILE,
          new ObjectMapper()
                  .writer(new DefaultPrettyPrinter(colons).withObjectIndenter(lines))
                  .writeValueAsString(wanted)
              + "\n");
    }
    assertThat(Fixtures.parse(Fixtures.read(FILE))).isEqualTo(wanted);
  }

  private static String schema(Field<?> field) {
    String whole =
        "{'type': 'integer', 'minimum': " + field.least() + ", 'maximum': " + field.most() + "}";
    List<String> words = new ArrayList<>(field.words());
    if (field.choices().contains(Rank.EXTRA)) {
      words.addAll(List.of("主演", "助演", "エキストラ"));
    }
    String choice = "{'enum': " + Json.write(words) + "}";
    return switch (field.type()) {
      case WHOLE -> whole;
      case QUALITY -> either(whole, "{'type': 'string', 'pattern': '^[1-7]\\\\+$'}");
      case LENGTH, POINT, FACING -> "{'$ref': '#/definitions/" + Names.word(field.type()) + "'}";
      case FLAG -> "{'type': 'boolean'}";
      case CHOICE, TEXT -> words.isEmpty() ? TEXT : choice;
      case CHOICES -> oneOrMore(choice);
      case NAMES -> oneOrMore(TEXT);
      case TRAITS -> oneOrMore(either(TEXT, "{'$ref': '#/definitions/trait'}"));
      default -> throw new AssertionError(field);
    };
  }

  private static String oneOrMore(String item) {
    return either(item, "{'type': 'array', 'items': " + item + "}");
  }

  private static String either(String one, String other) {
    return "{'anyOf': [" + one + ", " + other + "]}";
  }
}
