package automa.tools.lines;

import automa.store.Fields;
import automa.store.Mistakes;
import automa.store.Shipped;
import automa.store.Value;
import automa.store.YamlParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The steps and clauses that a line is built from, as lines.yaml lists them. */
record Catalogue(List<LineStep> steps, List<Clause> clauses) {
  private static final String FILE = "lines.yaml";
  static final Catalogue SHIPPED = read();

  private static Catalogue read() {
    Mistakes mistakes = new Mistakes(FILE);
    Fields file =
        YamlParser.document(FILE, Shipped.text(FILE), mistakes).fields("steps", "clauses");
    List<LineStep> steps = file.get("steps").entries().stream().map(LineStep::of).toList();
    List<Clause> clauses = new ArrayList<>();
    for (Value part : file.get("clauses").entries()) {
      Clause.Part place = Clause.Part.valueOf(part.label().toUpperCase(Locale.ROOT));
      part.entries().forEach(entry -> clauses.add(Clause.of(place, entry)));
    }
    mistakes.refuseIfAny();
    return new Catalogue(steps, List.copyOf(clauses));
  }

  List<LineStep> steps(Target target) {
    return steps.stream().filter(step -> step.targets().contains(target)).toList();
  }

  List<Clause> clauses(Target target) {
    return clauses.stream().filter(clause -> clause.targets().contains(target)).toList();
  }

  Clause clause(String name) {
    return clauses.stream().filter(clause -> clause.is(name)).findFirst().orElseThrow();
  }
}
