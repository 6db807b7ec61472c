package automa.drools;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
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
  private static final Pattern BINDING = Pattern.compile("\\$?\\w+ ?: ?[\\w.]+");
  private static final Set<String> ALWAYS_THERE = Set.of("Actor", "Settings", "Chi", "AutomaGang");

  /** The conditions of a rule and its parents in order, then one that stands for them all. */
  static List<Condition> of(List<RuleText> lineage, boolean finely) {
    List<Condition> conditions = new ArrayList<>();
    String before = "";
    for (RuleText rule : lineage) {
      for (DrlFile.Part element : rule.parts(DrlFile.Kind.CONDITION).toList()) {
        String shown = RuleText.even(rule.code(element));
        List<DrlFile.Part> tests = rule.parsed().all(DrlFile.Kind.CONSTRAINT, element).toList();
        if (finely && !tests.isEmpty()) {
          conditions.addAll(constraints(before, rule, element, tests));
        } else {
          conditions.add(
              new Condition(before, "", finely && element.value().isEmpty() ? shown : "", shown));
        }
        before += rule.code(element) + "\n";
      }
    }
    conditions.add(new Condition(before, "", "", ""));
    return conditions;
  }

  private static List<Condition> constraints(
      String before, RuleText rule, DrlFile.Part element, List<DrlFile.Part> tests) {
    String subject = element.word(0, 2).isEmpty() ? "$probed" : element.word(0, 2);
    String type = element.word(1, 2);
    String tail = rule.code(element).substring(tests.get(tests.size() - 1).end() - element.start());
    String source = tail.substring(tail.indexOf(')') + 1);
    List<Condition> conditions = new ArrayList<>();
    if (!ALWAYS_THERE.contains(type)) {
      conditions.add(new Condition(before, "", "", RuleText.even(type + "()" + source)));
    }
    List<String> held = new ArrayList<>();
    for (DrlFile.Part part : tests) {
      String test = RuleText.even(rule.code(part));
      if (!BINDING.matcher(test).matches()) {
        conditions.add(
            new Condition(
                before + subject + " : " + type + "(" + String.join(", ", held) + ")" + source,
                subject,
                test,
                RuleText.even(type + "(" + test + ")" + source)));
      }
      held.add(rule.code(part));
    }
    return conditions;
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
                    Pattern.compile(Pattern.quote(variable) + "\\s*:").matcher(before).find());
    return Stream.concat(Stream.of(subject).filter(name -> !name.isEmpty()), bound)
        .distinct()
        .toList();
  }
}
