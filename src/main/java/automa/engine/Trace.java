package automa.engine;

import automa.model.Side;
import automa.model.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Plays turn after turn, in which each automa character gets one action and attacks change nothing.
 */
public final class Trace {
  private final Engine engine;
  private final Map<Integer, List<ScriptEntry>> script;
  private Outcome now;
  private int turns;

  public Trace(Planner planner, Table table, List<ScriptEntry> script) {
    this.engine = new Engine(planner.withDefaultAnswers(), Engine.Mode.ADVICE);
    this.script = script.stream().collect(Collectors.groupingBy(ScriptEntry::turn));
    now =
        engine.advance(
            GameState.of(table, GameState.Turn.start(table.mission().turn() - 1, Side.PLAYER), 0),
            new Input.EndTurn());
  }

  /** The next turn, from after its script to after its end. */
  public Plan next() {
    PlanBuilder plan = new PlanBuilder();
    Table before = play(plan);
    return plan.build(before, now.state().table());
  }

  /** So many turns as one plan, in which each character has a list for each turn. */
  public Plan play(int count) {
    Table before = now.state().table();
    PlanBuilder plan = new PlanBuilder();
    IntStream.range(0, count).forEach(unused -> play(plan));
    return plan.build(before, now.state().table());
  }

  /** Gives the table as the script left it. */
  private Table play(PlanBuilder plan) {
    script.getOrDefault(++turns, List.of()).forEach(entry -> send(entry.input(), plan));
    Table before = now.state().table();
    Decider agent = new Decider(Request.WHOLE_GANG.withActions(1), plan);
    while (!(Decider.check(now).prompt().need() instanceof Need.PlayersMove)) {
      send(agent.answer(now.prompt()), plan);
    }
    send(new Input.EndTurn(), plan);
    return before;
  }

  private void send(Input input, PlanBuilder plan) {
    now = engine.advance(now, input);
    now.events().forEach(plan::add);
  }
}
