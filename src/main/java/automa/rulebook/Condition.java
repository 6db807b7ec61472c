package automa.rulebook;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One thing that a rule tests.
 *
 * @param before conditions that match exactly when all the rule's earlier ones hold
 * @param subject the variable that holds the fact being tested, or empty
 * @param test its own text
 * @param shown its text with the fact that it is about
 */
record Condition(String before, String subject, String test, String shown) {
  private static final Pattern FACT =
      Pattern.compile("(?:(\\$?\\w+) ?: ?)?([A-Z][\\w.]*) ?\\(_*\\)( from .*)?");
  private static final Pattern BINDING = Pattern.compile("\\$?\\w+ ?: ?[\\w.]+");
  private static final Pattern RUNS_ON =
      Pattern.compile(".*(?:[:|&]|(?<![\\w$.])(?:not|exists|from|or|and))");
  private static final Pattern CARRIES_ON = Pattern.compile("(?:[:.|&]|(?:from|or|and)\\b).*");
  private static final Set<String> ALWAYS_THERE = Set.of("Actor", "Settings", "Chi", "AutomaGang");

  /** A rule's conditions in order, then one with no test that stands for them all. */
  static List<Condition> of(String when, boolean finely) {
    List<Condition> conditions = new ArrayList<>();
    String before = "";
    for (String element : elements(when)) {
      Matcher fact = FACT.matcher(outline(element));
      if (finely && fact.matches()) {
        conditions.addAll(constraints(before, element, fact));
      } else {
        conditions.add(new Condition(before, "", finely ? element : "", element));
      }
      before += element + "\n";
    }
    conditions.add(new Condition(before, "", "", ""));
    return conditions;
  }

  private static List<Condition> constraints(String before, String element, Matcher fact) {
    String subject = requireNonNullElse(fact.group(1), "$probed");
    String type = fact.group(2);
    int close = fact.group().indexOf(')');
    String source = element.substring(close + 1);
    List<Condition> conditions = new ArrayList<>();
    if (!ALWAYS_THERE.contains(type)) {
      conditions.add(new Condition(before, "", "", type + "()" + source));
    }
    List<String> held = new ArrayList<>();
    for (String test : split(element.substring(element.indexOf('(') + 1, close), ',')) {
      if (!BINDING.matcher(test).matches()) {
        conditions.add(
            new Condition(
                before + subject + " : " + type + "(" + String.join(", ", held) + ")" + source,
                subject,
                test,
                type + "(" + test + ")" + source));
      }
      held.add(test);
    }
    return conditions;
  }

  private static List<String> elements(String when) {
    List<String> elements = new ArrayList<>();
    for (String word : split(when, ' ')) {
      String last = elements.isEmpty() ? "" : elements.get(elements.size() - 1);
      boolean opensItsBrackets = word.startsWith("(") && !last.isEmpty() && !last.endsWith(")");
      if (opensItsBrackets
          || RUNS_ON.matcher(last).matches()
          || (!last.isEmpty() && CARRIES_ON.matcher(word).matches())) {
        elements.set(elements.size() - 1, last + " " + word);
      } else {
        elements.add(word);
      }
    }
    return elements;
  }

  private static List<String> split(String text, char separator) {
    String outline = outline(text) + separator;
    List<String> parts = new ArrayList<>();
    for (int start = 0, end; (end = outline.indexOf(separator, start)) >= 0; start = end + 1) {
      parts.add(text.substring(start, end).strip());
    }
    parts.removeIf(String::isEmpty);
    return parts;
  }

  /** The text with all that is in brackets or quotes hidden. */
  private static String outline(String text) {
    String code = RuleIndex.code(text, false);
    StringBuilder outline = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      depth -= code.charAt(i) == ')' ? 1 : 0;
      outline.append(depth > 0 || code.charAt(i) != text.charAt(i) ? '_' : code.charAt(i));
      depth += code.charAt(i) == '(' ? 1 : 0;
    }
    return outline.toString();
  }

  /** The variables that its test uses and that earlier conditions have given a value. */
  List<String> variables() {
    Stream<String> bound =
        Pattern.compile("\\$\\w+")
            .matcher(test)
            .results()
            .map(MatchResult::group)
            .filter(
                variable ->
                    Pattern.compile(Pattern.quote(variable) + " ?:").matcher(before).find());
    return Stream.concat(Stream.of(subject).filter(name -> !name.isEmpty()), bound)
        .distinct()
        .toList();
  }
}
