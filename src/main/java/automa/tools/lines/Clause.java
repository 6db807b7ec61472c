package automa.tools.lines;

import automa.store.Fields;
import automa.store.Value;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of the pieces that a line is built from. lines.yaml explains its fields. */
record Clause(
    String name,
    Part part,
    String drl,
    String needs,
    List<Parameter> blanks,
    List<Target> targets) {
  /** Where in a rule a clause stands: in a pattern, as a condition of its own, or on the order. */
  enum Part {
    ACTOR,
    TABLE,
    TARGET,
    DETAIL
  }

  static Clause of(Part part, Value entry) {
    Fields fields = entry.fields("drl", "needs", "blanks", "targets");
    String drl = fields.get("drl").text().orElse("");
    String needs = fields.get("needs").text().orElse("");
    List<Parameter> blanks = fields.get("blanks").items(blank -> blank.choice(Parameter.class));
    return new Clause(entry.label(), part, drl, needs, blanks, Target.in(fields));
  }

  boolean is(String other) {
    return name.equals(other);
  }

  String write(String id, List<String> values) {
    return drl.replace("#", id).formatted(values.toArray());
  }

  /** What is in its blanks, if this code is this clause. */
  Optional<List<String>> read(String id, String code) {
    List<String> gaps = blanks.stream().map(blank -> "\\E(" + blank.pattern() + ")\\Q").toList();
    Matcher found = Pattern.compile("\\Q" + write(id, gaps) + "\\E").matcher(code);
    return !drl.isEmpty() && found.matches()
        ? Optional.of(IntStream.rangeClosed(1, gaps.size()).mapToObj(found::group).toList())
        : Optional.empty();
  }
}
