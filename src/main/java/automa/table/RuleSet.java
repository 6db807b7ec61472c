package automa.table;

import automa.words.Language;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The rules in force, as read at one moment.
 *
 * @param files with replaced and switched-off rules already blanked out
 * @param packs by id
 */
public record RuleSet(
    Settings settings,
    Map<Language, Map<String, String>> messages,
    List<Drl> files,
    Map<String, Pack> packs) {
  /**
   * One file of rules.
   *
   * @param path as the user would look for it
   * @param pack the id of the pack that it is in, or empty
   */
  public record Drl(String path, String text, String pack) {
    public Drl saying(String changed) {
      return new Drl(path, changed, pack);
    }
  }

  /** The names of the packs of one kind. */
  public List<String> names(Pack.Kind kind) {
    return packs.values().stream()
        .filter(pack -> pack.kind() == kind)
        .map(Pack::name)
        .sorted()
        .toList();
  }

  /** Whether a rule takes part while these packs are on. */
  public boolean inForce(String rule, String itsPack, Set<String> on) {
    return (itsPack.isEmpty() || on.contains(itsPack))
        && on.stream()
            .flatMap(id -> Stream.ofNullable(packs.get(id)))
            .noneMatch(pack -> pack.switchOff().contains(rule));
  }
}
