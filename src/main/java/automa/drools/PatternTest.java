package automa.drools;

import automa.facts.Matching;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.DroolsQuery;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.MutableTypeConstraint;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.RuntimeComponentFactory;
import org.drools.modelcompiler.constraints.AbstractConstraint;
import org.drools.modelcompiler.constraints.LambdaConstraint.LambdaContextEntry;
import org.drools.modelcompiler.constraints.UnificationConstraint;
import org.drools.util.bitmask.BitMask;
import org.drools.util.bitmask.EmptyBitMask;
import org.kie.api.runtime.rule.FactHandle;

/**
 * All the constraints of one pattern, as one test that {@link Matching} can watch.
 *
 * <p>Drools would try some of them on every fact as it is inserted, and share them between rules.
 * Here each waits until its own rule gets that far, so a rule reads only what it needs to.
 */
final class PatternTest extends MutableTypeConstraint<ContextEntry> {
  private static final long serialVersionUID = 1L;

  private final transient Matching.Pattern pattern;
  private final ObjectType type;
  private final transient List<AbstractConstraint> alone;
  private final transient List<AbstractConstraint> joined;

  /** Whether one fact that passes settles its whole condition, as under not and exists. */
  private final boolean oneIsEnough;

  private PatternTest(
      Matching.Pattern pattern,
      ObjectType type,
      List<AbstractConstraint> alone,
      List<AbstractConstraint> joined,
      boolean oneIsEnough) {
    this.pattern = pattern;
    this.type = type;
    this.alone = alone;
    this.joined = joined;
    this.oneIsEnough = oneIsEnough;
    setType(ConstraintType.BETA);
  }

  /** Rewrites a rule or a query. One that changes the facts is never tried a match at a time. */
  static void install(RuleImpl rule, boolean changesFacts) {
    List<RuleConditionElement> conditions = rule.getLhs().getChildren();
    if (!rule.isQuery()) {
      // Drools makes a join wait only if there is something before it to join with.
      conditions.add(0, new Pattern(0, ClassObjectType.InitialFact_ObjectType));
    }
    Matching.Role role = changesFacts || rule.isQuery() ? Matching.Role.INNER : Matching.Role.MATCH;
    for (int i = 1; i < conditions.size(); i++) {
      String reader = rule.isQuery() ? "" : rule.getName();
      String place = rule.getName() + " " + i;
      boolean leadsOn = i + 1 < conditions.size() && isPlain(conditions.get(i + 1));
      install(conditions.get(i), new Matching.Pattern(reader, place, role, leadsOn), false);
    }
  }

  private static void install(
      RuleConditionElement condition, Matching.Pattern as, boolean oneIsEnough) {
    if (isPlain(condition)) {
      gather((Pattern) condition, as, oneIsEnough);
      return;
    }
    boolean existential =
        condition instanceof GroupElement group && (group.isNot() || group.isExists());
    Matching.Role role =
        condition instanceof Accumulate || as.role() == Matching.Role.COUNT
            ? Matching.Role.COUNT
            : condition instanceof GroupElement && !existential ? as.role() : Matching.Role.INNER;
    List<? extends RuleConditionElement> nested = condition.getNestedElements();
    for (int i = 0; i < nested.size(); i++) {
      Matching.Pattern inner = new Matching.Pattern(as.rule(), as.place() + " " + i, role, false);
      install(nested.get(i), inner, existential && nested.size() == 1);
    }
  }

  private static boolean isPlain(RuleConditionElement condition) {
    return condition instanceof Pattern pattern
        && (pattern.getSource() == null || pattern.getSource() instanceof EntryPointId);
  }

  private static void gather(Pattern pattern, Matching.Pattern watched, boolean oneIsEnough) {
    List<AbstractConstraint> alone = new ArrayList<>();
    List<AbstractConstraint> joined = new ArrayList<>();
    for (Constraint each : List.copyOf(pattern.getConstraints())) {
      if (each instanceof AbstractConstraint test && !(each instanceof UnificationConstraint)) {
        (each.getType() == ConstraintType.ALPHA ? alone : joined).add(test);
        pattern.getConstraints().remove(each);
      }
    }
    boolean whole = pattern.getConstraints().isEmpty();
    pattern.addConstraint(
        new PatternTest(watched, pattern.getObjectType(), alone, joined, oneIsEnough && whole));
  }

  static boolean mayPass(RuleConditionElement condition, Object fact) {
    if (condition instanceof Pattern pattern
        && pattern.getObjectType().isAssignableFrom(fact.getClass())) {
      FactHandle handle =
          RuntimeComponentFactory.get()
              .getFactHandleFactoryService()
              .newFactHandle(fact, null, null, null);
      return pattern.getConstraints().stream()
          .flatMap(each -> each instanceof PatternTest test ? test.alone.stream() : Stream.empty())
          .allMatch(test -> mayPass(test, handle));
    }
    return condition.getNestedElements().stream().anyMatch(inner -> mayPass(inner, fact));
  }

  private static boolean mayPass(AbstractConstraint test, FactHandle fact) {
    try {
      return test.isAllowed(fact, null);
    } catch (RuntimeException needsASession) {
      return true;
    }
  }

  static boolean passesAll(Pattern pattern) {
    return pattern.getConstraints().size() == 1
        && pattern.getConstraints().get(0) instanceof PatternTest test
        && test.all().isEmpty();
  }

  @Override
  public boolean isAllowedCachedLeft(ContextEntry context, FactHandle fact) {
    return passes((LambdaContextEntry) context, fact);
  }

  @Override
  public boolean isAllowedCachedRight(BaseTuple earlier, ContextEntry context) {
    LambdaContextEntry right = (LambdaContextEntry) context;
    LambdaContextEntry left = new LambdaContextEntry();
    left.updateFromTuple(right.getReteEvaluator(), earlier);
    return passes(left, right.getHandle());
  }

  private boolean passes(LambdaContextEntry earlier, FactHandle fact) {
    Matching matching = Matching.current();

    return matching.passes(
        pattern,
        () -> withArguments(earlier.getTuple().toObjects()),
        fact.getObject(),
        () -> test(matching, earlier, fact),
        () -> oneIsEnough && anySurelyPasses(matching, earlier));
  }

  /** A query's first fact holds those that it was called with. */
  private static Object[] withArguments(Object[] facts) {
    return facts[0] instanceof DroolsQuery call
        ? ArrayUtils.addAll(ArrayUtils.remove(facts, 0), call.getElements())
        : facts;
  }

  private boolean anySurelyPasses(Matching matching, LambdaContextEntry earlier) {
    return ((ReteEvaluator) earlier.getReteEvaluator())
            .getDefaultEntryPoint()
            .getFactHandles(fact -> type.isAssignableFrom(fact.getClass()))
            .stream()
            .anyMatch(other -> matching.surelyPasses(() -> test(matching, earlier, other)));
  }

  private boolean test(Matching matching, LambdaContextEntry earlier, FactHandle fact) {
    if (!matching.isThere(fact.getObject())) {
      return false;
    }
    for (AbstractConstraint test : alone) {
      if (!test.isAllowed(fact, earlier.getReteEvaluator())) {
        return false;
      }
    }
    for (AbstractConstraint test : joined) {
      if (!test.isAllowedCachedLeft(earlier, fact)) {
        return false;
      }
    }
    return matching.happened(fact.getObject());
  }

  private List<AbstractConstraint> all() {
    return Stream.concat(alone.stream(), joined.stream()).toList();
  }

  @Override
  public Declaration[] getRequiredDeclarations() {
    List<Declaration> required = new ArrayList<>();
    all().forEach(test -> required.addAll(List.of(test.getRequiredDeclarations())));
    return required.toArray(new Declaration[0]);
  }

  @Override
  public void replaceDeclaration(Declaration old, Declaration replacement) {
    all().forEach(test -> test.replaceDeclaration(old, replacement));
  }

  /** A modify must wake just the patterns that it woke before. */
  @Override
  public BitMask getListenedPropertyMask(
      Optional<Pattern> owner, ObjectType ofFact, List<String> properties) {
    BitMask listened = EmptyBitMask.get();
    for (AbstractConstraint test : all()) {
      listened = listened.setAll(test.getListenedPropertyMask(owner, ofFact, properties).clone());
    }
    return listened;
  }

  @Override
  public PatternTest clone() {
    return new PatternTest(pattern, type, copies(alone), copies(joined), oneIsEnough);
  }

  private static List<AbstractConstraint> copies(List<AbstractConstraint> tests) {
    return tests.stream().map(AbstractConstraint::clone).toList();
  }

  @Override
  public ContextEntry createContext() {
    return new LambdaContextEntry();
  }

  @Override
  public boolean isTemporal() {
    return false;
  }

  @Override
  public boolean isAllowed(FactHandle fact, ValueResolver session) {
    throw new UnsupportedOperationException("a pattern's test is always a join");
  }
}
