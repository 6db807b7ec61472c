package automa.abuse;

import automa.Fixtures;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spoils good input a little, the same way for the same seed. */
record Mutator(SplittableRandom random) {
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}.+-]+|\\s+|.");
  private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "-0",
          "1",
          "-1",
          "2",
          "20",
          "21",
          "0.0000001",
          "1e-320",
          "1.25",
          "2.5",
          "45",
          "90",
          "9999",
          "100000",
          "1000000",
          "2147483648",
          "99999999999999999999",
          "1e308",
          "1e999");
  private static final List<String> ODDITIES =
      List.of(
          "",
          "null",
          "~",
          "[]",
          "{}",
          "[[]]",
          "[null]",
          "[1]",
          "[0, 0]",
          "true",
          ".nan",
          "-.inf",
          "0x1F",
          "1,5",
          "１２",
          "5\"",
          "12 mm",
          "long",
          "contact",
          "&a",
          "*a",
          "<<",
          "!!binary",
          "? ",
          ": ",
          "- ",
          "---",
          "|",
          "'",
          "\"",
          "\\",
          "#",
          "\t",
          "\n",
          "\0",
          "\u3000",
          "\uD83E\uDD4B",
          "\u001b[2J",
          "{0}",
          "%s",
          "$1",
          "<b>",
          "x99");

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Most changes keep the syntax, so that they get past the parser. */
  String text(String good) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(good).results().map(MatchResult::group).toList());
    List<String> words =
        tokens.stream().filter(token -> Character.isLetter(token.charAt(0))).toList();
    for (int changes = 1 + random.nextInt(3); changes > 0; ) {
      int at = random.nextInt(tokens.size());
      String token = tokens.get(at);
      if (NUMBER.matcher(token).matches()) {
        tokens.set(at, pick(random.nextInt(5) > 0 ? NUMBERS : ODDITIES));
        changes--;
      } else if (random.nextInt(words.contains(token) ? 4 : 30) == 0) {
        tokens.set(at, pick(random.nextBoolean() && !words.isEmpty() ? words : ODDITIES));
        changes--;
      }
    }
    return String.join("", tokens);
  }

  String length() {
    return pick(NUMBERS)
        + pick(List.of("", " ", "cm", "in", "mm", "e", ".", ",", "/", "\""))
        + (random.nextBoolean() ? "" : pick(ODDITIES));
  }

  /** Removes or replaces one value, anywhere in the tree. */
  JsonNode tree(JsonNode good) {
    JsonNode copy = good.deepCopy();
    List<JsonNode> all = flatten(copy).toList();
    JsonNode parent = pick(all.stream().filter(node -> node.size() > 0).toList());
    JsonNode value =
        switch (random.nextInt(4)) {
          case 0 -> pick(all).deepCopy();
          case 1 -> Fixtures.parse(pick(NUMBERS));
          case 2 ->
              Fixtures.parse(pick(List.of("null", "[]", "{}", "[null]", "[[]]", "true", "false")));
          default -> TextNode.valueOf(pick(ODDITIES));
        };
    if (parent instanceof ArrayNode list) {
      list.set(random.nextInt(list.size()), value);
    } else {
      String key = pick(parent.propertyStream().map(Map.Entry::getKey).toList());
      if (random.nextInt(5) == 0) {
        ((ObjectNode) parent).remove(key);
      } else {
        ((ObjectNode) parent).set(key, value);
      }
    }
    return copy;
  }

  /** Cuts it short, or overwrites a few bytes. */
  byte[] bytes(byte[] good) {
    byte[] spoilt =
        Arrays.copyOf(good, random.nextInt(3) == 0 ? 1 + random.nextInt(good.length) : good.length);
    random
        .ints(random.nextInt(4), 0, spoilt.length)
        .forEach(at -> spoilt[at] = (byte) random.nextInt());
    return spoilt;
  }

  private static Stream<JsonNode> flatten(JsonNode node) {
    return Stream.concat(Stream.of(node), node.valueStream().flatMap(Mutator::flatten));
  }
}
