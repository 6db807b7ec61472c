package automa.model;

import automa.words.Language;
import automa.words.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules in force, as read at one moment.
 *
 * @param game what game.yaml declares, which counts on every table
 * @param files with replaced and switched-off rules already blanked out
 * @param packs by id
 * @param rollsDice some rule has a die of its own
 * @param written the files with the switched-off rules still in them
 */
public record RuleSet(
    Settings settings,
    Manifest game,
    Map<Language, Map<String, String>> messages,
    List<Drl> files,
    Map<String, Pack> packs,
    boolean rollsDice,
    List<Drl> written,
    Assumptions assumptions) {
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

  public RuleSet with(List<Drl> other) {
    return with(other, packs);
  }

  public RuleSet with(List<Drl> other, Map<String, Pack> theirPacks) {
    return new RuleSet(
        settings, game, messages, other, theirPacks, rollsDice, written, assumptions);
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
    return manifests(ids).anyMatch(Manifest::needsMap);
  }

  /** What a character remembers on this table; with null, what the automa gang does. */
  public Map<String, Slot> slots(Table table, @Nullable Figure owner) {
    return slots(table.packs(owner), owner == null ? Manifest::gangMemory : Manifest::memory);
  }

  public Map<String, Slot> slots(Collection<String> ids, Function<Manifest, List<Slot>> whose) {
    Map<String, Slot> slots = new LinkedHashMap<>();
    manifests(ids)
        .flatMap(manifest -> whose.apply(manifest).stream())
        .forEach(slot -> slots.putIfAbsent(slot.key(), slot));
    return slots;
  }

  /** The things of one kind that count with these packs on. A pack's outranks the game's. */
  public <T> Map<String, T> declared(
      Collection<String> ids, Function<Manifest, Map<String, T>> kind) {
    Map<String, T> all = new LinkedHashMap<>();
    manifests(ids).forEach(manifest -> all.putAll(kind.apply(manifest)));
    return all;
  }

  /** The same, and beneath them those that only a pack which is off declares. */
  public <T> Map<String, T> known(Collection<String> on, Function<Manifest, Map<String, T>> kind) {
    Map<String, T> all = declared(packs.keySet(), kind);
    all.putAll(declared(on, kind));
    return all;
  }

  /** One of those, found without listing them all. */
  public <T> @Nullable T known(
      Collection<String> on, Function<Manifest, Map<String, T>> kind, String name) {
    T found = kind.apply(game).get(name);
    for (String id : on) {
      Pack pack = packs.get(id);
      found = pack == null ? found : kind.apply(pack.manifest()).getOrDefault(name, found);
    }
    return found != null ? found : known(on, kind).get(name);
  }

  /** The states that a character can have. One with a counter needs that in its memory. */
  public Map<String, State> states(Table table, Figure figure) {
    Map<String, State> states = known(table.packs(), Manifest::states);
    states
        .values()
        .removeIf(
            state ->
                !state.counter().isEmpty() && !slots(table, figure).containsKey(state.counter()));
    return states;
  }

  /** The declared states that a character has, each with its turns left. */
  public Map<String, Integer> statesOn(Table table, Figure figure) {
    Map<String, Integer> had = new LinkedHashMap<>();
    states(table, figure)
        .forEach(
            (name, state) -> had.compute(name, (unused, none) -> state.turnsLeft(table, figure)));
    return had;
  }

  /** Gives or clears a state, built in or declared; empty if the character cannot have it. */
  public Optional<Change> change(Table table, Figure figure, String name, boolean on) {
    return State.builtIn(name)
        .<Change>map(mark -> new Change.SetMark(figure.name(), mark, on))
        .or(
            () ->
                Optional.ofNullable(states(table, figure).get(name))
                    .map(state -> state.on(figure.name(), on ? state.turns() : null)));
  }

  /** The names that a rule can give, clear and read. */
  public List<String> stateNames() {
    return Stream.concat(
            known(List.of(), Manifest::states).keySet().stream(),
            State.BUILT_IN.stream().map(Names::word))
        .toList();
  }

  private Stream<Manifest> manifests(Collection<String> ids) {
    return Stream.concat(Stream.of(game), packs(ids).map(Pack::manifest));
  }

  private Stream<Pack> packs(Collection<String> ids) {
    return ids.stream().map(packs::get).filter(Objects::nonNull);
  }
}
