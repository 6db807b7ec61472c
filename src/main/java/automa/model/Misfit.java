package automa.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stored value that no manifest in force allows, because one was edited in mid-game. It is kept,
 * and rules see the default instead.
 *
 * @param owner a piece's name, or empty
 * @param removal the change that takes it away
 */
public record Misfit(String owner, String key, Object value, UnaryOperator<Table> removal) {
  public static List<Misfit> on(Table table, RuleSet rules) {
    List<Misfit> misfits = new ArrayList<>();
    for (Figure figure : Stream.concat(Stream.of((Figure) null), table.figures()).toList()) {
      String owner = figure == null ? "" : figure.name();
      table
          .memory(Side.AUTOMA, figure)
          .forEach(
              (key, value) -> {
                if (!fits(rules.slots(table, figure).get(key), value)) {
                  misfits.add(
                      new Misfit(
                          owner,
                          key,
                          value,
                          new Change.Remember(Side.AUTOMA, owner, key, null)::applyTo));
                }
              });
    }
    for (String piece : table.markers().states().keySet()) {
      table
          .markers()
          .statesOf(piece)
          .forEach(
              (key, turns) -> {
                if (!rules.states(table, table.figure(piece)).containsKey(key)) {
                  misfits.add(
                      new Misfit(
                          piece,
                          key,
                          turns == 0 ? true : turns,
                          new Change.SetState(piece, key, null)::applyTo));
                }
              });
    }
    for (String piece : table.markers().answers().keySet()) {
      table
          .markers()
          .answersOf(piece)
          .forEach(
              (key, answer) -> {
                if (!rules.known(List.of(), Manifest::questions).containsKey(key)) {
                  misfits.add(
                      new Misfit(
                          piece, key, answer, new Change.SetAnswer(piece, key, null)::applyTo));
                }
              });
    }
    table
        .mission()
        .settings()
        .forEach(
            (key, value) -> {
              Setting setting = rules.known(table.packs(), Manifest::settings).get(key);
              if (!fits(setting == null ? null : setting.slot(), value)) {
                misfits.add(new Misfit("", key, value, whole -> withoutSetting(whole, key)));
              }
            });
    return misfits;
  }

  /** The table as a table file may have it under these rules. */
  public static Table without(Table table, RuleSet rules) {
    Table fitting = table;
    for (Misfit each : on(table, rules)) {
      fitting = each.removal().apply(fitting);
    }
    return fitting;
  }

  private static boolean fits(@Nullable Slot slot, Object value) {
    return slot != null && slot.takes(value);
  }

  private static Table withoutSetting(Table table, String key) {
    Map<String, Object> settings = new LinkedHashMap<>(table.mission().settings());
    settings.remove(key);
    return table.with(table.mission().withSettings(settings));
  }
}
