package automa.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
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

  /** The entry that lists the rules' names as they were written, which Drools does not keep. */
  static final String ORDER = "order";

  private final Map<String, byte[]> classes;
  private final List<String> order;
  private final Map<List<String>, Base> bases = new HashMap<>();
  private final List<Model> models = new ArrayList<>();
  private final Map<String, String> groups = new TreeMap<>();

  /** A rule base, which knows what types its patterns can match. */
  static final class Base {
    private final KieBase rules;
    private final Map<Class<?>, Boolean> matched = new ConcurrentHashMap<>();

    Base(KieBase rules) {
      this.rules = rules;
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
    order = lines(ORDER);
    lines(MODELS).forEach(this::addModel);
  }

  private List<String> lines(String entry) {
    return new String(requireNonNull(classes.get(entry)), UTF_8).lines().toList();
  }

  private void addModel(String className) {
    try {
      Model model = loadClass(className).asSubclass(Model.class).getConstructor().newInstance();
      models.add(model);
      model.getRules().forEach(rule -> groups.put(rule.getName(), group(rule)));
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

  /** Each rule's name, and its agenda group. */
  Map<String, String> groups() {
    return Collections.unmodifiableMap(groups);
  }

  /** A rule base of one group alone, so that no other group's conditions are ever tested. */
  synchronized Optional<Base> base(String group, Predicate<String> inForce) {
    List<Rule> rules =
        models.stream()
            .flatMap(model -> model.getRules().stream())
            .filter(rule -> group(rule).equals(group) && inForce.test(rule.getName()))
            .sorted(Comparator.comparingInt(rule -> order.indexOf(rule.getName())))
            .toList();
    return rules.isEmpty()
        ? Optional.empty()
        : Optional.of(
            bases.computeIfAbsent(
                rules.stream().map(Rule::getName).toList(), unused -> new Base(build(rules))));
  }

  @SuppressWarnings("deprecation") // Nothing else lets Drools find the types that rules declare.
  private KieBase build(List<Rule> rules) {
    ModelImpl part = new ModelImpl(DrlCompiler.PACKAGE);
    for (Model model : models) {
      model.getGlobals().forEach(part::addGlobal);
      model.getQueries().forEach(part::addQuery);
      model.getTypeMetaDatas().forEach(part::addTypeMetaData);
    }
    rules.forEach(part::addRule);
    return KieBaseBuilder.createKieBaseFromModel(
        part, KieServices.get().newKieBaseConfiguration(new Properties(), this));
  }

  private static String group(Rule rule) {
    return rule.getAttribute(Rule.Attribute.AGENDA_GROUP);
  }
}
