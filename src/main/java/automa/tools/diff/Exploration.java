package automa.tools.diff;

import static java.util.Objects.requireNonNull;

import automa.engine.ActionList;
import automa.engine.Decider;
import automa.engine.Input;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Request;
import automa.engine.ScriptEntry;
import automa.engine.Step;
import automa.engine.Trace;
import automa.facts.Activation;
import automa.facts.Event;
import automa.facts.Rules;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Puts every group of rules to work on many tables, looking for trouble. */
public final class Exploration {
  private final Planner planner;
  private final Findings<Mistake> troubles = new Findings<>();
  private final Set<String> fired = ConcurrentHashMap.newKeySet();
  private volatile boolean ranAway;

  public Exploration(Planner planner) {
    this.planner = planner;
  }

  /** Safe to call from several threads. A runaway takes seconds to stop, so one ends the search. */
  public void explore(int position, Table table) {
    List<Request> requests = new ArrayList<>(List.of(Request.WHOLE_GANG));
    requests.add(new Request(null, null, List.of(), Activation.Kind.OWN, (long) position));
    if (!table.automa().inPlay().isEmpty()) {
      String first = table.automa().inPlay().get(0).name();
      requests.add(Request.of(first, Activation.Kind.DEFENCE));
      requests.add(Request.of(first, Activation.Kind.REACTION));
    }
    Set<Mistake> found = new HashSet<>();
    for (Request request : requests) {
      if (!ranAway) {
        trouble(table, request)
            .filter(found::add)
            .ifPresent(trouble -> troubles.add(trouble, position, table, request));
      }
    }
  }

  public List<Findings.Finding<Mistake>> troubles() {
    return troubles.commonestFirst().stream()
        .map(found -> ranAway ? found : found.shrunk(false, this::trouble))
        .toList();
  }

  /** Empty if the search was cut short. */
  public List<Rules.Rule> neverFired() {
    return ranAway
        ? List.of()
        : planner.rules().stream().filter(rule -> !fired.contains(rule.name())).toList();
  }

  private Optional<Mistake> trouble(Table table, Request request) {
    try {
      if (request.kind() == Activation.Kind.REACTION
          && planner.reactionDice(table, requireNonNull(request.character()), 1).answer().count()
              == 0) {
        return Optional.empty();
      }
      Plan plan = Decider.plan(planner, table, request);
      fired.addAll(plan.fired().keySet());
      if (request.equals(Request.WHOLE_GANG)) {
        betweenTurns(plan.after());
        fired.addAll(planner.ending(plan.after()).fired());
      }
      if (request.kind() == Activation.Kind.DEFENCE) {
        fight(table, table.figure(requireNonNull(request.character())));
      }
      boolean stalled = plan.lists().stream().anyMatch(Exploration::stalls);
      return stalled ? Optional.of(Mistake.of("explore.stall")) : Optional.empty();
    } catch (Refusal refusal) {
      Mistake first = refusal.mistakes().get(0);
      ranAway |= first.cause().key().equals("rules.never-settles");
      return Optional.of(first);
    }
  }

  /** A traced turn, after a report of every event about every character. */
  private void betweenTurns(Table table) {
    List<ScriptEntry> script = new ArrayList<>();
    for (String event : planner.ruleSet().declared(table.packs(), Manifest::events).keySet()) {
      for (Figure figure : table.automa().inPlay()) {
        Input report = new Input.Report(new Event(event, figure.name()), Phrase.NONE);
        script.add(new ScriptEntry(1, report));
      }
    }
    fired.addAll(new Trace(planner, table, script).next().fired().keySet());
  }

  private void fight(Table table, Figure figure) {
    if (!table.player().inPlay().isEmpty()) {
      String loser = table.player().inPlay().get(0).name();
      fired.addAll(Decider.win(planner, table, figure.name(), loser).fired().keySet());
    }
    for (List<Integer> morale : List.of(List.of(1, 1, 1), List.of(1, 6, 6))) {
      fired.addAll(Decider.lose(planner, table, figure.name(), morale).fired().keySet());
    }
    for (List<Integer> dice : List.of(List.of(6, 1), List.of(1, 6))) {
      fired.addAll(Decider.fight(planner, table, Request.WHOLE_GANG, dice).fired().keySet());
    }
  }

  private static boolean stalls(ActionList list) {
    return list.steps().stream().noneMatch(Step::endsList)
        && list.steps().stream().mapToInt(Step::actions).sum() < list.actions();
  }
}
