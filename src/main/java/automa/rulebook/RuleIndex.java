package automa.rulebook;

import automa.model.RuleSet;
import automa.words.Mistake;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where each rule is written. */
final class RuleIndex {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//.*+|/\\*[\\s\\S]*?\\*/|(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")");
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?m)(?:^|(?<=\\bend )|(?<=; ))[ \\t]*(?:rule\\s+(?:\"([^\"\\n]*)\"|'([^'\\n]*)'|(\\w+))"
              + "|(?:function|declare|query|import|global)\\s)");

  private final List<RuleSet.Drl> files;
  private final List<Place> places = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();

  /** A rule's text runs from start to end in the file at this position. */
  record Place(String rule, int file, int start, int end) {}

  RuleIndex(List<RuleSet.Drl> files) {
    this.files = files;
    for (int file = 0; file < files.size(); file++) {
      String code = code(files.get(file).text(), true);
      List<MatchResult> blocks = BLOCK.matcher(code).results().toList();
      for (int i = 0; i < blocks.size(); i++) {
        MatchResult block = blocks.get(i);
        int end = i + 1 < blocks.size() ? blocks.get(i + 1).start() : code.length();
        for (int quoting = 1; quoting <= 3; quoting++) {
          if (block.group(quoting) != null) {
            positions.putIfAbsent(block.group(quoting), places.size());
            places.add(new Place(block.group(quoting), file, block.start(), end));
          }
        }
      }
    }
  }

  /** The text with spaces in place of its comments, so that every offset and line still holds. */
  static String code(String text, boolean keepStrings) {
    return COMMENT_OR_STRING
        .matcher(text)
        .replaceAll(
            found ->
                keepStrings && found.group(1) != null
                    ? Matcher.quoteReplacement(found.group())
                    : blank(found.group()));
  }

  static String blank(String text) {
    StringBuilder spaces = new StringBuilder();
    text.chars().forEach(c -> spaces.append(c == '\n' ? '\n' : ' '));
    return spaces.toString();
  }

  static int line(String text, int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  /** In the order of the files, and of the rules in them. */
  List<Place> places() {
    return places;
  }

  String pack(String rule) {
    return find(rule).map(place -> files.get(place.file()).pack()).orElse("");
  }

  Mistake blame(String rule, String key, Object... values) {
    Object[] withName = Stream.concat(Stream.of(rule), Arrays.stream(values)).toArray();
    return find(rule)
        .map(
            place -> {
              RuleSet.Drl file = files.get(place.file());
              return Mistake.at(file.path(), line(file.text(), place.start()), key, withName)
                  .quoting(file.text());
            })
        .orElse(Mistake.of(key, withName));
  }

  /** The rule that one of Drools' own messages speaks of. */
  Optional<String> namedIn(String message) {
    return places.stream()
        .map(Place::rule)
        .filter(rule -> Stream.of('"', '[').anyMatch(opening -> message.contains(opening + rule)))
        .max(Comparator.comparingInt(String::length));
  }

  private Optional<Place> find(String rule) {
    return Optional.ofNullable(positions.get(rule)).map(places::get);
  }
}
