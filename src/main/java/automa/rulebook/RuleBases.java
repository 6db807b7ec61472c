package automa.rulebook;

import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Order;
import automa.model.RuleSet;
import automa.words.Names;
import automa.words.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.drools.core.common.ReteEvaluator;
import org.kie.api.KieServices;
import org.kie.api.runtime.Environment;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/** The rules compiled with some of the packs. */
final class RuleBases {
  private final RuleSet rules;
  private final Set<String> packs;
  private final CompiledRules compiled;
  private final RuleIndex index;
  private final UnaryOperator<String> owner;
  private final Map<Map.Entry<AgendaGroup, Set<String>>, Optional<CompiledRules.Base>> bases =
      new ConcurrentHashMap<>();
  private final KieSessionConfiguration configuration = startDrools();
  private final Environment environment = KieServices.get().newEnvironment();

  /** A compiled rule is in force when the rule that owner names for it is. */
  RuleBases(
      RuleSet rules,
      Set<String> packs,
      List<RuleSet.Drl> files,
      CompiledRules compiled,
      UnaryOperator<String> owner) {
    this.rules = rules;
    this.packs = packs;
    this.owner = owner;
    this.compiled = compiled;
    index = new RuleIndex(files);
    compiled.groups().forEach(this::checkGroup);
  }

  static KieSessionConfiguration startDrools() {
    return KieServices.get().newKieSessionConfiguration();
  }

  private void checkGroup(String rule, String group) {
    List<String> groups = Arrays.stream(AgendaGroup.values()).map(AgendaGroup::id).toList();
    if (!groups.contains(group)) {
      throw new Refusal(
          index.blame(rule, "rules.unknown-group", group).mendedBy(Names.mend(group, groups)));
    }
  }

  Set<String> packs() {
    return packs;
  }

  boolean hasRules(AgendaGroup agendaGroup, Set<String> on) {
    return compiled.groups().entrySet().stream()
        .anyMatch(
            rule ->
                rule.getValue().equals(agendaGroup.id())
                    && rules.inForce(rule.getKey(), index.pack(rule.getKey()), false, on));
  }

  Answer put(
      AgendaGroup agendaGroup,
      Set<String> on,
      Facts facts,
      List<?> more,
      Predicate<Order.Draft> allowed) {
    Optional<CompiledRules.Base> base =
        bases.computeIfAbsent(
            Map.entry(agendaGroup, on),
            unused ->
                compiled.base(
                    agendaGroup.id(),
                    rule ->
                        rules.inForce(
                            owner.apply(rule), index.pack(rule), agendaGroup.ordersSteps(), on)));
    if (base.isEmpty()) {
      return new Answer(List.of(), List.of(), List.of(), Set.of());
    }
    KieSession session = base.get().rules().newKieSession(configuration, environment);
    try {
      return new RuleSession(
              agendaGroup, session, ((ReteEvaluator) session).getActivationsManager(), index)
          .fire(facts, base.get().matchable(facts.and(more)), allowed);
    } finally {
      session.dispose();
    }
  }
}
