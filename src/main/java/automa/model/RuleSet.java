package automa.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.Comparator;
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
 * @param builtIn the settings that game.yaml must give, by key
 * @param game what game.yaml declares, which counts on every table
 * @param files with replaced and switched-off rules already blanked out
 * @param packs by id
 * @param rollsDice some rule has a die of its own
 * @param locations by name
 * @param written the files with the switched-off rules still in them
 */
@RecordBuilder
public record RuleSet(
    Settings settings,
    Map<String, Setting> builtIn,
    Manifest game,
    Map<Language, Map<String, String>> messages,
    List<Drl> files,
    Map<String, Pack> packs,
    boolean rollsDice,
    List<Drl> written,
    Map<String, LocationFile> locations)
    implements RuleSetBuilder.With {
  /** A location as it is written. It is read only when it is wanted. */
  public record LocationFile(String path, String text) {}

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
    return manifests(ids).anyMatch(Manifest::needsMap);
  }

  /** What a piece remembers on this table; with null, what the automa gang does. */
  public Map<String, Field<?>> memory(Table table, @Nullable Piece owner) {
    return declared(table.packs(owner), owner == null ? Manifest::gangMemory : Manifest::memory);
  }

  public Map<String, Field<?>> settingFields(Collection<String> on) {
    Map<String, Field<?>> fields = new LinkedHashMap<>();
    known(on, Manifest::settings).forEach((key, setting) -> fields.put(key, setting.field()));
    return fields;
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

  /** A state, declared or else built in, by its word or by the key that it is stored under. */
  public @Nullable State state(Table table, String name) {
    State declared =
        State.BUILT_IN.contains(name) ? null : known(table.packs(), Manifest::states, name);
    return declared != null
        ? declared
        : State.builtIn(State.word(name)).map(key -> new State(key, 0, false, "")).orElse(null);
  }

  /** Whether a state, by its word, is one of the places other than in play. */
  public boolean isAbsence(String name) {
    State state = state(Table.EMPTY, name);
    return state != null && State.ABSENT.contains(state.name());
  }

  /** The same, if the piece can have it. One with a counter needs that memory. */
  public Optional<State> state(Table table, Piece piece, String name) {
    return Optional.ofNullable(state(table, name))
        .filter(
            state ->
                state.counter().isEmpty() || memory(table, piece).containsKey(state.counter()));
  }

  /** The declared states that a piece can have. */
  public List<State> states(Table table, Piece piece) {
    return known(table.packs(), Manifest::states).keySet().stream()
        .flatMap(name -> state(table, piece, name).stream())
        .toList();
  }

  /** The declared states that a piece has, each with its turns left. */
  public Map<String, Integer> statesOn(Table table, Piece piece) {
    Map<String, Integer> had = new LinkedHashMap<>();
    states(table, piece)
        .forEach(state -> had.compute(state.name(), (unused, none) -> state.turnsLeft(piece)));
    return had;
  }

  /** Gives or clears a state; empty if the piece cannot have it. */
  public Optional<Change> change(Table table, Piece piece, String name, boolean on) {
    return state(table, piece, name)
        .map(state -> state.on(piece.name(), on ? state.turns() : null));
  }

  /** The names that a rule can give, clear and read. */
  public List<String> stateNames() {
    return Stream.concat(
            known(List.of(), Manifest::states).keySet().stream(),
            State.BUILT_IN.stream().map(State::word))
        .distinct()
        .toList();
  }

  /** What a fight can come to with these packs on. The shipped effects come first. */
  public List<String> effects(Collection<String> on) {
    Map<String, Boolean> effects = declared(on, Manifest::effects);
    return effects.keySet().stream()
        .filter(effects::get)
        .sorted(
            Comparator.comparing(
                name -> Effect.named(name).map(Effect::ordinal).orElse(Integer.MAX_VALUE)))
        .toList();
  }

  private Stream<Manifest> manifests(Collection<String> ids) {
    return Stream.concat(Stream.of(game), packs(ids).map(Pack::manifest));
  }

  private Stream<Pack> packs(Collection<String> ids) {
    return ids.stream().map(packs::get).filter(Objects::nonNull);
  }
}
