package automa.drools;

import automa.drools.DrlFile.Part;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
      for (Part element : rule.parts(DrlFile.Kind.CONDITION).toList()) {
        String shown = RuleText.even(rule.code(element));
        List<Part> tests = rule.parsed().all(DrlFile.Kind.CONSTRAINT, element).toList();
        if (finely && !tests.isEmpty()) {
          conditions.addAll(constraints(before, rule, element, tests));
        } else {
          String test = finely && element.value().isEmpty() ? shown : "";
          conditions.add(new Condition(before, "", test, shown));
        }
        before += rule.code(element) + "\n";
      }
    }
    conditions.add(new Condition(before, "", "", ""));
    return conditions;
  }

  private static List<Condition> constraints(
      String before, RuleText rule, Part element, List<Part> tests) {
    String subject = element.word(0, 2).isEmpty() ? "$probed" : element.word(0, 2);
    String type = element.word(1, 2);
    String tail = rule.code(element).substring(tests.get(tests.size() - 1).end() - element.start());
    String source = tail.substring(tail.indexOf(')') + 1);
    List<Condition> conditions = new ArrayList<>();
    if (!ALWAYS_THERE.contains(type)) {
      conditions.add(new Condition(before, "", "", RuleText.even(type + "()" + source)));
    }
    List<String> held = new ArrayList<>();
    for (Part part : tests) {
      String test = RuleText.even(rule.code(part));
      if (!BINDING.matcher(test).matches()) {
        String earlier = subject + " : " + type + "(" + String.join(", ", held) + ")" + source;
        String shown = RuleText.even(type + "(" + test + ")" + source);
        conditions.add(new Condition(before + earlier, subject, test, shown));
      }
      held.add(rule.code(part));
    }
    return conditions;
  }

  /** The variables that its test uses and that earlier conditions have given a value. */
  List<String> variables() {
    Set<String> variables = new LinkedHashSet<>(subject.isEmpty() ? List.of() : List.of(subject));
    for (Matcher used = Pattern.compile("\\$\\w+").matcher(test); used.find(); ) {
      if (Pattern.compile(Pattern.quote(used.group()) + "\\s*:").matcher(before).find()) {
        variables.add(used.group());
      }
    }
    return List.copyOf(variables);
  }
}
