package automa.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The stored values that no manifest in force allows, because one was edited in mid-game. They are
 * kept, and rules see the defaults instead.
 */
public final class StaleValues {
  /** The owner is a piece's name, or empty. */
  public record Stale(String owner, String key, Object value, UnaryOperator<Table> restore) {}

  private final List<Stale> found = new ArrayList<>();
  private final Table fitting;
  private final RuleSet rules;

  public StaleValues(Table table, RuleSet rules) {
    this.rules = rules;
    Set<String> questions = rules.known(List.of(), Manifest::questions).keySet();
    Table fewer =
        table.withEachPiece(
            piece -> {
              String name = piece.name();
              Figure figure = piece instanceof Figure own ? own : null;
              return piece
                  .with(
                      Entry.MEMORY,
                      kept(
                          name,
                          piece.memory(),
                          fits(rules.memory(table, figure)),
                          (key, value) ->
                              new Change.Remember(Side.AUTOMA, name, key, value)::applyTo))
                  .with(
                      Piece.STATES,
                      kept(
                          name,
                          piece.get(Piece.STATES),
                          (key, turns) -> rules.state(table, piece, key).isPresent(),
                          (key, turns) -> new Change.SetState(name, key, turns)::applyTo))
                  .with(
                      Piece.ANSWERS,
                      kept(
                          name,
                          piece.get(Piece.ANSWERS),
                          (key, yes) -> questions.contains(key),
                          (key, yes) -> new Change.SetAnswer(name, key, yes)::applyTo));
            });
    Map<String, Object> memory =
        kept(
            "",
            table.automa().memory(),
            fits(rules.memory(table, null)),
            (key, value) -> new Change.Remember(Side.AUTOMA, "", key, value)::applyTo);
    Map<String, Object> settings =
        kept(
            "",
            table.mission().settings(),
            fits(rules.settingFields(table.packs())),
            (key, value) ->
                other ->
                    other.withMission(
                        other
                            .mission()
                            .withSettings(
                                Entry.put(
                                    other.mission().settings(),
                                    key,
                                    other.mission().settings().getOrDefault(key, value)))));
    fitting =
        fewer
            .withAutoma(fewer.automa().with(Entry.MEMORY, memory))
            .withPlayer(fewer.player().with(Entry.MEMORY, Map.of()))
            .withMission(table.mission().withSettings(settings));
  }

  /** The table as a table file may have it under these rules. */
  public static Table without(Table table, RuleSet rules) {
    return new StaleValues(table, rules).fitting;
  }

  public List<Stale> all() {
    return found;
  }

  /** Makes an edit to the table without them, and puts them back unless it has set their keys. */
  public Table around(UnaryOperator<Table> edit) {
    Table edited = edit.apply(fitting);
    Table unedited = fitting.withEachPiece(piece -> piece.with(Entry.MEMORY, defaults(piece)));
    unedited = unedited.withAutoma(unedited.automa().with(Entry.MEMORY, defaults(null)));
    for (Stale stale : found) {
      Function<Table, Object> value =
          table ->
              (stale.owner.isEmpty() ? table.automa() : table.piece(stale.owner))
                  .memory()
                  .getOrDefault(stale.key, "");
      edited =
          List.of("", value.apply(unedited)).contains(value.apply(edited))
              ? stale.restore.apply(edited)
              : edited;
    }
    return edited;
  }

  private static BiPredicate<String, Object> fits(Map<String, Field<?>> fields) {
    return (key, value) -> fields.containsKey(key) && fields.get(key).takes(value);
  }

  private <V> Map<String, V> kept(
      String owner,
      Map<String, V> values,
      BiPredicate<String, V> fits,
      BiFunction<String, V, UnaryOperator<Table>> restore) {
    Map<String, V> kept = new LinkedHashMap<>(values);
    values.forEach(
        (key, value) -> {
          if (!fits.test(key, value)) {
            found.add(new Stale(owner, key, kept.remove(key), restore.apply(key, value)));
          }
        });
    return kept;
  }

  private Map<String, Object> defaults(@Nullable Piece owner) {
    Map<String, Object> memory = new HashMap<>();
    rules
        .memory(fitting, owner instanceof Figure figure ? figure : null)
        .forEach(
            (key, field) ->
                memory.compute(
                    key,
                    (unused, none) ->
                        field.initial(
                            new Scale(rules.settings(), fitting.units()),
                            owner == null ? null : owner.at())));
    return memory;
  }
}
