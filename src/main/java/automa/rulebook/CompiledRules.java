package automa.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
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

  private final Map<List<String>, RuleBase> bases = new HashMap<>();
  private final List<Model> models = new ArrayList<>();
  private final Map<String, Rule> byName = new HashMap<>();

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
  synchronized RuleBase base(List<String> names) {
    return bases.computeIfAbsent(names, unused -> new RuleBase(build(names)));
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
