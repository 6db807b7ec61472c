package automa.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Predicate;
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
  private final List<Model> models = new ArrayList<>();
  private final Map<String, String> groups = new TreeMap<>();

  CompiledRules(Map<String, byte[]> classes) {
    super(CompiledRules.class.getClassLoader());
    this.classes = classes;
    new String(requireNonNull(classes.get(MODELS)), UTF_8).lines().forEach(this::addModel);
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
  @SuppressWarnings("deprecation") // Nothing else lets Drools find the types that rules declare.
  synchronized Optional<KieBase> base(String group, RuleIndex index, Predicate<String> inForce) {
    ModelImpl part = new ModelImpl(DrlCompiler.PACKAGE);
    for (Model model : models) {
      model.getGlobals().forEach(part::addGlobal);
      model.getQueries().forEach(part::addQuery);
      model.getTypeMetaDatas().forEach(part::addTypeMetaData);
    }
    models.stream()
        .flatMap(model -> model.getRules().stream())
        .filter(rule -> group(rule).equals(group) && inForce.test(rule.getName()))
        .sorted(Comparator.comparingInt(rule -> index.position(rule.getName())))
        .forEach(part::addRule);
    return part.getRules().isEmpty()
        ? Optional.empty()
        : Optional.of(
            KieBaseBuilder.createKieBaseFromModel(
                part, KieServices.get().newKieBaseConfiguration(new Properties(), this)));
  }

  private static String group(Rule rule) {
    return rule.getAttribute(Rule.Attribute.AGENDA_GROUP);
  }
}
