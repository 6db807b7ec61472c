package automa.tools.diff;

import static java.util.stream.Collectors.joining;

import automa.engine.Decider;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Request;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.store.Recording;
import automa.store.TableWriter;
import automa.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What diff and explore found, each kind with a table that shows it. */
public record FindingsText(Words words) {
  public List<String> differences(Comparison comparison, Planner theirs, Planner ours) {
    List<Findings.Finding<Comparison.Difference>> groups = comparison.groups();
    int differing =
        groups.stream()
            .filter(
                group ->
                    group.kind().group() != AgendaGroup.ORDER
                        && group.kind().group() != AgendaGroup.ROLL)
            .mapToInt(Findings.Finding::count)
            .sum();
    List<String> lines =
        new ArrayList<>(
            List.of(
                comment(
                    words.say(
                        groups.isEmpty() ? "diff.none" : "diff.summary",
                        comparison.activations(),
                        differing,
                        100.0 * differing / Math.max(1, comparison.activations())))));
    for (Findings.Finding<Comparison.Difference> group : groups) {
      Comparison.Difference difference = group.kind();
      Plan before = Decider.plan(theirs, group.table(), group.request());
      Plan after = Decider.plan(ours, group.table(), group.request());
      lines.add("---");
      lines.add(
          comment(
              words.say(
                  "diff." + Names.word(difference.group()),
                  group.count(),
                  rules(difference.theirs()),
                  rules(difference.ours()))));
      lines.add(comment(words.say("diff.before", brief(before))));
      lines.add(comment(words.say("diff.after", brief(after))));
      lines.add(TableWriter.yaml(Recording.of(ours.ruleSet(), after, group.request())).strip());
    }
    return lines;
  }

  public List<String> troubles(List<Findings.Finding<Mistake>> troubles) {
    List<String> lines = new ArrayList<>();
    for (Findings.Finding<Mistake> trouble : troubles) {
      lines.add(words.say(trouble.kind()));
      lines.add(words.say("explore.example", trouble.count(), options(trouble.request())));
      lines.add(TableWriter.yaml(TableWriter.tree(trouble.table())).indent(4));
    }
    return lines;
  }

  private static String options(Request request) {
    if (request.character() != null) {
      return " --for \""
          + request.character()
          + "\""
          + (request.kind() == Activation.Kind.REACTION ? " --react" : "");
    }
    return request.seed() == null ? "" : " --roll --seed " + request.seed();
  }

  private Object rules(Set<String> names) {
    return names.isEmpty()
        ? Phrase.of("diff.no-rule")
        : names.stream().map(name -> '"' + name + '"').toList();
  }

  private String brief(Plan plan) {
    return plan.everyList().stream()
        .map(
            list ->
                words.say(
                    "diff.list",
                    list.character().name(),
                    list.dice().count(),
                    list.steps().stream().map(Step::brief).toList()))
        .collect(joining("; "));
  }

  /** As comments, the words leave the whole output a table file. */
  private static String comment(String text) {
    return "# " + text;
  }
}
