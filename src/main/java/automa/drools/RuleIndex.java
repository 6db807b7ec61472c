package automa.drools;

import automa.model.Mistake;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds each rule by its name. */
final class RuleIndex {
  private final Map<String, RuleText> byName = new LinkedHashMap<>();

  RuleIndex(List<RuleText> rules) {
    rules.forEach(rule -> byName.putIfAbsent(rule.name(), rule));
  }

  Optional<RuleText> find(String rule) {
    return Optional.ofNullable(byName.get(rule));
  }

  String pack(String rule) {
    return find(rule).map(RuleText::pack).orElse("");
  }

  Mistake blame(String rule, String key, Object... values) {
    return find(rule)
        .map(text -> text.blame(text.part(), key, values))
        .orElseGet(
            () -> Mistake.of(key, Stream.concat(Stream.of(rule), Arrays.stream(values)).toArray()));
  }

  /** The rule that one of Drools' own messages speaks of. */
  Optional<String> namedIn(String message) {
    return byName.keySet().stream()
        .filter(rule -> Stream.of('"', '[').anyMatch(opening -> message.contains(opening + rule)))
        .max(Comparator.comparingInt(String::length));
  }
}
