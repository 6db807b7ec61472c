package automa.tools.diff;

import automa.engine.Decider;
import automa.engine.Next;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Request;
import automa.engine.RollResult;
import automa.engine.Ruling;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds where two rule sets decide differently. Each character is asked on the table as given, so
 * that one difference does not spill into all the activations after it.
 */
public final class Comparison {
  private final Planner theirs;
  private final Planner ours;
  private final boolean settled;
  private final Findings<Difference> differences = new Findings<>();
  private final AtomicInteger activations = new AtomicInteger();

  /**
   * Where two answers part.
   *
   * @param theirs the rules behind the other answer; none if its list had ended
   */
  public record Difference(AgendaGroup group, Set<String> theirs, Set<String> ours) {}

  public Comparison(Planner theirs, Planner ours) {
    this(theirs, ours, false);
  }

  /** With settled, a table on which either must measure or ask shows no difference. */
  public Comparison(Planner theirs, Planner ours, boolean settled) {
    this.settled = settled;
    this.theirs = theirs;
    this.ours = ours;
  }

  /** Safe to call from several threads. */
  public void compare(int position, Table table) {
    List<Figure> gang = new ArrayList<>(table.automa().inPlay());
    gang.addAll(table.neutrals().inPlay());
    List<Request> requests = new ArrayList<>(List.of(Request.WHOLE_GANG));
    gang.forEach(figure -> requests.add(Request.of(figure.name(), Activation.Kind.OWN)));
    if (!gang.isEmpty()) {
      // Two ones show what follows from failures.
      requests.add(new Request(gang.get(0).name(), null, List.of(1, 1), Activation.Kind.OWN, null));
    }
    for (Request request : requests) {
      difference(table, request).ifPresent(kind -> differences.add(kind, position, table, request));
    }
    activations.addAndGet(gang.size());
  }

  public int activations() {
    return activations.get();
  }

  /** The commonest kinds, each with its smallest table. */
  public List<Findings.Finding<Difference>> groups(int most) {
    return differences.commonestFirst().stream()
        .limit(most)
        .map(group -> group.shrunk(settled, this::difference))
        .toList();
  }

  private Optional<Difference> difference(Table table, Request request) {
    String character = request.character();
    if (character == null) {
      Function<Planner, Ruling<Next>> ask = planner -> planner.next(table, Side.AUTOMA);
      return difference(AgendaGroup.ORDER, ask, next -> next.answer().character());
    }
    if (!request.faces().isEmpty()) {
      Activation idle = Activation.start(character, Activation.Kind.OWN, 0);
      if (Stream.of(theirs, ours)
          .anyMatch(side -> side.dice(table, character).answer().count() < 2)) {
        return Optional.empty();
      }
      Function<Ruling<RollResult>, Object> gist =
          it ->
              List.of(it.answer().successes(), it.answer().turnover(), Ruling.changes(it.asides()));
      return difference(AgendaGroup.ROLL, side -> side.judge(table, idle, request.faces()), gist);
    }
    Plan theirPlan = Decider.plan(theirs, table, request);
    Plan ourPlan = Decider.plan(ours, table, request);
    List<Step> before = steps(theirPlan);
    List<Step> after = steps(ourPlan);
    if (settled
        && Stream.concat(before.stream(), after.stream())
            .anyMatch(step -> step.is(Verbs.MEASURE) || step.is(Verbs.ASK))) {
      return Optional.empty();
    }
    int same = 0;
    while (same < Math.min(before.size(), after.size())
        && gist(before.get(same)).equals(gist(after.get(same)))) {
      same++;
    }
    Optional<Difference> dice =
        difference(
            AgendaGroup.DICE, side -> side.dice(table, character), of -> of.answer().count());
    if (dice.isPresent()) {
      return dice;
    }
    if (same < Math.max(before.size(), after.size())) {
      return Optional.of(
          new Difference(AgendaGroup.STEP, ruleAt(before, same), ruleAt(after, same)));
    }
    Set<String> theirRules = theirPlan.fired().keySet();
    Set<String> ourRules = ourPlan.fired().keySet();
    return aftermath(theirPlan).equals(aftermath(ourPlan))
        ? Optional.empty()
        : Optional.of(
            new Difference(
                AgendaGroup.START, only(theirRules, ourRules), only(ourRules, theirRules)));
  }

  /** What rules may change outside any step. */
  private List<Object> aftermath(Plan plan) {
    List<Object> left = new ArrayList<>(List.of(plan.after().automa().chi()));
    for (Figure figure : plan.after().figures().toList()) {
      Map<String, Integer> states = new TreeMap<>(figure.declaredStates());
      // A state that only one side declares runs out on that side alone, by no rule's doing.
      plan.before().piece(figure.name()).declaredStates().keySet().stream()
          .filter(state -> runsOut(theirs, state) != runsOut(ours, state))
          .forEach(states::remove);
      left.add(
          List.of(states, figure.inPlay(), figure.get(Figure.WOUNDS), figure.get(Figure.CARRYING)));
    }
    return left;
  }

  private static boolean runsOut(Planner side, String name) {
    State state = side.ruleSet().known(List.of(), Manifest::states).get(name);
    return state != null && state.untilActivation();
  }

  private static Set<String> only(Collection<String> fired, Collection<String> others) {
    Set<String> own = new TreeSet<>(fired);
    own.removeAll(others);
    return own;
  }

  private <T> Optional<Difference> difference(
      AgendaGroup group, Function<Planner, Ruling<T>> ask, Function<Ruling<T>, Object> gist) {
    Ruling<T> before = ask.apply(theirs);
    Ruling<T> after = ask.apply(ours);
    return gist.apply(before).equals(gist.apply(after))
        ? Optional.empty()
        : Optional.of(new Difference(group, telling(before, after), telling(after, before)));
  }

  /** The rules that only this side used; if there are none, all that it used. */
  private static Set<String> telling(Ruling<?> one, Ruling<?> other) {
    Set<String> own = only(one.fired(), other.fired());
    return own.isEmpty() ? new TreeSet<>(one.fired()) : own;
  }

  private static List<Step> steps(Plan plan) {
    return plan.everyList().stream().flatMap(list -> list.steps().stream()).toList();
  }

  private static List<Object> gist(Step step) {
    return Arrays.asList(
        step.verb(), step.targets(), step.actions(), step.chi(), step.travel(), step.effects());
  }

  private static Set<String> ruleAt(List<Step> steps, int position) {
    return position < steps.size() ? Set.of(steps.get(position).rule()) : Set.of();
  }
}
