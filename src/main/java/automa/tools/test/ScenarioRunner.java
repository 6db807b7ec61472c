package automa.tools.test;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.engine.Decider;
import automa.engine.Deployer;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Request;
import automa.engine.ScriptEntry;
import automa.engine.Trace;
import automa.model.Location;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.Table;
import automa.space.Question;
import automa.store.Expectation;
import automa.store.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Runs scenarios as decide would, and compares. */
public record ScenarioRunner(Planner planner) {

  /** The tables that are tests; there must be one, and each must check something. */
  public static List<Scenario> tests(List<Scenario> tables, List<Path> searched) {
    List<Scenario> tests = tables.stream().filter(table -> table.expect() != null).toList();
    if (tests.isEmpty()) {
      throw Refusal.of("test.none", searched.stream().map(Path::toString).toList());
    }
    List<Mistake> empty = new ArrayList<>();
    for (Scenario test : tests) {
      Expectation expect = requireNonNull(test.expect());
      if (expect.checks().isEmpty()) {
        empty.add(Mistake.at(test.file(), expect.line(), "expect.empty"));
      }
    }
    if (!empty.isEmpty()) {
      throw new Refusal(empty);
    }
    return tests;
  }

  public Verdict run(Scenario scenario) {
    Expectation expect = requireNonNull(scenario.expect());
    Plan plan =
        scenario.play(() -> plan(scenario.withItsRolls(), scenario.script(), expect.given()));
    Question asked = OpenQuestion.of(planner, scenario).map(OpenQuestion::question).orElse(null);
    Verdict verdict =
        new Verdict(
            scenario, new ArrayList<>(), new ArrayList<>(), new TreeMap<>(plan.fired()), asked);
    expect.checks().forEach(new Checker(planner, plan, expect.given(), verdict)::check);
    return verdict;
  }

  private Plan plan(Table table, List<ScriptEntry> script, Expectation.Given given) {
    Request request = given.request();
    String character = requireNonNullElse(request.character(), "");
    if (given.turns() != null) {
      return new Trace(planner, table.seeded(request.seed()), script).play(given.turns());
    }
    if (given.deploys()) {
      return new Deployer(planner, Location.of(table)).plan(table, character);
    }
    if (given.lost()) {
      return Decider.lose(planner, table, character, request.faces());
    }
    if (!given.acting().isEmpty()) {
      return Decider.resume(planner, table, given.acting());
    }
    return given.beats() == null
        ? Decider.fight(planner, table, request, given.fight())
        : Decider.win(planner, table, character, given.beats());
  }
}
