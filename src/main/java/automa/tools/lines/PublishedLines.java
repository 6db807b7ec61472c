package automa.tools.lines;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.store.Shipped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which line of the published flow each of our rules belongs to. */
public final class PublishedLines {
  /** Rules from this salience up only prepare their line, or finish it. */
  private static final int EARLY = 900;

  private static final Pattern FILE =
      Pattern.compile("flow/(?:(\\d[ab]?)-(?!no-)(\\w))[\\w-]*\\.drl$");
  private static final Map<String, RuleText> RULES = new HashMap<>();

  static {
    RuleText.in(Shipped.ruleSet().files()).forEach(rule -> RULES.put(rule.name(), rule));
  }

  private PublishedLines() {}

  /** Such as 3 or 6a, R for the rally and T for traits; empty for any other rule. */
  static String number(RuleText rule) {
    RuleText ours = RULES.get(rule.name());
    Matcher file = FILE.matcher(ours == null ? "" : ours.file().replace('\\', '/'));
    if (!rule.group().equals(AgendaGroup.STEP.id()) || !file.find()) {
      return "";
    }
    return file.group(1).equals("0") ? file.group(2).toUpperCase(Locale.ROOT) : file.group(1);
  }

  /** It is tried early, and so does not say where its line stands. */
  public static boolean isEarly(RuleText rule) {
    RuleText ours = RULES.get(rule.name());
    return ours != null
        && !number(rule).isEmpty()
        && ours.salience() >= EARLY
        && rule.salience() >= EARLY;
  }

  /**
   * Rules, highest first, as a player counts them: those of one line that follow one another are
   * one.
   */
  static List<List<RuleText>> rows(List<RuleText> rules) {
    List<List<RuleText>> rows = new ArrayList<>();
    String last = "";
    for (RuleText rule : rules.stream().filter(each -> !isEarly(each)).toList()) {
      if (last.isEmpty() || !last.equals(number(rule))) {
        rows.add(new ArrayList<>());
      }
      rows.get(rows.size() - 1).add(rule);
      last = number(rule);
    }
    for (RuleText early : rules.stream().filter(PublishedLines::isEarly).toList()) {
      rows.stream()
          .filter(row -> number(row.get(0)).equals(number(early)))
          .findFirst()
          .ifPresentOrElse(
              row -> row.add(early), () -> rows.add(0, new ArrayList<>(List.of(early))));
    }
    return rows;
  }
}
