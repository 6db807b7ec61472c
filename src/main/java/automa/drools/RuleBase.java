package automa.drools;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.IntStream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.Rete;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.definition.KiePackage;
import org.kie.api.runtime.Environment;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/** One Drools rule base, with its idle sessions and what its patterns can match. */
final class RuleBase {
  final KieBase rules;
  private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

  /** All the types that patterns ask for. The sets below hold positions in this list. */
  private final List<ObjectType> types = new ArrayList<>();

  private final List<Needs> needs = new ArrayList<>();

  private final Map<Class<?>, BitSet> typesOf = new ConcurrentHashMap<>();

  /** The types that a rule cannot match without, and those that it cannot match with. */
  private record Needs(BitSet present, BitSet absent) {}

  RuleBase(KieBase rules) {
    this.rules = rules;
    Rete network = ((InternalRuleBase) rules).getRete();
    network.getObjectTypeNodes().forEach(node -> types.add(node.getObjectType()));
    for (KiePackage each : rules.getKiePackages()) {
      each.getRules().forEach(rule -> needs.add(needsOf((RuleImpl) rule)));
    }
  }

  private Needs needsOf(RuleImpl rule) {
    Needs needed = new Needs(new BitSet(), new BitSet());
    for (RuleConditionElement condition :
        rule.getLhs().isAnd() ? rule.getLhs().getChildren() : List.<RuleConditionElement>of()) {
      if (condition instanceof Pattern pattern) {
        note(pattern, needed.present());
      } else if (condition instanceof GroupElement group
          && group.isNot()
          && group.getChildren().get(0) instanceof Pattern pattern
          && PatternTest.passesAll(pattern)) {
        note(pattern, needed.absent());
      }
    }
    return needed;
  }

  private void note(Pattern pattern, BitSet into) {
    if (pattern.getSource() == null
        && !pattern.getObjectType().equals(ClassObjectType.InitialFact_ObjectType)
        && types.contains(pattern.getObjectType())) {
      into.set(types.indexOf(pattern.getObjectType()));
    }
  }

  /** The facts that are worth inserting; null when no rule could fire with them. */
  @Nullable List<Object> matchable(List<Object> facts) {
    List<Object> kept = new ArrayList<>(facts.size());
    BitSet present = new BitSet();
    BitSet own = present;
    Class<?> last = null;
    for (Object fact : facts) {
      if (fact.getClass() != last) {
        last = fact.getClass();
        own = typesOf.computeIfAbsent(last, this::typesOf);
        present.or(own);
      }
      if (!own.isEmpty()) {
        kept.add(fact);
      }
    }
    BitSet missing = (BitSet) present.clone();
    missing.flip(0, types.size());
    for (Needs rule : needs) {
      if (!rule.present().intersects(missing) && !rule.absent().intersects(present)) {
        return kept;
      }
    }
    return null;
  }

  private BitSet typesOf(Class<?> fact) {
    BitSet own = new BitSet();
    IntStream.range(0, types.size())
        .filter(i -> types.get(i).isAssignableFrom(fact))
        .forEach(own::set);
    return own;
  }

  /** Whether a fact passes all that some pattern asks of it alone. */
  boolean mayMatch(Object fact) {
    return rules.getKiePackages().stream()
        .flatMap(each -> each.getRules().stream())
        .anyMatch(rule -> PatternTest.mayPass(((RuleImpl) rule).getLhs(), fact));
  }

  /** An empty session. Emptying a used one costs far less than making another. */
  KieSession session(KieSessionConfiguration configuration, Environment environment) {
    KieSession used = idle.pollFirst();
    if (used == null) {
      return rules.newKieSession(configuration, environment);
    }
    ((StatefulKnowledgeSessionImpl) used).reset();
    return used;
  }

  void release(KieSession session) {
    idle.addFirst(session);
  }
}
