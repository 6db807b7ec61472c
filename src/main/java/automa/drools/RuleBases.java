package automa.drools;

import automa.drools.DrlFile.Kind;
import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Order;
import automa.facts.RuleOutput;
import automa.model.Refusal;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieServices;
import org.kie.api.runtime.Environment;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.KeepReferenceOption;
import org.kie.api.runtime.conf.ThreadSafeOption;

/** The rules compiled with some of the packs: one Drools rule base for each group. */
final class RuleBases {
  private final RuleSet rules;
  final Set<String> packs;
  private final List<RuleSet.Drl> files;
  private final CompiledRules compiled;
  private final List<RuleText> texts;
  private final UnaryOperator<String> owner;
  private final Map<Map.Entry<AgendaGroup, Set<String>>, Selection> selections =
      new ConcurrentHashMap<>();
  private final KieSessionConfiguration configuration = startDrools();
  private final Environment environment = KieServices.get().newEnvironment();

  private record Selection(List<String> names, @Nullable RuleBase base) {}

  /** A compiled rule is in force when the rule that owner names for it is. */
  RuleBases(
      RuleSet rules,
      Set<String> packs,
      List<RuleSet.Drl> files,
      CompiledRules compiled,
      UnaryOperator<String> owner) {
    this.rules = rules;
    this.packs = packs;
    this.files = files;
    this.owner = owner;
    this.compiled = compiled;
    texts = RuleText.in(files);
  }

  static KieSessionConfiguration startDrools() {
    KieSessionConfiguration configuration = KieServices.get().newKieSessionConfiguration();
    // A session that a rule has broken is just dropped, so nothing may hold on to it.
    configuration.setOption(KeepReferenceOption.NO);
    configuration.setOption(ThreadSafeOption.NO);
    return configuration;
  }

  /** The names of some of a group's rules as they are written, and of the queries that they use. */
  static List<String> names(
      List<RuleSet.Drl> files, AgendaGroup group, Predicate<RuleText> inForce) {
    List<RuleText> chosen = new ArrayList<>(RuleText.in(files, group, inForce));
    if (!RuleText.in(files, Kind.QUERY).isEmpty()) {
      List<RuleText> reached = RuleText.reachedFrom(chosen, files, Kind.QUERY);
      reached.stream().filter(each -> each.part().kind() == Kind.QUERY).forEach(chosen::add);
    }
    return chosen.stream().map(RuleText::name).toList();
  }

  /** Of the groups that can be asked in the middle of an activation. */
  boolean mayMatch(Object fact, Set<String> on) {
    return Stream.of(AgendaGroup.values())
        .filter(AgendaGroup::asks)
        .flatMap(group -> Stream.ofNullable(select(group, on).base()))
        .anyMatch(base -> base.mayMatch(fact));
  }

  boolean hasRules(AgendaGroup group, Set<String> on) {
    return select(group, on).base() != null;
  }

  /** A rule that needs a point where there is no map is left out, and the group is asked again. */
  RuleOutput put(
      AgendaGroup group,
      Set<String> on,
      Facts facts,
      List<?> more,
      Predicate<Order.Draft> allowed) {
    for (Selection selection = select(group, on); selection.base() != null; ) {
      RuleBase base = selection.base();
      List<Object> matchable = base.matchable(facts.and(more));
      if (matchable == null) {
        break;
      }
      KieSession session = base.session(configuration, environment);
      try {
        RuleOutput answer = new RuleSession(group, session, texts, allowed).fire(facts, matchable);
        base.release(session);
        return answer;
      } catch (RuleSession.NoMatch left) {
        List<String> others = selection.names().stream().filter(name -> !left.names(name)).toList();
        if (others.size() == selection.names().size()) {
          throw new Refusal(RuleText.blame(texts, left.rule, "rules.needs-map"), left);
        }
        selection = selection(others);
      }
    }
    return new RuleOutput(List.of(), List.of(), List.of(), Set.of());
  }

  private Selection select(AgendaGroup group, Set<String> on) {
    Selection known = selections.get(Map.entry(group, on));
    if (known != null) {
      return known;
    }
    Predicate<RuleText> inForce =
        rule -> rules.inForce(owner.apply(rule.name()), rule.pack(), group.ordersSteps(), on);
    return selections.computeIfAbsent(
        Map.entry(group, on), unused -> selection(names(files, group, inForce)));
  }

  private Selection selection(List<String> names) {
    return new Selection(names, names.isEmpty() ? null : compiled.base(names));
  }
}
