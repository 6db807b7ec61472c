package automa.tools.lines;

import static java.util.stream.Collectors.joining;

import automa.drools.RuleText;
import automa.facts.Verbs;
import automa.tools.lines.Clause.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a line as DRL, and knows such DRL again. */
public final class LineDrl {

  private static final Pattern ID =
      Pattern.compile("\\.because\\(\"reason\\.([" + Line.LETTERS + "-]+)\"\\);");
  private static final Pattern BOUND = Pattern.compile("(\\$me|\\$target) : (\\w+)\\((.*)\\)");
  private static final Pattern COMMA = Pattern.compile(", (?![^()]*\\))");

  private LineDrl() {}

  public static String write(Line line) {
    LineStep step = line.step();
    List<String> conditions = new ArrayList<>(step.when());
    conditions.add("$me : Actor(" + tests(actorGuards(step), code(line, Part.ACTOR)) + ")");
    for (String code : code(line, Part.TABLE)) {
      conditions.add(code.equals(once(step, line.id())) ? notDone(step) : code);
    }
    conditions.addAll(impliedBy(line.in(Part.DETAIL), step, line.id()));
    if (line.target() != Target.NONE) {
      String tests = tests(step.target(), code(line, Part.TARGET));
      conditions.add("$target : " + line.target().fact + "(" + tests + ")");
    }
    List<String> chain = new ArrayList<>(List.of(step.write(line.id())));
    chain.addAll(code(line, Part.DETAIL));
    chain.add(".because(\"" + line.reasonKey() + "\");");
    String when = String.join("\n    ", conditions);
    String then = String.join("\n        ", chain);
    return "rule \"%s\"\n    salience %s\nwhen\n    %s\nthen\n    %s\nend\n"
        .formatted(line.name(), line.salience(), when, then);
  }

  /** A rallied extra may only attack. */
  private static String actorGuards(LineStep step) {
    return "actionsLeft > 0"
        + (Verbs.isAttack(step.verb("")) ? "" : ", !rallied")
        + (step.actor().isEmpty() ? "" : ", " + step.actor());
  }

  /** A price must be there to pay, and a free step that could be repeated would never end. */
  private static List<String> impliedBy(List<Line.Filled> details, LineStep step, String id) {
    String once = once(step, id);
    List<String> implied = new ArrayList<>();
    for (Line.Filled each : details) {
      if (!each.clause().needs().isEmpty()) {
        implied.add(each.clause().needs().formatted(each.values().toArray()));
      }
    }
    for (Line.Filled each : details) {
      if (each.clause().is("once") || (each.clause().is("free") && !step.when().contains(once))) {
        implied.add(once);
      }
    }
    return implied;
  }

  /** It tests the same as "once an activation", so only its spelling tells which was chosen. */
  private static String notDone(LineStep step) {
    return "not Done(verb in (\"" + step.verb("") + "\"))";
  }

  private static String once(LineStep step, String id) {
    return Catalogue.SHIPPED.clause("not-done").write(id, List.of(step.verb(id)));
  }

  private static List<String> code(Line line, Part part) {
    return line.in(part).stream()
        .map(each -> each.clause().write(line.id(), each.values()))
        .filter(code -> !code.isEmpty())
        .toList();
  }

  /** A chosen test is written even where it repeats a guard, or it could not be read back. */
  private static String tests(String guards, List<String> chosen) {
    return Stream.concat(split(guards).stream(), chosen.stream()).collect(joining(", "));
  }

  private static List<String> split(String tests) {
    return COMMA.splitAsStream(tests).filter(test -> !test.isEmpty()).toList();
  }

  /** The line that would be written just as this rule is, if there is one. */
  public static Optional<Line> read(RuleText rule) {
    String text = rule.text().replace("\r\n", "\n") + "\n";
    Matcher id = ID.matcher(text);
    if (!id.find()) {
      return Optional.empty();
    }
    return Catalogue.SHIPPED.steps().stream()
        .filter(step -> text.contains(step.write(id.group(1)) + "\n"))
        .map(step -> guess(rule, id.group(1), step))
        .filter(line -> line.step().targets().contains(line.target()) && write(line).equals(text))
        .findFirst();
  }

  /** It passes over whatever it does not know; writing the result shows whether that was all. */
  private static Line guess(RuleText rule, String id, LineStep step) {
    List<String> rows = new ArrayList<>(rule.text().lines().map(String::strip).toList());
    List<Line.Filled> details = clauses(id, rows, Part.DETAIL);
    step.when().forEach(rows::remove);
    for (String implied : impliedBy(details, step, id)) {
      if (rows.contains(implied)) {
        rows.remove(rows.lastIndexOf(implied));
      }
    }
    List<Line.Filled> all = new ArrayList<>();
    Target target = Target.NONE;
    for (String row : rows) {
      Matcher bound = BOUND.matcher(row);
      if (row.equals(once(step, id))) {
        all.add(new Line.Filled(Catalogue.SHIPPED.clause("once"), List.of()));
      } else if (row.equals(notDone(step))) {
        all.add(new Line.Filled(Catalogue.SHIPPED.clause("not-done"), List.of(step.verb(id))));
      } else if (!bound.matches()) {
        all.addAll(clauses(id, List.of(row), Part.TABLE));
      } else if (bound.group(1).equals("$me")) {
        all.addAll(clauses(id, chosen(bound.group(3), actorGuards(step)), Part.ACTOR));
      } else {
        for (Target kind : Target.values()) {
          target = kind.fact.equals(bound.group(2)) ? kind : target;
        }
        all.addAll(clauses(id, chosen(bound.group(3), step.target()), Part.TARGET));
      }
    }
    all.addAll(details);
    return new Line(id, rule.name(), rule.salience(), target, step, all);
  }

  private static List<String> chosen(String tests, String guards) {
    return split(tests).stream().skip(split(guards).size()).toList();
  }

  private static List<Line.Filled> clauses(String id, List<String> codes, Part part) {
    List<Line.Filled> found = new ArrayList<>();
    for (String code : codes) {
      for (Clause clause : Catalogue.SHIPPED.clauses()) {
        if (clause.part() == part) {
          clause.read(id, code).ifPresent(values -> found.add(new Line.Filled(clause, values)));
        }
      }
    }
    return found;
  }
}
