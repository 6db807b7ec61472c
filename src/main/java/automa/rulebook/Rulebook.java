package automa.rulebook;

import automa.facts.Matter;
import automa.facts.Order;
import automa.table.RuleSet;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.drools.core.common.ReteEvaluator;
import org.kie.api.KieBase;
import org.kie.api.KieServices;
import org.kie.api.runtime.Environment;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/** Compiled rules, ready to have matters put to them. Safe to share between threads. */
public final class Rulebook {
  private final CompiledRules rules;
  private final RuleIndex index;
  private final Map<Matter, KieBase> bases = new ConcurrentHashMap<>();
  private final KieSessionConfiguration configuration =
      KieServices.get().newKieSessionConfiguration();
  private final Environment environment = KieServices.get().newEnvironment();

  private Rulebook(CompiledRules rules, RuleIndex index) {
    this.rules = rules;
    this.index = index;
  }

  /** Starts Drools on another core, while this thread gets on with reading files. */
  public static void warmUp() {
    Thread thread = new Thread(() -> KieServices.get().newKieSessionConfiguration(), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  /** Compiles the files, unless the cache has them already. */
  public static Rulebook of(List<RuleSet.Drl> files, RuleCache cache) {
    String key = RuleCache.key(files);
    Map<String, byte[]> classes = cache.read(key).orElse(null);
    if (classes == null) {
      classes = DrlCompiler.compile(files);
      cache.write(key, classes);
    }
    CompiledRules rules = new CompiledRules(classes);
    RuleIndex index = new RuleIndex(files);
    rules.groups().forEach((rule, group) -> checkGroup(index, rule, group));
    return new Rulebook(rules, index);
  }

  private static void checkGroup(RuleIndex index, String rule, String group) {
    List<String> groups = Arrays.stream(Matter.values()).map(Matter::group).toList();
    if (!groups.contains(group)) {
      throw new Refusal(
          index.blame(rule, "rules.unknown-group", group).mendedBy(Names.mend(group, groups)));
    }
  }

  public Set<String> ruleNames() {
    return rules.groups().keySet();
  }

  /** A mistake at this rule's file and line. Its name is the message's {0}. */
  public Mistake blame(String rule, String key, Object... values) {
    return index.blame(rule, key, values);
  }

  /** An order that is not allowed counts as never given, so the next line has its turn. */
  public Answer put(Matter matter, List<Object> facts, Predicate<Order.Draft> allowed) {
    if (!rules.groups().containsValue(matter.group())) {
      return new Answer(List.of(), List.of(), Set.of());
    }
    KieBase base = bases.computeIfAbsent(matter, unused -> rules.base(matter.group(), index));
    KieSession session = base.newKieSession(configuration, environment);
    try {
      return new Hearing(matter, session, ((ReteEvaluator) session).getActivationsManager(), index)
          .hear(facts, allowed);
    } finally {
      session.dispose();
    }
  }
}
