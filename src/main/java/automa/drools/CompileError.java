package automa.drools;

import automa.facts.Vocabulary;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One of Drools' errors, and what it means in plain words.
 *
 * @param file its position among the files, or -1 when Drools does not say
 */
record CompileError(int file, int line, String text) {
  private static final Pattern IN_CONSEQUENCE =
      Pattern.compile("parse consequence.*?\\(line (\\d+),");
  private static final Pattern IN_CONDITION =
      Pattern.compile(
          "Unable to (?:parse (left|right) part of expression:|Analyse Expression) (.*?):?$");
  private static final Pattern BARE_WORD =
      Pattern.compile(
          "(?<![$.\\w])(?!(?:this|true|false|null|not|in|memberOf|contains|matches)\\b)([a-z]\\w*|[A-Z_]{2,}\\b)");
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?s)Problem stacktrace.*|\\b(class )?([a-z]\\w*\\.){2,}(?=[A-Z])|\\w*[0-9A-F]{32}\\w*");

  /** Drools' ways of saying a thing; the first group is the word at fault. */
  private static final List<Meaning> MEANINGS =
      List.of(
          new Meaning("Unable to find class: (\\S+)", "rules.unknown-type"),
          new Meaning("(\\S+) cannot be resolved to a type", "rules.unknown-type"),
          new Meaning("Unknown field (\\S+) on", "rules.unknown-property"),
          new Meaning("(\\S+) cannot be resolved or is not a field", "rules.unknown-property"),
          new Meaning("Method (\\w+) on class", "rules.unknown-call"),
          new Meaning("The method (\\w+)\\(.*?\\) is undefined", "rules.unknown-call"),
          new Meaning("The method (\\w+)\\(.*is not applicable", "rules.wrong-arguments"),
          new Meaning("(_this) cannot be resolved", "rules.bound-call"),
          new Meaning("(\\S+) cannot be resolved", "rules.unknown-variable"),
          new Meaning("Duplicate rule name: (.*)", "rules.repeated"),
          new Meaning("extends an unknown rule (.*)", "rules.no-parent"),
          new Meaning("compatible types.*facts\\.(Distance)", "rules.compare-distance"),
          new Meaning("parse consequence.*?Found +\"(})\"", "rules.unfinished-then"),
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
        return about(meaning.key(), String.valueOf(found.group(1)));
      }
    }
    Matcher condition = IN_CONDITION.matcher(text);
    if (condition.find()) {
      return inCondition(condition.group(2), condition.group(1) != null);
    }
    return Mistake.of(
        "rules.compile", GENERATED.matcher(text).replaceAll("").lines().findFirst().orElse(""));
  }

  /** Drools quotes a whole condition, so the word at fault has to be picked out of it. */
  private Mistake inCondition(String condition, boolean aPropertyIsMissing) {
    List<String> words =
        BARE_WORD.matcher(withoutTexts(condition)).results().map(MatchResult::group).toList();
    for (String word : words) {
      boolean known = Vocabulary.memberNames().contains(word) && constant(word).isEmpty();
      if (!known || (aPropertyIsMissing && words.size() == 1)) {
        return about("rules.unknown-property", word);
      }
    }
    return Mistake.of("rules.unknown-word", condition);
  }

  static String withoutTexts(String expression) {
    return expression.replaceAll("\"(?:[^\"\\\\]++|\\\\.)*+\"", " ");
  }

  private static Optional<String> constant(String word) {
    return Vocabulary.TYPES.stream()
        .filter(type -> type.isEnum() && Vocabulary.members(type).contains(word))
        .map(type -> type.getSimpleName() + "." + word)
        .findFirst();
  }

  private Mistake about(String key, String word) {
    return Mistake.of(key, word).mendedBy(mend(key, word));
  }

  private @Nullable Phrase mend(String key, String word) {
    List<String> forms = Vocabulary.forms(word);
    if (!forms.isEmpty() && List.of("rules.wrong-arguments", "rules.unknown-call").contains(key)) {
      return Phrase.of("mend.forms", forms);
    }
    if (!key.startsWith("rules.unknown-")) {
      return null;
    }
    boolean type = key.equals("rules.unknown-type") || key.equals("rules.unknown-variable");
    if (!type && Vocabulary.memberNames().contains(word)) {
      // A real word, of another fact or else written in a way that does not reach it.
      String mended = constant(word).orElse(text.contains("is not a field") ? word + "()" : "");
      return mended.isEmpty() ? null : Phrase.of("mend.did-you-mean", mended);
    }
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
      case "rules.repeated", "rules.no-parent" -> Optional.empty();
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
    return found.find(from)
        ? Optional.of(new DrlFile(code, List.of()).line(found.start()))
        : Optional.empty();
  }
}
