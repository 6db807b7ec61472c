package automa.engine;

import automa.facts.Course;
import automa.facts.Verbs;
import automa.knowledge.Claim;
import automa.model.Change;
import automa.model.Travel;
import automa.rulebook.Answer;
import automa.words.Phrase;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of an action list.
 *
 * @param chi the change to the gang's chi
 * @param wording which words to say it in; it never alters what the step does
 * @param why the rule's reason, then how any tie was settled
 * @param travel for a move or jump that has been made
 * @param doubts for a measure: what must be looked at
 * @param changes what the rules added to it; once it has been made, all that it does
 */
public record Step(
    String verb,
    List<String> targets,
    int actions,
    int chi,
    String rule,
    String wording,
    List<Phrase> why,
    List<String> tiedWith,
    boolean endsList,
    @Nullable Travel travel,
    List<Claim> doubts,
    Course course,
    List<Answer.FromRule<Change>> changes) {
  static Step measure(String rule, List<String> targets, List<Claim> doubts) {
    List<Phrase> why = List.of(Phrase.of("why.measure"));
    return new Step(
        Verbs.MEASURE,
        targets,
        0,
        0,
        rule,
        Verbs.MEASURE,
        why,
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
    return is(Verbs.RALLY) || is(Verbs.MEASURE);
  }

  /** As an expectation would have it. */
  public String brief() {
    return verb
        + (targets.isEmpty() ? "" : " " + String.join(", ", targets))
        + (Verbs.isAttack(verb) || actions > 1 ? " x" + actions : "");
  }

  Step made(@Nullable Travel way, List<Answer.FromRule<Change>> all) {
    List<Phrase> reasons =
        way != null && way.tied()
            ? Stream.concat(why.stream(), Stream.of(Phrase.of("why.tied-ways"))).toList()
            : why;
    return new Step(
        verb, targets, actions, chi, rule, wording, reasons, tiedWith, endsList, way, doubts,
        course, all);
  }

  /** This attack in place of the one that was chosen, whose reasons still stand. */
  Step replacing(Step chosen) {
    return new Step(
        verb,
        targets,
        actions,
        chi,
        rule,
        wording,
        Stream.concat(chosen.why.stream(), why.stream()).toList(),
        chosen.tiedWith,
        endsList,
        travel,
        doubts,
        course,
        Stream.concat(chosen.changes.stream(), changes.stream()).toList());
  }
}
