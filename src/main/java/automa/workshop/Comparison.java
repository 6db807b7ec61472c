package automa.workshop;

import automa.agents.Decider;
import automa.engine.Dice;
import automa.engine.Next;
import automa.engine.Planner;
import automa.engine.Request;
import automa.engine.Ruling;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Side;
import automa.model.Table;
import automa.rulebook.Answer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
  private final Findings<Parting> partings = new Findings<>();
  private final AtomicInteger activations = new AtomicInteger();

  /**
   * Where two answers part.
   *
   * @param theirs the rules behind the other answer; none if its list had ended
   */
  public record Parting(AgendaGroup group, Set<String> theirs, Set<String> ours) {}

  public Comparison(Planner theirs, Planner ours) {
    this.theirs = theirs;
    this.ours = ours;
  }

  /** Safe to call from several threads. */
  public void compare(int position, Table table) {
    Stream<Request> each =
        table.automa().inPlay().stream()
            .map(figure -> Request.of(figure.name(), Activation.Kind.OWN));
    Stream.concat(Stream.of(Request.WHOLE_GANG), each)
        .forEach(
            request ->
                parting(table, request)
                    .ifPresent(parting -> partings.add(parting, position, table, request)));
    activations.addAndGet(table.automa().inPlay().size());
  }

  public int activations() {
    return activations.get();
  }

  public List<Findings.Finding<Parting>> groups() {
    return partings.commonestFirst().stream()
        .map(
            group ->
                group.shrunk(
                    (table, request) -> parting(table, request).equals(Optional.of(group.kind()))))
        .toList();
  }

  private Optional<Parting> parting(Table table, Request request) {
    String character = request.character();
    if (character == null) {
      return parting(
          AgendaGroup.ORDER, planner -> planner.next(table, Side.AUTOMA), Next::character);
    }
    List<Step> before = steps(theirs, table, request);
    List<Step> after = steps(ours, table, request);
    int same = 0;
    while (same < Math.min(before.size(), after.size())
        && gist(before.get(same)).equals(gist(after.get(same)))) {
      same++;
    }
    Parting steps = new Parting(AgendaGroup.STEP, ruleAt(before, same), ruleAt(after, same));
    return parting(AgendaGroup.DICE, planner -> planner.dice(table, character), Dice::count)
        .or(
            () ->
                Optional.of(steps)
                    .filter(found -> !(found.theirs().isEmpty() && found.ours().isEmpty())));
  }

  private <T> Optional<Parting> parting(
      AgendaGroup group, Function<Planner, Ruling<T>> ask, Function<T, Object> gist) {
    Ruling<T> before = ask.apply(theirs);
    Ruling<T> after = ask.apply(ours);
    return gist.apply(before.answer()).equals(gist.apply(after.answer()))
        ? Optional.empty()
        : Optional.of(new Parting(group, telling(before, after), telling(after, before)));
  }

  /** The rules that only this side used; if there are none, all that it used. */
  private static Set<String> telling(Ruling<?> one, Ruling<?> other) {
    Set<String> own = new TreeSet<>(one.fired());
    own.removeAll(other.fired());
    return own.isEmpty() ? new TreeSet<>(one.fired()) : own;
  }

  private static List<Step> steps(Planner planner, Table table, Request request) {
    return Decider.plan(planner, table, request).everyList().stream()
        .flatMap(list -> list.steps().stream())
        .toList();
  }

  private static List<Object> gist(Step step) {
    return Arrays.asList(
        step.verb(),
        step.targets(),
        step.actions(),
        step.chi(),
        step.travel(),
        step.changes().stream().map(Answer.FromRule::what).toList());
  }

  private static Set<String> ruleAt(List<Step> steps, int position) {
    return position < steps.size() ? Set.of(steps.get(position).rule()) : Set.of();
  }
}
