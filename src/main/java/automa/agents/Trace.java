package automa.agents;

import automa.engine.Planner;
import automa.engine.Request;
import automa.engine.Rounds;
import automa.engine.ScriptEntry;
import automa.model.Figure;
import automa.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Plays turn after turn, in which each automa character gets one action and attacks change nothing.
 */
public final class Trace {
  private final Planner planner;
  private final Map<Integer, List<ScriptEntry>> script;
  private Table table;
  private int turns;

  public Trace(Planner planner, Table table, List<ScriptEntry> script) {
    this.planner = planner;
    this.table = table;
    this.script = script.stream().collect(Collectors.groupingBy(ScriptEntry::turn));
  }

  /** The next turn, from after its script to after its end. */
  public Plan next() {
    Rounds rounds = new Rounds(planner);
    Map<String, Integer> fired = new TreeMap<>();
    for (ScriptEntry entry : script.getOrDefault(++turns, List.of())) {
      if (entry instanceof ScriptEntry.Report report) {
        table = rounds.report(table, report.event()).counted(fired);
      } else if (entry instanceof ScriptEntry.Move move) {
        Figure figure = table.figure(move.character());
        figure = move.to() == null ? figure : figure.placedAt(move.to());
        table = table.with(move.facing() == null ? figure : figure.turnedTo(move.facing()));
      }
    }
    Plan plan =
        Turn.plan(
            planner,
            Rounds.newTurn(table).withEach(figure -> figure.withActions(1)),
            Request.WHOLE_GANG);
    plan.fired().forEach((rule, times) -> fired.merge(rule, times, Integer::sum));
    table = rounds.endTurn(plan.after()).counted(fired);
    return new Plan(plan.before(), plan.lists(), table, fired);
  }

  /** So many turns as one plan, in which each character has a list for each turn. */
  public Plan play(int count) {
    Table before = table;
    List<ActionList> lists = new ArrayList<>();
    Map<String, Integer> fired = new TreeMap<>();
    for (int i = 0; i < count; i++) {
      Plan turn = next();
      lists.addAll(turn.lists());
      turn.fired().forEach((rule, times) -> fired.merge(rule, times, Integer::sum));
    }
    return new Plan(before, lists, table, fired);
  }
}
