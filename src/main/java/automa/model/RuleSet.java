package automa.model;

import automa.words.Language;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  public boolean inForce(String rule, String itsPack, boolean ordersSteps, Set<String> on) {
    return (itsPack.isEmpty() || on.contains(itsPack))
        && packs(on).allMatch(pack -> pack.admits(rule, itsPack, ordersSteps));
  }

  public boolean needsMap(Collection<String> ids) {
    return packs(ids).anyMatch(pack -> pack.manifest().needsMap());
  }

  /** What a character remembers on this table; with null, what the automa gang does. */
  public Map<String, Slot> slots(Table table, @Nullable Figure owner) {
    return slots(table.packs(owner), owner == null ? Manifest::gangMemory : Manifest::memory);
  }

  public Map<String, Slot> slots(Collection<String> ids, Function<Manifest, List<Slot>> whose) {
    Map<String, Slot> slots = new LinkedHashMap<>();
    packs(ids)
        .forEach(
            pack ->
                whose.apply(pack.manifest()).forEach(slot -> slots.putIfAbsent(slot.key(), slot)));
    return slots;
  }

  /** The events of these packs, each with whether it is about one character. */
  public Map<String, Boolean> events(Collection<String> ids) {
    Map<String, Boolean> events = new LinkedHashMap<>();
    packs(ids).forEach(pack -> events.putAll(pack.manifest().events()));
    return events;
  }

  /** The kinds of objective that any pack declares. */
  public Map<String, Objective.Target> objectives() {
    Map<String, Objective.Target> kinds = new LinkedHashMap<>();
    packs.values().forEach(pack -> kinds.putAll(pack.manifest().objectives()));
    return kinds;
  }

  private Stream<Pack> packs(Collection<String> ids) {
    return ids.stream().map(packs::get).filter(Objects::nonNull);
  }
}
