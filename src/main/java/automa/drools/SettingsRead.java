package automa.drools;

import automa.facts.AgendaGroup;
import automa.model.RuleSet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the declared settings that some groups' rules can read, from the parser's parts. */
public final class SettingsRead {
  private SettingsRead() {}

  /**
   * It follows parents, functions and queries. A name that is worked out could be any setting's.
   */
  public static Predicate<String> by(List<RuleSet.Drl> files, AgendaGroup... groups) {
    Map<String, RuleText> callable = new HashMap<>();
    for (RuleSet.Drl file : files) {
      DrlFile parsed = DrlFile.of(file.text());
      for (DrlFile.Kind kind : List.of(DrlFile.Kind.DECLARATION, DrlFile.Kind.QUERY)) {
        parsed
            .all(kind)
            .forEach(part -> callable.put(part.value(), new RuleText(file, parsed, part)));
      }
    }
    List<RuleText> rules = RuleText.in(files);
    Deque<RuleText> reached = new ArrayDeque<>();
    for (AgendaGroup group : groups) {
      rules.stream()
          .filter(rule -> rule.enabled() && rule.group().equals(group.id()))
          .forEach(rule -> reached.addAll(rule.lineage(rules)));
    }
    Set<String> names = new HashSet<>();
    while (!reached.isEmpty()) {
      RuleText code = reached.pop();
      List<String> calls = code.parts(DrlFile.Kind.CALL).map(DrlFile.Part::value).toList();
      List<String> named =
          code.parts(DrlFile.Kind.ARGUMENT)
              .filter(
                  text ->
                      RuleCheck.READERS.contains(text.word(0, 3)) && text.word(1, 3).equals("0"))
              .map(text -> text.word(2, 3))
              .toList();
      if (calls.stream().filter(RuleCheck.READERS::contains).count() > named.size()) {
        return any -> true;
      }
      names.addAll(named);
      calls.forEach(call -> Stream.ofNullable(callable.remove(call)).forEach(reached::add));
    }
    return names::contains;
  }
}
