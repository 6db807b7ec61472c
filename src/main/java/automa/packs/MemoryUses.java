package automa.packs;

import automa.model.Manifest;
import automa.model.RuleSet;
import automa.rulebook.RuleText;
import automa.words.Mistake;
import automa.words.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds the memory keys that rules misspell, even in a rule that has never fired. */
final class MemoryUses {
  private static final Pattern USE =
      Pattern.compile(
          "(?:\\bmemory(?:\\(\\))?\\.\\w+\\(|\\.remembering\\(|\\.remember\\([$\\w]+,)\\s*\"([^\"\\n]*)\"");

  private MemoryUses() {}

  static List<Mistake> unknown(RuleSet rules) {
    Set<String> keys =
        new TreeSet<>(rules.slots(rules.packs().keySet(), Manifest::memory).keySet());
    keys.addAll(rules.slots(rules.packs().keySet(), Manifest::gangMemory).keySet());
    List<Mistake> mistakes = new ArrayList<>();
    for (RuleSet.Drl file : rules.files()) {
      String code = file.text().contains("mem") ? RuleText.withoutComments(file.text()) : "";
      USE.matcher(code)
          .results()
          .filter(use -> !keys.contains(use.group(1)))
          .forEach(
              use ->
                  mistakes.add(
                      Mistake.at(
                              file.path(),
                              (int) code.substring(0, use.end()).lines().count(),
                              "memory.undeclared",
                              use.group(1))
                          .mendedBy(Names.mend(use.group(1), keys))
                          .quoting(file.text())));
    }
    return mistakes;
  }
}
