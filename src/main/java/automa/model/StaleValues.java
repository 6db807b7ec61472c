package automa.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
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

  private interface Setter {
    Change of(String key, @Nullable Object value);
  }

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
      Setter state = (key, turns) -> new Change.SetState(name, key, (Integer) turns);
      Setter answer = (key, yes) -> new Change.SetAnswer(name, key, (Boolean) yes);
      Setter memory = (key, value) -> new Change.Remember(Side.AUTOMA, name, key, value);
      BiPredicate<String, Object> declared =
          (key, any) -> rules.state(table, piece, key).isPresent();
      found.addAll(stale(name, piece.declaredStates(), declared, state));
      found.addAll(
          stale(name, piece.get(Piece.ANSWERS), (key, any) -> questions.contains(key), answer));
      found.addAll(stale(name, piece.memory(), takenBy(fields(name)), memory));
    }
    Map<String, List<String>> decks = rules.known(table.packs(), Manifest::decks);
    for (Map.Entry<String, List<String>> deck : table.mission().decks().entrySet()) {
      String key = deck.getKey();
      List<String> cards = deck.getValue();
      if (!decks.getOrDefault(key, List.of()).containsAll(cards)) {
        found.add(
            new Stale("", key, cards, any -> new Change.SetDeck(key, any == null ? null : cards)));
      }
    }
    Setter memory = (key, value) -> new Change.Remember(Side.AUTOMA, "", key, value);
    found.addAll(stale("", table.automa().memory(), takenBy(fields("")), memory));
    Map<String, Field<?>> settings = rules.settingFields(table.packs());
    found.addAll(stale("", table.mission().settings(), takenBy(settings), Change.SetSetting::new));
    return found;
  }

  private Map<String, Field<?>> fields(String owner) {
    return rules.memory(table, owner.isEmpty() ? null : table.piece(owner));
  }

  private static BiPredicate<String, Object> takenBy(Map<String, Field<?>> fields) {
    return (key, value) -> fields.containsKey(key) && fields.get(key).takes(value);
  }

  private static List<Stale> stale(
      String owner, Map<String, ?> values, BiPredicate<String, Object> allowed, Setter set) {
    return values.entrySet().stream()
        .filter(each -> !allowed.test(each.getKey(), each.getValue()))
        .map(
            each ->
                new Stale(owner, each.getKey(), each.getValue(), to -> set.of(each.getKey(), to)))
        .toList();
  }

  /**
   * Makes an edit to the table without them, and puts back each that it has left at its default.
   */
  public Table around(UnaryOperator<Table> edit) {
    Table edited = edit.apply(without(table, rules));
    Scale scale = new Scale(rules.settings(), table.units());
    for (Stale stale : all()) {
      Piece owner = edited.findPiece(stale.owner).orElse(null);
      Object now = (owner == null ? edited.automa() : owner).memory().get(stale.key);
      Field<?> field = fields(stale.owner).get(stale.key);
      Object usual = field == null ? null : field.initial(scale, owner == null ? null : owner.at());
      if ((now == null || now.equals(usual))
          && !edited.mission().settings().containsKey(stale.key)) {
        edited = stale.set.apply(stale.value).applyTo(edited);
      }
    }
    return edited;
  }
}
