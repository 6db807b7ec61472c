package automa.view;

import static java.util.stream.Collectors.joining;

import automa.engine.Why;
import automa.facts.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Why a step was chosen, and why the lines above it were not. */
public final class WhyText {
  private WhyText() {}

  public static List<String> of(Why why, Words words) {
    List<String> lines = new ArrayList<>();
    Rules.Rule chosen = why.chosen();
    if (chosen != null) {
      lines.add(words.say("why.chosen", chosen.name(), chosen.place()));
    }
    why.rolls().forEach(roll -> lines.add(words.say(ChangeView.die(roll))));
    for (Rules.Miss miss : why.passedOver()) {
      lines.add(words.say("why.passed-over", miss.rule().name(), miss.rule().place()));
      String saw = miss.saw().stream().map(words::say).collect(joining("; "));
      String barred = miss.condition().replaceFirst("^not\\b ?", "");
      String bare = barred.equals(miss.condition()) ? "why.failed" : "why.barred";
      String key = saw.isEmpty() ? bare : "why.failed-on";
      lines.add("    " + words.say(key, saw.isEmpty() ? barred : miss.condition(), saw));
    }
    return lines;
  }

  public static Map<String, Object> tree(Why why, Words words) {
    Map<String, Object> json = why.chosen() == null ? new LinkedHashMap<>() : rule(why.chosen());
    List<Object> misses = new ArrayList<>();
    for (Rules.Miss miss : why.passedOver()) {
      Map<String, Object> entry = rule(miss.rule());
      entry.put("condition", miss.condition());
      entry.put("saw", miss.saw().stream().map(words::say).toList());
      misses.add(entry);
    }
    json.put("passedOver", misses);
    if (!why.rolls().isEmpty()) {
      json.put("rolls", why.rolls().stream().map(roll -> words.say(ChangeView.die(roll))).toList());
    }
    return json;
  }

  private static Map<String, Object> rule(Rules.Rule rule) {
    return new LinkedHashMap<>(
        new TreeMap<String, Object>(
            Map.of("rule", rule.name(), "file", rule.file(), "line", rule.line())));
  }
}
