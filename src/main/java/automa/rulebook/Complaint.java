package automa.rulebook;

import automa.facts.Vocabulary;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One of Drools' errors, and what it means in plain words.
 *
 * @param file its position among the files, or -1 when Drools does not say
 */
record Complaint(int file, int line, String text) {
  private static final Pattern IN_CONSEQUENCE =
      Pattern.compile("parse consequence.*?\\(line (\\d+),");
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?s)Problem stacktrace.*|\\b(class )?([a-z]\\w*\\.){2,}(?=[A-Z])|\\w*[0-9A-F]{32}\\w*");

  /** Drools' ways of saying a thing; the first group is the word at fault. */
  private static final List<Meaning> MEANINGS =
      List.of(
          new Meaning("Unable to find class: (\\S+)", "rules.unknown-type"),
          new Meaning("(\\S+) cannot be resolved to a type", "rules.unknown-type"),
          new Meaning("Unknown field (\\S+) on", "rules.unknown-property"),
          new Meaning(
              "Unable to parse (?:left|right) part of expression: ([$\\w]+)$",
              "rules.unknown-property"),
          new Meaning("(\\S+) cannot be resolved or is not a field", "rules.unknown-property"),
          new Meaning("Method (\\w+) on class", "rules.unknown-call"),
          new Meaning("The method (\\w+)\\(.*?\\) is undefined", "rules.unknown-call"),
          new Meaning("The method (\\w+)\\(.*is not applicable", "rules.wrong-arguments"),
          new Meaning("(\\S+) cannot be resolved", "rules.unknown-variable"),
          new Meaning("Duplicate rule name: (.*)", "rules.repeated"),
          new Meaning("compatible types.*facts\\.(Distance)", "rules.compare-distance"),
          new Meaning("parse consequence.*?Found +\"(.*?)\"", "rules.syntax-then"),
          new Meaning("\\[ERR \\d+].*?input '(?!<eof>)(.*?)'", "rules.syntax"),
          new Meaning("\\[ERR \\d+].*?(<eof>)", "rules.unfinished"),
          new Meaning("^(null)$|For input string|Cannot coerce", "rules.wrong-types"));

  private record Meaning(Pattern pattern, String key) {
    Meaning(String pattern, String key) {
      this(Pattern.compile(pattern), key);
    }
  }

  boolean placed() {
    return file >= 0 && line > 0;
  }

  boolean syntax() {
    return text.startsWith("[ERR");
  }

  Mistake explain() {
    for (Meaning meaning : MEANINGS) {
      Matcher found = meaning.pattern().matcher(text);
      if (found.find()) {
        String word = String.valueOf(found.group(1));
        return Mistake.of(meaning.key(), word).mendedBy(mend(meaning.key(), word));
      }
    }
    return Mistake.of(
        "rules.compile", GENERATED.matcher(text).replaceAll("").lines().findFirst().orElse(""));
  }

  private static @Nullable Phrase mend(String key, String word) {
    if (!key.startsWith("rules.unknown-")) {
      return null;
    }
    boolean type = key.equals("rules.unknown-type") || key.equals("rules.unknown-variable");
    return Names.didYouMean(word, type ? Vocabulary.typeNames() : Vocabulary.memberNames())
        .orElse(null);
  }

  /** The line of the trouble in code, at or after this offset. */
  Optional<Integer> find(String code, int from) {
    Matcher consequence = IN_CONSEQUENCE.matcher(text);
    if (consequence.find()) {
      return lineOf("then", code, from).map(then -> then + Integer.parseInt(consequence.group(1)));
    }
    Phrase cause = explain().cause();
    return switch (cause.key()) {
      case "rules.repeated" -> Optional.empty();
      case "rules.compare-distance" ->
          lineMatching("(distance|walk|jump|nearestOpponent) *[<>=!]", code, from);
      case "rules.wrong-types" -> lineMatching("[<>=]=? +[,)]", code, from);
      default -> lineOf(String.valueOf(cause.values().get(0)), code, from);
    };
  }

  private static Optional<Integer> lineOf(String word, String code, int from) {
    return lineMatching("(?<![$\\w])" + Pattern.quote(word) + "(?!\\w)", code, from);
  }

  private static Optional<Integer> lineMatching(String pattern, String code, int from) {
    Matcher found = Pattern.compile(pattern).matcher(code);
    return found.find(from) ? Optional.of(RuleIndex.line(code, found.start())) : Optional.empty();
  }
}
