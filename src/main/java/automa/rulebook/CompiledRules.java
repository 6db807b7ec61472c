package automa.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.drools.base.base.ObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.impl.InternalRuleBase;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieServices;

/**
 * Loads compiled rules without Drools' container, which would cost half a second. It leans on
 * internal Drools classes, so the version is pinned.
 */
final class CompiledRules extends ClassLoader {
  /** The entry that lists the model classes, one to a line. */
  static final String MODELS = "models";

  private final Map<String, byte[]> classes;

  private final Map<List<String>, Base> bases = new HashMap<>();
  private final List<Model> models = new ArrayList<>();
  private final Map<String, Rule> byName = new HashMap<>();

  /** A rule base, which knows what types its patterns can match. */
  static final class Base {
    private final KieBase rules;
    private final Map<Class<?>, Boolean> matched = new ConcurrentHashMap<>();

    /** For each rule, the kinds of fact that it cannot match without. */
    private final List<List<ObjectType>> needs;

    Base(KieBase rules) {
      this.rules = rules;
      needs =
          rules.getKiePackages().stream()
              .flatMap(each -> each.getRules().stream())
              .map(rule -> needsOf((RuleImpl) rule))
              .toList();
    }

    private static List<ObjectType> needsOf(RuleImpl rule) {
      List<ObjectType> types = new ArrayList<>();
      for (RuleConditionElement condition : rule.getLhs().getChildren()) {
        if (rule.getLhs().isAnd()
            && condition instanceof Pattern pattern
            && pattern.getSource() == null) {
          types.add(pattern.getObjectType());
        }
      }
      return types;
    }

    /** False when no rule could fire, so that a session would only take time. */
    boolean mayMatch(List<Object> facts) {
      return needs.stream()
          .anyMatch(
              types ->
                  types.stream()
                      .allMatch(
                          type ->
                              facts.stream()
                                  .anyMatch(fact -> type.isAssignableFrom(fact.getClass()))));
    }

    KieBase rules() {
      return rules;
    }

    /** Inserting the other facts would only take time. */
    List<Object> matchable(List<Object> facts) {
      List<Object> kept = new ArrayList<>(facts);
      kept.removeIf(fact -> !matched.computeIfAbsent(fact.getClass(), this::matches));
      return kept;
    }

    private boolean matches(Class<?> type) {
      return ((InternalRuleBase) rules)
          .getRete().getObjectTypeNodes().stream()
              .anyMatch(node -> node.getObjectType().isAssignableFrom(type));
    }
  }

  CompiledRules(Map<String, byte[]> classes) {
    super(CompiledRules.class.getClassLoader());
    this.classes = classes;

    lines(MODELS).forEach(this::addModel);
  }

  private List<String> lines(String entry) {
    return new String(requireNonNull(classes.get(entry)), UTF_8).lines().toList();
  }

  private void addModel(String className) {
    try {
      Model model = loadClass(className).asSubclass(Model.class).getConstructor().newInstance();
      models.add(model);
      model.getRules().forEach(rule -> byName.put(rule.getName(), rule));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot load compiled rules", e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = classes.get(name.replace('.', '/') + ".class");
    if (code == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, code, 0, code.length);
  }

  /** A rule base of these rules and queries alone, so that no other conditions are ever tested. */
  synchronized Base base(List<String> names) {
    return bases.computeIfAbsent(names, unused -> new Base(build(names)));
  }

  @SuppressWarnings("deprecation") // Nothing else lets Drools find the types that rules declare.
  private KieBase build(List<String> names) {
    ModelImpl part = new ModelImpl(DrlCompiler.PACKAGE);
    for (Model model : models) {
      model.getGlobals().forEach(part::addGlobal);
      model.getQueries().stream()
          .filter(query -> names.contains(query.getName()))
          .forEach(part::addQuery);
      model.getTypeMetaDatas().forEach(part::addTypeMetaData);
    }
    names.stream().flatMap(name -> Stream.ofNullable(byName.get(name))).forEach(part::addRule);
    return KieBaseBuilder.createKieBaseFromModel(
        part, KieServices.get().newKieBaseConfiguration(new Properties(), this));
  }
}
