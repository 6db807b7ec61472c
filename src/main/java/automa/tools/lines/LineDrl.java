package automa.tools.lines;

import static java.util.stream.Collectors.joining;

import automa.drools.RuleText;
import automa.facts.Verbs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a line as DRL, and knows such DRL again. */
public final class LineDrl {
  private static final String INDENT = "    ";
  private static final Pattern ID = Pattern.compile("\\.because\\(\"reason\\.([a-z0-9-]+)\"\\);");
  private static final Pattern BOUND = Pattern.compile("(\\$me|\\$target) : (\\w+)\\((.*)\\)");
  private static final Pattern COMMA = Pattern.compile(", (?![^()]*\\))");

  private LineDrl() {}

  public static String write(Line line) {
    LineStep step = line.step();
    List<String> conditions = new ArrayList<>(step.conditions.lines().toList());
    conditions.add("$me : Actor(" + tests(actorGuards(step), code(line, Clause.Part.ACTOR)) + ")");
    code(line, Clause.Part.TABLE).stream()
        .map(code -> code.equals(once(step, line.id())) ? notDone(step) : code)
        .forEach(conditions::add);
    conditions.addAll(impliedBy(line));
    if (line.target() != Target.NONE) {
      conditions.add(
          "$target : "
              + line.target().fact
              + "("
              + tests(
                  step.target,
                  code(line, Clause.Part.TARGET, Clause.Part.CHARACTER, Clause.Part.FEATURE))
              + ")");
    }
    List<String> chain = new ArrayList<>(List.of("orders." + step.order.replace("#", line.id())));
    chain.addAll(code(line, Clause.Part.DETAIL, Clause.Part.EFFECT));
    chain.add(".because(\"" + line.reasonKey() + "\");");
    return String.join(
        "\n",
        "rule \"" + line.name() + '"',
        INDENT + "salience " + line.salience(),
        "when",
        INDENT + String.join("\n" + INDENT, conditions),
        "then",
        INDENT + String.join("\n" + INDENT + INDENT, chain),
        "end\n");
  }

  /** A rallied extra may only attack. */
  private static String actorGuards(LineStep step) {
    return "actionsLeft > 0"
        + (Verbs.isAttack(step.verb("")) ? "" : ", !rallied")
        + (step.actor.isEmpty() ? "" : ", " + step.actor);
  }

  /** A price must be there to pay, and a free step that could be repeated would never end. */
  private static List<String> impliedBy(Line line) {
    String once = once(line.step(), line.id());
    List<String> implied = new ArrayList<>();
    List<Line.Filled> details = line.in(Clause.Part.DETAIL);
    details.stream()
        .filter(each -> each.clause() == Clause.PAYS)
        .forEach(each -> implied.add(Clause.CHI_AT_LEAST.drl("", each.values())));
    details.stream()
        .map(Line.Filled::clause)
        .filter(
            each ->
                each == Clause.ONCE
                    || (each == Clause.FREE && !line.step().conditions.contains(once)))
        .forEach(each -> implied.add(once));
    return implied;
  }

  /** It tests the same as "once an activation", so only its spelling tells which was chosen. */
  private static String notDone(LineStep step) {
    return "not Done(verb in (\"" + step.verb("") + "\"))";
  }

  private static String once(LineStep step, String id) {
    return Clause.NOT_DONE.drl("", List.of(step.verb(id)));
  }

  private static List<String> code(Line line, Clause.Part... parts) {
    return line.in(parts).stream()
        .map(each -> each.clause().drl(line.id(), each.values()))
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
    return !id.find()
        ? Optional.empty()
        : Stream.of(LineStep.values())
            .filter(step -> text.contains("orders." + step.order.replace("#", id.group(1)) + "\n"))
            .map(step -> guess(rule, id.group(1), step))
            .filter(line -> line.step().takes(line.target()) && write(line).equals(text))
            .findFirst();
  }

  /** It passes over whatever it does not know; writing the result shows whether that was all. */
  private static Line guess(RuleText rule, String id, LineStep step) {
    List<String> rows = rule.text().lines().map(String::strip).toList();
    Line bare =
        new Line(
            id,
            rule.name(),
            rule.salience(),
            Target.NONE,
            step,
            clauses(id, rows, Clause.Part.DETAIL, Clause.Part.EFFECT));
    List<String> rest = new ArrayList<>(rows);
    step.conditions.lines().forEach(rest::remove);
    for (String implied : impliedBy(bare)) {
      if (rest.contains(implied)) {
        rest.remove(rest.lastIndexOf(implied));
      }
    }
    List<Line.Filled> all = new ArrayList<>();
    Target target = Target.NONE;
    for (String row : rest) {
      Matcher bound = BOUND.matcher(row);
      if (row.equals(once(step, id))) {
        all.add(new Line.Filled(Clause.ONCE, List.of()));
      } else if (row.equals(notDone(step))) {
        all.add(new Line.Filled(Clause.NOT_DONE, List.of(step.verb(id))));
      } else if (!bound.matches()) {
        all.addAll(clauses(id, List.of(row), Clause.Part.TABLE));
      } else if (bound.group(1).equals("$me")) {
        all.addAll(clauses(id, chosen(bound.group(3), actorGuards(step)), Clause.Part.ACTOR));
      } else {
        target =
            Stream.of(Target.values())
                .filter(kind -> kind.fact.equals(bound.group(2)))
                .findFirst()
                .orElse(Target.NONE);
        all.addAll(
            clauses(
                id,
                chosen(bound.group(3), step.target),
                Clause.Part.TARGET,
                Clause.Part.CHARACTER,
                Clause.Part.FEATURE));
      }
    }
    all.addAll(bare.clauses());
    return new Line(id, rule.name(), rule.salience(), target, step, all);
  }

  private static List<String> chosen(String tests, String guards) {
    return split(tests).stream().skip(split(guards).size()).toList();
  }

  private static List<Line.Filled> clauses(String id, List<String> codes, Clause.Part... parts) {
    return codes.stream()
        .flatMap(
            code ->
                Stream.of(Clause.values())
                    .filter(clause -> List.of(parts).contains(clause.part()))
                    .flatMap(
                        clause ->
                            clause
                                .read(id, code)
                                .map(values -> new Line.Filled(clause, values))
                                .stream()))
        .toList();
  }
}
