package automa.tools.test;

import automa.facts.Rules;
import automa.model.Phrase;
import automa.store.Scenario;
import automa.view.PlanText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
    if (verdict.asked() != null) {
      lines.add("  " + words.say("correction.asks", verdict.asked().text()));
    }
    return lines;
  }

  private static void sideBySide(Verdict.WrongList list, Words words, List<String> lines) {
    List<String> left = new ArrayList<>(List.of(words.say("test.expected")));
    list.expected().forEach(step -> left.add(Words.plain(step)));
    List<String> right = new ArrayList<>(List.of(words.say("test.actual")));
    list.actual().forEach(step -> right.add(Words.plain(step.brief())));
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
    Phrase why =
        at < list.actual().size()
            ? Phrase.of("test.chosen-by", at + 1, list.actual().get(at).rule())
            : Phrase.of("test.list-ended", at + 1);
    lines.add("    " + words.say(why));
  }

  /** Each rule, with the number of decisions that it had a hand in. */
  public static List<String> coverage(List<Rules.Rule> rules, List<Verdict> verdicts, Words words) {
    Map<String, Integer> fired = new HashMap<>();
    for (Verdict verdict : verdicts) {
      verdict.fired().forEach((rule, times) -> fired.merge(rule, times, Integer::sum));
    }
    List<String> lines = new ArrayList<>();
    for (Rules.Rule rule : rules) {
      int times = fired.getOrDefault(rule.name(), 0);
      lines.add(
          Words.plain(
              String.format(Locale.ROOT, "%6d  %s  (%s)", times, rule.name(), rule.place())));
    }
    long used = rules.stream().filter(rule -> fired.containsKey(rule.name())).count();
    lines.add(words.say("test.coverage", used, rules.size()));
    return lines;
  }
}
