package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the engine's events into each character's list. */
final class PlanBuilder {
  private final List<ActionList> lists = new ArrayList<>();
  private final Map<String, ActionList> latest = new HashMap<>();
  private final Map<String, Integer> fired = new TreeMap<>();
  private final List<GameEvent> pending = new ArrayList<>();
  private final List<GameEvent.Fought> fights = new ArrayList<>();
  private @Nullable ActionList caller;

  /** The next roll is only taken to succeed. */
  boolean assumed;

  /** Opens the lists of those who are in mid-activation. */
  void resume(GameState state) {
    state
        .acting()
        .forEach(
            each -> lists.add(open(state.table(), each.activation(), DiceCount.NONE, false, null)));
  }

  void add(GameEvent event) {
    if (event instanceof GameEvent.Fired some) {
      some.rules().forEach(rule -> fired.merge(rule, 1, Integer::sum));
    } else if (event instanceof GameEvent.Began began) {
      lists.add(open(began.before(), began.activation(), began.dice(), assumed, began.roll()));
    } else if (event instanceof GameEvent.Stepped made) {
      if (!latest.containsKey(made.activation().character())) {
        lists.add(open(made.table(), made.activation(), DiceCount.NONE, false, null));
      }
      ActionList list = requireNonNull(latest.get(made.activation().character()));
      caller = list;
      list.made().add(made);
    } else if (event instanceof GameEvent.Called called) {
      requireNonNull(caller)
          .rallied()
          .computeIfAbsent(caller.made().size() - 1, unused -> new ArrayList<>())
          .add(open(called.table(), called.activation(), DiceCount.NONE, false, null));
    } else if (event instanceof GameEvent.Changed
        || event instanceof GameEvent.Noted
        || event instanceof GameEvent.Reminded) {
      pending.add(event);
    } else if (event instanceof GameEvent.Ended ended
        && latest.containsKey(ended.character().name())) {
      ActionList list = requireNonNull(latest.remove(ended.character().name()));
      list.memory().putAll(ended.character().memory());
      list.asides().addAll(pending);
      pending.clear();
    } else if (event instanceof GameEvent.Fought fought) {
      fights.add(fought);
    } else if (event instanceof GameEvent.RuleFailed failed) {
      throw failed.refusal();
    }
  }

  Plan build(Table before, Table after) {
    return new Plan(before, lists, after, fired, fights);
  }

  private ActionList open(
      Table table, Activation start, DiceCount dice, boolean taken, @Nullable RollResult roll) {
    String name = start.character();
    ActionList list =
        new ActionList(
            table.figure(name),
            start.kind(),
            dice,
            start.actionsLeft(),
            taken,
            roll,
            table.gang(table.sideOf(name)).chi(),
            new ArrayList<>(),
            new TreeMap<>(),
            new LinkedHashMap<>(),
            new ArrayList<>(pending));
    pending.clear();
    latest.put(name, list);
    return list;
  }
}
