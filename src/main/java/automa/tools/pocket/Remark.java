package automa.tools.pocket;

import automa.engine.Engine;
import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.Input;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Done;
import automa.facts.Verbs;
import automa.model.Observations;
import automa.model.Sighting;
import automa.model.Table;
import automa.space.Claim;
import automa.space.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A free step that only tells the player something, with the glances that decide whether it is
 * taken.
 *
 * <p>Walking on from each answer would double the file's work for each such rule. So every answer
 * leads to one state, in which the step may have been taken, and has been if those glances call for
 * it. Should anything later hang on which it was, the engine asks.
 */
final class Remark {
  /** The target of a step that may not have been taken. */
  static final String MAYBE = "\ufdef";

  private static final String TAKEN = "!taken ";
  private static final int MOST_GLANCES = 4;

  final GameEvent.Stepped made;
  final Fork first;
  private final Engine engine;
  private final GameState before;
  private final List<List<Sighting>> known = new ArrayList<>();
  private boolean sound = true;

  /** A yes or no, or with no question the end of them: the step is taken, or is not. */
  record Fork(@Nullable Question question, List<Fork> answers, boolean taken) {}

  private Remark(Engine engine, Outcome asked, GameEvent.Stepped made) {
    this.engine = engine;
    this.made = made;
    before = asked.prompt().after();
    Claim taken = taken(made.activation().character(), made.step().verb());
    first = fork(asked, List.of(taken.sighting()), MOST_GLANCES);
  }

  static Optional<Remark> at(Engine engine, Outcome asked) {
    return firstStep(engine, asked)
        .filter(Remark::onlyTells)
        .map(made -> new Remark(engine, asked, made))
        .filter(remark -> remark.sound && !remark.known.isEmpty());
  }

  static Claim taken(String actor, String verb) {
    return new Claim.Unusual(actor, TAKEN + verb);
  }

  static Optional<String> verbOf(Claim.Unusual claim) {
    return Optional.of(claim.question())
        .filter(text -> text.startsWith(TAKEN))
        .map(text -> text.substring(TAKEN.length()));
  }

  /** The one state that every answer leads to. */
  GameState after() {
    List<GameState.Acting> acting = new ArrayList<>(before.acting());
    Activation had = made.activation();
    List<Done> done = new ArrayList<>(had.done());
    done.add(new Done(made.step().verb(), MAYBE, true));
    Activation next =
        new Activation(had.character(), had.kind(), had.actionsLeft(), done, had.vetoed());
    acting.set(0, GameState.Acting.of(next));
    Table table = before.table();
    return before
        .withTable(table.withObservations(table.observations().and(new Observations(known))))
        .withActing(acting);
  }

  private static boolean onlyTells(GameEvent.Stepped made) {
    Step step = made.step();
    return !Verbs.ALL.contains(step.verb())
        && step.targets().isEmpty()
        && step.actions() == 0
        && step.changes().isEmpty()
        && !step.endsList()
        && !made.activation().leavingMelee()
        && made.activation().done().stream().noneMatch(done -> done.verb().equals(step.verb()));
  }

  /** The step that the fewest glances lead to. */
  private static Optional<GameEvent.Stepped> firstStep(Engine engine, Outcome asked) {
    List<Outcome> open = List.of(asked);
    for (int glances = 0; glances < MOST_GLANCES; glances++) {
      List<Outcome> next = new ArrayList<>();
      for (Outcome each : open.stream().filter(Remark::isAGlance).toList()) {
        for (int answer = 0; answer < 2; answer++) {
          next.add(engine.advance(each, new Input.Choose(answer)));
          List<Prompt.Proposed> steps = next.get(next.size() - 1).prompt().steps();
          if (!steps.isEmpty()) {
            return Optional.of(steps.get(0).made());
          }
        }
      }
      open = next;
    }
    return Optional.empty();
  }

  private static boolean isAGlance(Outcome shown) {
    return !shown.prompt().after().acting().isEmpty()
        && shown.prompt().need() instanceof Need.Ask asked
        && asked.question().answers().stream().allMatch(Remark::isSeenAtAGlance);
  }

  private static boolean isSeenAtAGlance(Question.Answer answer) {
    List<List<Sighting>> said = answer.says().statements();
    return !said.isEmpty()
        && said.stream()
            .flatMap(List::stream)
            .allMatch(seen -> seen.kind() == Sighting.Kind.UNUSUAL);
  }

  /** One of the sightings in unless is so if the player has not come this way, or took the step. */
  private Fork fork(Outcome asked, List<Sighting> unless, int glances) {
    Question question = ((Need.Ask) asked.prompt().need()).question();
    List<Sighting> fits =
        question.answers().get(0).says().statements().stream().map(any -> any.get(0)).toList();
    List<Sighting> orUnfit =
        Stream.concat(unless.stream(), fits.stream().map(Sighting::not)).toList();
    List<Sighting> orFits = Stream.concat(unless.stream(), fits.stream()).toList();
    Fork yes = next(asked, 0, orUnfit, glances);
    int clauses = known.size();
    Fork no = next(asked, 1, yes.taken() ? unless : orFits, glances);
    // What is known of the stand-in for all the rest is so of each, so it cannot say "one of them".

    boolean ofTheRest =
        fits.stream().anyMatch(seen -> StandIn.isTheRest(before.table(), seen.of().get(0)));
    boolean plain = fits.size() == 1 && !ofTheRest;
    sound &=
        (plain || yes.taken() || known.size() == clauses) && (!ofTheRest || yes.question() == null);
    Fork none = new Fork(null, List.of(), false);
    return yes.equals(none) && no.equals(none) ? none : new Fork(question, List.of(yes, no), false);
  }

  private Fork next(Outcome asked, int answer, List<Sighting> unless, int glances) {
    Outcome then = engine.advance(asked, new Input.Choose(answer));
    List<Prompt.Proposed> steps = then.prompt().steps();
    boolean taken =
        !steps.isEmpty() && steps.get(0).step().equals(made.step()) && steps.get(0).events() == 0;
    if (taken) {
      known.add(unless);
    }
    return steps.isEmpty() && glances > 1 && isAGlance(then)
        ? fork(then, unless, glances - 1)
        : new Fork(null, List.of(), taken);
  }
}
