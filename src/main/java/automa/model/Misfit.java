package automa.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A remembered value that no manifest in force allows, because one was edited in mid-game. It is
 * kept, and rules see the default instead.
 */
public record Misfit(Change.Remember stored) {
  public static List<Misfit> on(Table table, RuleSet rules) {
    List<Misfit> misfits = new ArrayList<>();
    for (Figure owner : Stream.concat(Stream.of((Figure) null), table.figures()).toList()) {
      Map<String, Object> memory = table.memory(Side.AUTOMA, owner);
      Map<String, Slot> slots = memory.isEmpty() ? Map.of() : rules.slots(table, owner);
      memory.forEach(
          (key, value) -> {
            Slot slot = slots.get(key);
            if (slot == null || !slot.takes(value)) {
              misfits.add(
                  new Misfit(
                      new Change.Remember(
                          Side.AUTOMA, owner == null ? "" : owner.name(), key, value)));
            }
          });
    }
    return misfits;
  }

  /** The table as a table file may have it under these rules. */
  public static Table without(Table table, RuleSet rules) {
    Table fitting = table;
    for (Misfit each : on(table, rules)) {
      fitting =
          new Change.Remember(Side.AUTOMA, each.stored.piece(), each.stored.key(), null)
              .applyTo(fitting);
    }
    return fitting;
  }
}
