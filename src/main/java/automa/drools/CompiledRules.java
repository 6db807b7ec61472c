package automa.drools;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.model.Consequence;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.drools.modelcompiler.consequence.LambdaConsequence;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.KieServices;
import org.kie.api.conf.KieBaseMutabilityOption;

/** Some files' rules, queries and types, each from the batch that holds it as it is now written. */
final class CompiledRules extends ClassLoader {
  /** About two for each group. Each holds half a megabyte, and most edits leave one behind. */
  private static final int BASES_KEPT = 50;

  /** Shared, so that a group which an edit has not touched is not built again. */
  private static final Map<List<Map.Entry<String, Batch>>, RuleBase> BASES =
      Collections.synchronizedMap(
          new LinkedHashMap<>(BASES_KEPT, 1, true) {
            @Override
            protected boolean removeEldestEntry(
                Map.Entry<List<Map.Entry<String, Batch>>, RuleBase> eldest) {
              return size() > BASES_KEPT;
            }
          });

  private final Map<String, Batch> rules;
  private final Map<String, Batch> types;

  /** The rules include the queries. */
  CompiledRules(Map<String, Batch> rules, Map<String, Batch> types) {
    super(CompiledRules.class.getClassLoader());
    this.rules = rules;
    this.types = types;
  }

  /** Compiles only what the cache lacks. */
  static CompiledRules of(
      List<RuleSet.Drl> files,
      RuleCache cache,
      Function<List<RuleSet.Drl>, Map<String, byte[]>> compiler) {
    Dependencies dependencies = new Dependencies(files);
    Map<String, Dependencies.Group> groups = dependencies.groups();
    Map<String, Batch> batches = cache.find(groups.keySet());
    Map<String, Dependencies.Group> missing = new LinkedHashMap<>(groups);
    missing.keySet().removeAll(batches.keySet());
    if (!missing.isEmpty()) {
      Batch fresh =
          cache.keep(missing.keySet(), compiler.apply(dependencies.sources(missing.values())));
      missing.keySet().forEach(key -> batches.put(key, fresh));
    }
    Map<String, Batch> rules = new HashMap<>();
    Map<String, Batch> types = new HashMap<>();
    for (Map.Entry<String, Dependencies.Group> group : groups.entrySet()) {
      for (Dependencies.Unit unit : group.getValue().units()) {
        switch (unit.kind()) {
          case RULE, QUERY -> rules.put(unit.name(), batches.get(group.getKey()));
          case TYPE -> types.put(unit.name(), batches.get(group.getKey()));
          default -> {}
        }
      }
    }
    return new CompiledRules(rules, types);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Batch batch = types.get(name.substring(name.lastIndexOf('.') + 1));
    if (batch == null) {
      throw new ClassNotFoundException(name);
    }
    return batch.loadClass(name);
  }

  /** A rule base of these rules and queries alone, so that no other conditions are ever tested. */
  RuleBase base(List<String> names) {
    List<Map.Entry<String, Batch>> parts = new ArrayList<>();
    names.forEach(name -> parts.add(Map.entry(name, requireNonNull(rules.get(name)))));
    RuleBase known = BASES.get(parts);
    if (known != null) {
      return known;
    }
    // Drools' builder works on the shared model's objects. The map stays open to others meanwhile.
    synchronized (CompiledRules.class) {
      RuleBase base =
          requireNonNullElseGet(BASES.get(parts), () -> RootLocale.during(() -> build(parts)));
      BASES.put(parts, base);
      return base;
    }
  }

  @SuppressWarnings("deprecation") // Nothing else lets Drools find the types that rules declare.
  private RuleBase build(List<Map.Entry<String, Batch>> parts) {
    ModelImpl whole = new ModelImpl(DrlCompiler.PACKAGE);
    Map<Map.Entry<String, Batch>, Rule> found = new HashMap<>();
    for (Batch batch : parts.stream().map(Map.Entry::getValue).distinct().toList()) {
      for (Model model : batch.models()) {
        model.getQueries().stream()
            .filter(query -> parts.contains(Map.entry(query.getName(), batch)))
            .forEach(whole::addQuery);
        model.getRules().forEach(rule -> found.put(Map.entry(rule.getName(), batch), rule));
        model.getGlobals().forEach(whole::addGlobal);
        model.getTypeMetaDatas().stream()
            .filter(type -> batch.equals(types.get(type.getName())))
            .forEach(whole::addTypeMetaData);
      }
    }
    parts.stream().map(found::get).filter(Objects::nonNull).forEach(whole::addRule);
    KieBaseConfiguration configuration =
        KieServices.get().newKieBaseConfiguration(new Properties(), this);
    configuration.setOption(KieBaseMutabilityOption.DISABLED);
    KiePackagesBuilder builder = new KiePackagesBuilder(configuration);
    builder.addModel(whole);
    CanonicalKiePackages packages = builder.build();
    Map<String, Map<String, Consequence>> consequences = new HashMap<>();
    whole.getRules().forEach(rule -> consequences.put(rule.getName(), rule.getConsequences()));
    packages.getKiePackages().stream()
        .flatMap(each -> each.getRules().stream())
        .forEach(
            rule -> adapt((RuleImpl) rule, consequences.getOrDefault(rule.getName(), Map.of())));
    return new RuleBase(new KieBaseBuilder(configuration).createKieBase(packages));
  }

  /**
   * Sessions take no locks, and Drools' usual consequence would then share its arguments among
   * them.
   */
  private static void adapt(RuleImpl rule, Map<String, Consequence> consequences) {
    PatternTest.install(rule, consequences.values().stream().anyMatch(Consequence::isUsingDrools));
    consequences.forEach(
        (name, then) -> {
          if (name.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME)) {
            rule.setConsequence(new LambdaConsequence(then, false));
          } else {
            rule.addNamedConsequence(name, new LambdaConsequence(then, false));
          }
        });
  }
}
