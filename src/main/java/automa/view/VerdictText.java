package automa.view;

import automa.facts.Verbs;
import automa.files.Scenario;
import automa.plan.Step;
import automa.workshop.Verdict;
import java.util.ArrayList;
import java.util.List;

/** A failed scenario, with the expected and actual lists side by side. */
public final class VerdictText {
  private VerdictText() {}

  public static List<String> of(Verdict verdict, Words words) {
    Scenario scenario = verdict.scenario();
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say("test.failed", scenario.file() + ":" + scenario.line(), scenario.table().name()));
    verdict.lists().forEach(list -> sideBySide(list, words, lines));
    verdict.others().forEach(other -> lines.add("  " + words.say(other)));
    return lines;
  }

  private static void sideBySide(Verdict.WrongList list, Words words, List<String> lines) {
    List<String> left = new ArrayList<>(List.of(words.say("test.expected")));
    list.expected().forEach(step -> left.add(Words.plain(step)));
    List<String> right = new ArrayList<>(List.of(words.say("test.actual")));
    list.actual().forEach(step -> right.add(Words.plain(brief(step))));
    int column = left.stream().mapToInt(PlanText::width).max().orElseThrow() + 4;
    lines.add("  " + Words.plain(list.character()));
    for (int row = 0; row < Math.max(left.size(), right.size()); row++) {
      String expected = row < left.size() ? left.get(row) : "-";
      lines.add(
          (row == list.firstDifference() + 1 ? "  > " : "    ")
              + expected
              + " ".repeat(column - PlanText.width(expected))
              + (row < right.size() ? right.get(row) : "-"));
    }
    int at = list.firstDifference();
    lines.add(
        "    "
            + (at < list.actual().size()
                ? words.say("test.chosen-by", at + 1, list.actual().get(at).rule())
                : words.say("test.list-ended", at + 1)));
  }

  /** A step as an expectation would have it. */
  static String brief(Step step) {
    String targets = step.targets().isEmpty() ? "" : " " + String.join(", ", step.targets());
    return step.verb()
        + targets
        + (Verbs.isAttack(step.verb()) || step.actions() > 1 ? " x" + step.actions() : "");
  }
}
