package automa.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Fixtures;
import automa.model.Refusal;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Random edits of files in many layouts. Another YAML library says what each file holds. */
class YamlEditPropertiesTest {
  private static final YAMLMapper YAML = new YAMLMapper();
  private static final List<String> TEXTS =
      List.of("7", "long", "a#b: c", "🐉 氣", "it's \"so\"", "~", "- x", "{0}, [1]", "null");
  private static final List<String> FILES =
      List.of(
          """
          # Our club's rules.
          format: 2
          switchOff:   # for the docks
            # - Stand up   (back next week)
            - Shoot # too strong
            - "Focus#2"
          chiJump:
            # the book, page 36
            ranks:
            - protagonist # always
            # and sometimes
            - bruiser
            distance: long
          states: {dizzy: {turns: 2}, sore: {}}
          confirmed: [
            move,  # page 12
            base,
            contact  # page 13
            ]
          salience:
              Shoot: 650
          notes: > # folded
            Two lines,
            one text.
          keep: ~
          # The end.
          """,
          """
          format: 1
          reason.stand-off: Café au lait
          reason.standoff: 'It''s: so'
          # Ours.
          step.taunt: "Taunt → {0}"
          reason.long: A text that
            runs on
          """,
          "{\"format\": 2, \"switchOff\": [\"Shoot\"],\n \"dice\": {\"bruiser\": 2, \"near\": \"long\"}}\n",
          Fixtures.read(Path.of("rules/game.yaml")));

  private static Map<String, UnaryOperator<String>> layouts() {
    Map<String, UnaryOperator<String>> all = new LinkedHashMap<>();
    all.put("as it is", text -> text);
    all.put("CRLF", text -> text.replace("\n", "\r\n"));
    all.put("CR", text -> text.replace("\n", "\r"));
    all.put(
        "CRLF and then LF",
        text ->
            text.substring(0, text.length() / 2).replace("\n", "\r\n")
                + text.substring(text.length() / 2));
    all.put(
        "a line end by the line's last letter",
        text -> text.replaceAll("([a-m])\n", "$1\r\n").replaceAll("([n-z])\n", "$1\r"));
    all.put("no last line end", String::stripTrailing);
    all.put("blank lines after it", text -> text + "\n\n\n");
    all.put("lines of spaces", text -> text.replaceAll("\n(?=[a-z])", "\n  \n"));
    all.put("trailing spaces", text -> text.replace("\n", "  \n"));
    all.put("document markers", text -> "---\n" + text + "...\n");
    all.put("indented", text -> text.indent(3));
    all.put("a comment beside each number", text -> text.replaceAll("(\\d)\n", "$1  # checked\n"));
    all.put("other scripts", text -> "# Naïve Дова 潮 セロ 랝 👩‍🔬 ℃\n" + text);
    all.put("no-break spaces", text -> text.replace(": ", ":\u00a0"));
    all.put("decomposed accents", text -> Normalizer.normalize(text, Normalizer.Form.NFD));
    all.put("quoted numbers", text -> text.replaceAll(": (\\d+)\n", ": \"$1\"\n"));
    all.put("values left out", text -> text.replaceAll(": (\\d+|long)\n", ": \n"));
    all.put("keys left out", text -> text.replaceAll("(?m)^ +\\w+: \\d+\n", ""));
    all.put(
        "values in other letters", text -> text.replace("long", "Ｌｏｎｇ.").replace("false", "FALSE"));
    all.put("empty", text -> "");
    all.put("only a marker and a comment", text -> "---\n# Nothing yet.");
    return all;
  }

  @TestFactory
  Stream<DynamicTest> anEditChangesJustItsValueAndKeepsEveryComment() {
    return DynamicTest.stream(
        layouts().entrySet().stream(),
        Map.Entry::getKey,
        layout -> {
          SplittableRandom random = new SplittableRandom(layout.getKey().hashCode());
          for (String file : FILES) {
            for (int run = 0;
                run < (file.length() > 1000 ? 1 : Integer.getInteger("runs", 4));
                run++) {
              String text = layout.getValue().apply(file);
              for (int edits = 0; edits < 5; edits++) {
                text = editAtRandom(text, random);
              }
            }
          }
        });
  }

  private static String editAtRandom(String text, SplittableRandom random)
      throws JsonProcessingException {
    ObjectNode wanted = read(text);
    List<String> path = new ArrayList<>();
    ObjectNode parent = wanted;
    String key = anyKey(parent, random);
    while (parent.path(key).isObject()
        ? random.nextInt(6) > 0
        : !parent.has(key) && random.nextBoolean()) {
      path.add(key);
      parent = parent.withObjectProperty(key);
      key = anyKey(parent, random);
    }
    path.add(key);
    String typed = TEXTS.get(random.nextInt(TEXTS.size()));
    YamlEdit edit = new YamlEdit(text, "game.yaml", YamlEdit.Last.NAME);
    String after;
    int kind = random.nextInt(4);
    if (kind < 2 && parent.path(key) instanceof ArrayNode list) {
      int at = random.nextInt(list.size());
      after =
          edit.remove(Stream.concat(path.stream(), Stream.of(list.remove(at).asText())).toList());
    } else if (kind == 2 && (parent.path(key).isArray() || !parent.has(key))) {
      ArrayNode list = parent.withArrayProperty(key);
      if (list.valueStream().noneMatch(item -> item.asText().equals(typed))) {
        list.add(typed);
      }
      after = edit.add(path, typed);
    } else if (kind == 0) {
      parent.remove(key);
      after = edit.remove(path);
    } else {
      parent.put(key, typed);
      after = edit.set(path, YamlEdit.scalar(typed));
    }
    String story = path + " in\n" + text + "\ngave\n" + after;
    assertThat(read(after)).as(story).isEqualTo(plain(wanted));
    assertThat(comments(after)).as(story).isEqualTo(comments(text));
    if (!lineEnds(text).isEmpty()) {
      assertThat(lineEnds(after)).as(story).isSubsetOf(lineEnds(text));
    }
    return after;
  }

  private static String anyKey(ObjectNode mapping, SplittableRandom random) {
    List<String> keys = mapping.propertyStream().map(Map.Entry::getKey).toList();
    int at = random.nextInt(keys.size() + 1);
    return at < keys.size() ? keys.get(at) : "new." + random.nextInt(1000);
  }

  private static ObjectNode read(String text) throws JsonProcessingException {
    // This library does not take every emoji.
    String held = text.replace('\u00a0', ' ').replace("🐉", "dragon").replace("👩‍🔬", "");
    return plain(YAML.readTree(held)) instanceof ObjectNode mapping ? mapping : Json.object();
  }

  /** Every scalar is a text, and what is empty is as good as absent. */
  private static JsonNode plain(JsonNode node) {
    if (node.isObject()) {
      ObjectNode mapping = Json.object();
      node.forEachEntry((key, value) -> mapping.set(key, plain(value)));
      return mapping.removeIf(value -> value.isEmpty() && value.asText().isEmpty());
    }
    return node.isArray()
        ? Json.tree(node.valueStream().map(YamlEditPropertiesTest::plain).toList())
        : new TextNode(node.isNull() ? "" : node.asText().strip().replace("dragon", "🐉"));
  }

  private static String comments(String text) {
    return found("(?<!\\S)#[^\r\n]*", text.replace('\u00a0', ' '))
        .map(String::strip)
        .collect(joining("\n"));
  }

  private static List<String> lineEnds(String text) {
    return found("\r\n|\r|\n", text).distinct().toList();
  }

  private static Stream<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group);
  }

  @Test
  void whatCannotBeChangedAloneIsRefused() {
    for (String text :
        List.of(
            "a: {b: &s 5}\nc: *s\n",
            "a: &n {b: 5}\nc: *n\n",
            "c: &n {b: 5}\na: *n\n",
            "a: &n {z: 5}\nc: {<<: *n}\n",
            "<<: {a: {b: 5, c: 6}}\n",
            "a:\n\tb: 5\n",
            "```yaml\na: {b: 5}\n```\n",
            "a: {b: 5}\n---\na: {b: 5}\n",
            "a: 5\n")) {
      assertThatThrownBy(
              () -> new YamlEdit(text, "game.yaml", YamlEdit.Last.NAME).set(List.of("a", "b"), "6"),
              text)
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("editor.by-hand");
    }
  }
}
