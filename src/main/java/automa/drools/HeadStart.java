package automa.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import automa.facts.AgendaGroup;
import automa.model.RuleSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Loads the plain flow on another core while the first reads the files, which mostly hold just
 * that.
 */
public final class HeadStart {
  /**
   * The built-in file with the plain flow's batch, its types, and the rules of each group that is
   * soon fired.
   */
  static final String FILE = "head-start";

  private static final List<AgendaGroup> FIRST_FIRED =
      List.of(
          AgendaGroup.ORDER,
          AgendaGroup.LEADER,
          AgendaGroup.DICE,
          AgendaGroup.STEP,
          AgendaGroup.TARGET,
          AgendaGroup.ATTACK);

  private HeadStart() {}

  public static void take(RuleCache cache) {
    RuleCache.builtIn(FILE)
        .ifPresent(plan -> take(cache, new String(plan, UTF_8).lines().toList()));
  }

  private static void take(RuleCache cache, List<String> plan) {
    Batch batch = cache.batch(plan.get(0)).orElseThrow();
    Map<String, Batch> all = new HashMap<>();
    plan.forEach(line -> List.of(line.split("\t")).forEach(name -> all.put(name, batch)));
    CompiledRules rules = new CompiledRules(all, all);
    RuleBases.startDrools();
    plan.stream().skip(2).forEach(group -> rules.base(List.of(group.split("\t"))));
  }

  /** Those with a rule that a plain decide is likely to need. They make a batch of their own. */
  static List<RuleSet.Drl> soonNeeded(List<RuleSet.Drl> files) {
    return Stream.concat(FIRST_FIRED.stream(), Stream.of(AgendaGroup.CALL, AgendaGroup.ROUGH))
        .flatMap(group -> RuleText.in(files, group, rule -> true).stream())
        .map(RuleText::source)
        .distinct()
        .sorted(Comparator.comparingInt(files::indexOf))
        .toList();
  }

  static String plan(List<RuleSet.Drl> files) {
    Map<String, Dependencies.Group> groups = new Dependencies(files).groups();
    Stream<String> types =
        groups.values().stream()
            .flatMap(group -> group.units().stream())
            .filter(unit -> unit.kind() == Dependencies.Kind.TYPE)
            .map(Dependencies.Unit::name);
    StringJoiner plan = new StringJoiner("\n");
    plan.add(RuleCache.name(groups.keySet())).add(types.collect(joining("\t")));
    for (AgendaGroup group : FIRST_FIRED) {
      plan.add(String.join("\t", RuleBases.names(files, group, rule -> true)));
    }
    return plan.toString();
  }
}
