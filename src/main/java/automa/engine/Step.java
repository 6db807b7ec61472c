package automa.engine;

import automa.facts.Course;
import automa.facts.RuleOutput;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Phrase;
import automa.model.Table;
import automa.model.Travel;
import automa.space.Claim;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of an action list.
 *
 * @param calls its targets are friends, who act at once
 * @param chi the change to the gang's chi
 * @param wording which words to say it in; it never alters what the step does
 * @param ties how any tie was settled
 * @param travel for a move or jump that has been made
 * @param doubts for a measure or an ask: what must be found out
 * @param changes what the rules added to it; once it has been made, all that it does
 */
@RecordBuilder
public record Step(
    String verb,
    List<String> targets,
    boolean calls,
    int actions,
    int chi,
    String rule,
    String wording,
    List<Phrase> reasons,
    List<Phrase> ties,
    List<String> tiedWith,
    boolean endsList,
    @Nullable Travel travel,
    List<Claim> doubts,
    Course course,
    List<RuleOutput.FromRule<Change>> changes)
    implements StepBuilder.With {
  /** A list ends with this when what comes next is not known. */
  static Step open(String verb, String rule, List<String> targets, List<Claim> doubts) {
    return new Step(
        verb,
        targets,
        false,
        0,
        0,
        rule,
        verb,
        List.of(Phrase.of("why.measure")),
        List.of(),
        List.of(),
        true,
        null,
        doubts,
        Course.NONE,
        List.of());
  }

  /** Its one target, or empty. */
  public String target() {
    return targets.isEmpty() ? "" : targets.get(0);
  }

  public boolean is(String other) {
    return verb.equals(other);
  }

  /** Whether it names a list of targets rather than one. */
  public boolean hasSeveralTargets() {
    return calls || is(Verbs.MEASURE) || targets.size() > 1;
  }

  /** The rule's own question that it asks. */
  public Optional<String> question() {
    return doubts.stream()
        .findFirst()
        .map(claim -> claim instanceof Claim.Unusual asked ? asked.question() : null);
  }

  /** As an expectation would have it. */
  public String brief() {
    return verb
        + (targets.isEmpty() ? "" : " " + String.join(", ", targets))
        + (Verbs.isAttack(verb) || actions > 1 ? " x" + actions : "");
  }

  public List<Phrase> why() {
    return both(
        both(reasons, ties),
        travel != null && travel.tied() ? List.of(Phrase.of("why.tied-ways")) : List.of());
  }

  /** This attack in place of the one that was chosen, whose reasons and changes still stand. */
  Step replacing(Step chosen) {
    return withReasons(both(chosen.reasons, reasons))
        .withTies(both(chosen.ties, ties))
        .withTiedWith(chosen.tiedWith)
        .withChanges(both(chosen.changes, changes));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  List<Object> gist() {
    return List.of(verb, wording, targets, actions, chi, endsList, course, effects());
  }

  /** Its changes, whichever rules they came from. */
  public List<Change> effects() {
    return changes.stream().map(RuleOutput.FromRule::what).toList();
  }

  Table applyTo(Table table) {
    return Change.applyAll(effects(), table);
  }
}
