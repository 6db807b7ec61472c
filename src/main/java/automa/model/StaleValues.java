package automa.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The stored values that no manifest in force allows, because one was edited in mid-game. They are
 * kept, and rules see the defaults instead.
 */
public record StaleValues(Table table, RuleSet rules) {
  /**
   * One such value.
   *
   * @param owner a piece's name, or empty
   * @param set gives the change that stores a value under its key, or with null none
   */
  public record Stale(
      String owner, String key, Object value, Function<@Nullable Object, Change> set) {}

  /** The table as a table file may have it under these rules. */
  public static Table without(Table table, RuleSet rules) {
    List<Change> drops =
        new StaleValues(table, rules).all().stream().map(stale -> stale.set.apply(null)).toList();
    return Change.applyAll(drops, table);
  }

  public List<Stale> all() {
    List<Stale> found = new ArrayList<>();
    Set<String> questions = rules.known(List.of(), Manifest::questions).keySet();
    for (Piece piece : table.pieces().toList()) {
      String name = piece.name();
      for (Map.Entry<String, Integer> state : piece.declaredStates().entrySet()) {
        String key = state.getKey();
        if (rules.state(table, piece, key).isEmpty()) {
          found.add(
              new Stale(
                  name,
                  key,
                  state.getValue(),
                  turns -> new Change.SetState(name, key, (Integer) turns)));
        }
      }
      for (Map.Entry<String, Boolean> answer : piece.get(Piece.ANSWERS).entrySet()) {
        String key = answer.getKey();
        if (!questions.contains(key)) {
          found.add(
              new Stale(
                  name,
                  key,
                  answer.getValue(),
                  yes -> new Change.SetAnswer(name, key, (Boolean) yes)));
        }
      }
      add(
          found,
          name,
          piece.memory(),
          fields(name),
          (key, value) -> new Change.Remember(Side.AUTOMA, name, key, value));
    }
    add(
        found,
        "",
        table.automa().memory(),
        fields(""),
        (key, value) -> new Change.Remember(Side.AUTOMA, "", key, value));
    add(
        found,
        "",
        table.mission().settings(),
        rules.settingFields(table.packs()),
        Change.SetSetting::new);
    return found;
  }

  private Map<String, Field<?>> fields(String owner) {
    return rules.memory(table, owner.isEmpty() ? null : table.piece(owner));
  }

  private static void add(
      List<Stale> found,
      String owner,
      Map<String, Object> values,
      Map<String, Field<?>> fields,
      BiFunction<String, @Nullable Object, Change> set) {
    values.forEach(
        (key, value) -> {
          if (!fields.containsKey(key) || !fields.get(key).takes(value)) {
            found.add(new Stale(owner, key, value, other -> set.apply(key, other)));
          }
        });
  }

  /**
   * Makes an edit to the table without them, and puts back each that it has left at its default.
   */
  public Table around(UnaryOperator<Table> edit) {
    Table edited = edit.apply(without(table, rules));
    for (Stale stale : all()) {
      Piece owner = edited.findPiece(stale.owner).orElse(null);
      Object now = (owner == null ? edited.automa() : owner).memory().get(stale.key);
      Field<?> field = fields(stale.owner).get(stale.key);
      Object usual =
          field == null
              ? null
              : field.initial(
                  new Scale(rules.settings(), table.units()), owner == null ? null : owner.at());
      if ((now == null || now.equals(usual))
          && !edited.mission().settings().containsKey(stale.key)) {
        edited = stale.set.apply(stale.value).applyTo(edited);
      }
    }
    return edited;
  }
}
