package automa.rulebook;

import static java.util.stream.Collectors.joining;

import automa.facts.AgendaGroup;
import automa.model.RuleSet;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rule as it is written.
 *
 * @param comment the comment lines directly above it
 * @param when its conditions
 * @param code the whole of it, without comments and with its spacing made even
 */
public record RuleText(
    String name,
    String pack,
    String file,
    int line,
    String group,
    int salience,
    String comment,
    String when,
    String code) {
  private static final Pattern GROUP = Pattern.compile("agenda-group\\s+\"([^\"]*)\"");
  private static final Pattern SALIENCE = Pattern.compile("salience\\s*\\(?\\s*(-?\\d{1,9})");
  private static final Pattern WHEN = Pattern.compile("(?s)\\bwhen\\b(.*?)\\bthen\\b");

  /** Every rule in these files, in the order written. */
  public static List<RuleText> in(List<RuleSet.Drl> files) {
    return new RuleIndex(files)
        .places().stream().map(place -> of(place, files.get(place.file()))).toList();
  }

  /** The file with blanks in place of some rules, so that its lines keep their numbers. */
  public static RuleSet.Drl without(RuleSet.Drl file, Predicate<String> dropped) {
    return rewritten(
        file,
        (name, source) -> {
          if (!dropped.test(name)) {
            return source;
          }
          int end = RuleIndex.code(source, false).stripTrailing().length();
          return RuleIndex.blank(source.substring(0, end)) + source.substring(end);
        });
  }

  public static RuleSet.Drl renamed(RuleSet.Drl file, UnaryOperator<String> newName) {
    return rewritten(
        file,
        (name, source) -> {
          String changed = newName.apply(name);
          return changed.equals(name)
              ? source
              : source.replaceFirst(
                  "rule\\s+[\"']?" + Pattern.quote(name) + "[\"']?",
                  Matcher.quoteReplacement("rule \"" + changed + "\""));
        });
  }

  private static RuleSet.Drl rewritten(RuleSet.Drl file, BinaryOperator<String> change) {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (RuleIndex.Place place : new RuleIndex(List.of(file)).places()) {
      text.append(file.text(), copied, place.start())
          .append(change.apply(place.rule(), file.text().substring(place.start(), place.end())));
      copied = place.end();
    }
    return file.saying(text + file.text().substring(copied));
  }

  public static String withoutComments(String text) {
    return RuleIndex.code(text, true);
  }

  public String place() {
    return file + ":" + line;
  }

  private static RuleText of(RuleIndex.Place place, RuleSet.Drl file) {
    String source = file.text().substring(place.start(), place.end());
    String code = RuleIndex.code(source, true);
    Matcher when = WHEN.matcher(RuleIndex.code(source, false));
    boolean found = when.find();
    String head = found ? code.substring(0, when.start()) : code;
    int line = RuleIndex.line(file.text(), place.start());
    return new RuleText(
        place.rule(),
        file.pack(),
        file.path(),
        line,
        first(GROUP, head, AgendaGroup.STEP.id()),
        Integer.parseInt(first(SALIENCE, head, "0")),
        comment(file.text().lines().limit(line - 1L).toList()),
        found ? even(code.substring(when.start(1), when.end(1))) : "",
        even(code));
  }

  private static String comment(List<String> above) {
    int start = above.size();
    while (start > 0 && above.get(start - 1).strip().startsWith("//")) {
      start--;
    }
    return above.stream()
        .skip(start)
        .map(line -> line.strip().substring(2).strip())
        .collect(joining(" "));
  }

  private static String first(Pattern pattern, String text, String otherwise) {
    return pattern
        .matcher(text)
        .results()
        .map(found -> found.group(1))
        .findFirst()
        .orElse(otherwise);
  }

  private static String even(String code) {
    return code.strip().replaceAll("\\s+", " ");
  }
}
