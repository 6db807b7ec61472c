package automa.store;

import automa.engine.ActionList;
import automa.engine.Decider;
import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Request;
import automa.facts.Activation;
import automa.facts.Done;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Piece;
import automa.model.RuleSet;
import automa.model.StaleValues;
import automa.model.State;
import automa.model.Table;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A table with its expect filled in from what the rules decided. */
public final class Recording {
  private Recording() {}

  /** A game's present state, expecting the steps on its screen or else the next roller's. */
  public static ObjectNode of(Planner planner, Outcome shown) {
    GameState state = shown.state();
    Table table = StaleValues.without(state.table(), planner.ruleSet());
    if (state.acting().isEmpty()) {
      Request request =
          shown.prompt().need() instanceof Need.Roll roll && roll.kind() == Activation.Kind.OWN
              ? Request.of(shown.prompt().actor(), roll.kind())
              : Request.WHOLE_GANG;
      return of(planner.ruleSet(), Decider.plan(planner, table, request), request);
    }
    List<Activation> acting = state.acting().stream().map(GameState.Acting::activation).toList();
    ObjectNode file = of(planner.ruleSet(), Decider.resume(planner, table, acting), given(acting));
    file.withObjectProperty("expect").remove(List.of("dice", "order"));
    return file;
  }

  /** The moment before a step, expecting another; or with the empty text, none. */
  public static ObjectNode correcting(RuleSet rules, GameEvent.Stepped wrong, String right) {
    ObjectNode file = TableWriter.tree(StaleValues.without(wrong.table(), rules));
    ObjectNode expect = file.putObject("expect").set("given", given(List.of(wrong.activation())));
    ArrayNode steps = expect.putObject("steps").putArray(wrong.activation().character());
    if (right.isEmpty()) {
      expect.put("asks", false);
    } else {
      steps.add(right).add(Expectation.ExpectedStep.AND_SO_ON);
    }
    return file;
  }

  private static ObjectNode given(List<Activation> acting) {
    ObjectNode given = Json.object();
    for (Activation each : acting) {
      ObjectNode entry = given.withArrayProperty("acting").addObject();
      entry.put("character", each.character()).put("kind", Names.word(each.kind()));
      entry.put("actions", each.actionsLeft());
      each.done().forEach(step -> done(entry.withArrayProperty("done"), step));
      each.vetoed().forEach(step -> done(entry.withArrayProperty("refused"), step));
    }
    return given;
  }

  private static void done(ArrayNode steps, Done step) {
    String target = step.target().isEmpty() ? null : step.target();
    steps.addObject().put("do", step.verb()).put("target", target).removeNulls();
  }

  public static ObjectNode of(RuleSet rules, Plan plan, Request request) {
    return of(rules, plan, given(request));
  }

  private static ObjectNode of(RuleSet rules, Plan plan, ObjectNode given) {
    ObjectNode file = TableWriter.tree(plan.before());
    ObjectNode expect = file.putObject("expect");
    Map<String, Integer> rolls = plan.before().mission().rolls();
    rolls.forEach((die, face) -> given.withObjectProperty("rolls").put(die, face));
    if (!given.isEmpty()) {
      expect.set("given", given);
    }
    Set<String> order = new LinkedHashSet<>();
    for (ActionList list : plan.everyList()) {
      order.add(list.character().name());
      ArrayNode steps =
          expect.withObjectProperty("steps").withArrayProperty(list.character().name());
      list.steps().forEach(step -> steps.add(step.brief()));
    }
    order.forEach(expect.putArray("order")::add);
    for (ActionList list : plan.everyList()) {
      String name = list.character().name();
      expect.withObjectProperty("dice").put(name, list.dice().count());
      list.aims()
          .findFirst()
          .ifPresent(aim -> expect.withObjectProperty("aim").set(name, Json.tree(Plain.of(aim))));
      Map<String, Object> memory = plan.after().figure(name).memory();
      if (!memory.isEmpty()) {
        expect.withObjectProperty("memory").set(name, Json.tree(Plain.of(memory)));
      }
    }
    for (Figure figure : plan.after().figures().toList()) {
      Set<String> states = rules.statesOn(plan.after(), figure).keySet();
      if (!states.isEmpty() || !plan.before().piece(figure.name()).declaredStates().isEmpty()) {
        states.forEach(expect.withObjectProperty("states").putArray(figure.name())::add);
      }
    }
    for (Piece piece : plan.after().pieces().toList()) {
      Piece before = plan.before().piece(piece.name());
      State.ABSENT.stream()
          .filter(state -> piece.has(state) && !before.has(state))
          .forEach(
              state ->
                  expect
                      .withObjectProperty("states")
                      .withArrayProperty(piece.name())
                      .add(State.word(state)));
      if (!piece.get(Figure.WOUNDS).equals(before.get(Figure.WOUNDS))) {
        expect.withObjectProperty("wounds").put(piece.name(), piece.get(Figure.WOUNDS));
      }
      if (!piece.get(Figure.CARRYING).equals(before.get(Figure.CARRYING))) {
        expect
            .withObjectProperty("carrying")
            .put(piece.name(), piece.get(Figure.CARRYING).replaceFirst("^$", "none"));
      }
    }
    if (plan.lists().stream().anyMatch(list -> list.roll() != null && list.roll().failures() > 1)) {
      expect.put("turnover", plan.lists().stream().anyMatch(ActionList::turnover));
    }
    expect.put("chi", plan.after().automa().chi());
    return file;
  }

  private static ObjectNode given(Request request) {
    ObjectNode given =
        Json.object()
            .put("for", request.character())
            .put("actions", request.actions())
            .put("seed", request.seed());
    request.faces().forEach(face -> given.withArrayProperty("dice").add(face));
    if (request.kind() != Activation.Kind.OWN) {
      given.put(request.kind() == Activation.Kind.REACTION ? "react" : "attacked", true);
    }
    return given.removeNulls();
  }
}
