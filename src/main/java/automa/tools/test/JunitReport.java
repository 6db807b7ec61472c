package automa.tools.test;

import automa.model.Language;
import automa.store.Scenario;
import automa.view.Template;
import automa.view.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One test, as build servers read it. The lines are those of its failure. */
public record JunitReport(String group, String file, String name, List<String> lines) {
  public static String of(List<Verdict> verdicts, Function<Verdict, List<String>> failure) {
    List<JunitReport> tests =
        verdicts.stream()
            .map(each -> of(each.scenario(), each.passed() ? List.of() : failure.apply(each)))
            .toList();
    long failures = verdicts.stream().filter(verdict -> !verdict.passed()).count();
    return Template.fill(
        "junit.xml",
        new Words(Language.EN),
        Map.of("tests", tests, "count", tests.size(), "failures", failures));
  }

  /** Build servers show only what follows a class name's last dot. */
  private static JunitReport of(Scenario test, List<String> failure) {
    return new JunitReport(
        test.file().replaceAll("^.*[/\\\\]|\\.[^.]*$", "").replace('.', '_'),
        test.file(),
        test.table().name().isEmpty() ? "line " + test.line() : test.table().name(),
        failure);
  }

  public String message() {
    return lines.get(lines.size() - 1).strip();
  }
}
