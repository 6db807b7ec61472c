package automa.drools;

import automa.drools.DrlFile.Kind;
import automa.facts.AgendaGroup;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the declared settings that some groups' rules can read, from the parser's parts. */
public final class SettingsRead {
  private SettingsRead() {}

  /**
   * It follows parents, functions and queries. A name that is worked out could be any setting's.
   */
  public static Predicate<String> by(List<RuleSet.Drl> files, AgendaGroup... groups) {
    List<RuleText> rules = new ArrayList<>();
    for (AgendaGroup group : groups) {
      rules.addAll(RuleText.in(files, group, RuleText::enabled));
    }
    Set<String> names = new HashSet<>();
    for (RuleText code : RuleText.reachedFrom(rules, files, Kind.DECLARATION, Kind.QUERY)) {
      List<String> named =
          code.parts(Kind.ARGUMENT)
              .filter(text -> RuleCheck.READERS.contains(text.word(0, 3)))
              .filter(text -> text.word(1, 3).equals("0"))
              .map(text -> text.word(2, 3))
              .toList();
      if (code.calls().filter(RuleCheck.READERS::contains).count() > named.size()) {
        return any -> true;
      }
      names.addAll(named);
    }
    return names::contains;
  }
}
