package automa.tools.diff;

import automa.engine.ActionList;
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
    List<Findings.Finding<Comparison.Difference>> groups = comparison.groups(Integer.MAX_VALUE);
    Set<AgendaGroup> uncounted = Set.of(AgendaGroup.ORDER, AgendaGroup.ROLL);
    int differing =
        groups.stream()
            .filter(group -> !uncounted.contains(group.kind().group()))
            .mapToInt(Findings.Finding::count)
            .sum();
    int all = comparison.activations();
    String summary = groups.isEmpty() ? "diff.none" : "diff.summary";
    List<String> lines = new ArrayList<>();
    lines.add(comment(summary, all, differing, 100.0 * differing / Math.max(1, all)));
    for (Findings.Finding<Comparison.Difference> group : groups) {
      Comparison.Difference difference = group.kind();
      Plan before = Decider.plan(theirs, group.table(), group.request());
      Plan after = Decider.plan(ours, group.table(), group.request());
      lines.add("---");
      String key = "diff." + Names.word(difference.group());
      lines.add(comment(key, group.count(), rules(difference.theirs()), rules(difference.ours())));
      lines.add(comment("diff.before", brief(before)));
      lines.add(comment("diff.after", brief(after)));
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
      String react = request.kind() == Activation.Kind.REACTION ? " --react" : "";
      return " --for \"" + request.character() + "\"" + react;
    }
    return request.seed() == null ? "" : " --roll --seed " + request.seed();
  }

  private Object rules(Set<String> names) {
    return names.isEmpty()
        ? Phrase.of("diff.no-rule")
        : names.stream().map(name -> '"' + name + '"').toList();
  }

  private String brief(Plan plan) {
    List<String> lists = new ArrayList<>();
    for (ActionList list : plan.everyList()) {
      List<String> steps = list.steps().stream().map(Step::brief).toList();
      lists.add(words.say("diff.list", list.character().name(), list.dice().count(), steps));
    }
    return String.join("; ", lists);
  }

  /** As comments, the words leave the whole output a table file. */
  private String comment(String key, Object... values) {
    return "# " + words.say(key, values);
  }
}
