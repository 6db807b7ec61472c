package automa.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.model.Model;
import org.drools.model.Query;
import org.drools.model.Rule;

/**
 * The classes of one run of the compiler. It loads them without Drools' container, which would cost
 * half a second. That leans on internal Drools classes, so the version is pinned.
 */
final class Batch extends ClassLoader {
  /** The entry that lists the model classes, one to a line. */
  static final String MODELS = "models";

  private final Map<String, byte[]> classes;
  final List<Model> models = new ArrayList<>();
  final Map<String, Rule> rules = new HashMap<>();
  final Map<String, Query> queries = new HashMap<>();

  Batch(Map<String, byte[]> classes) {
    super(Batch.class.getClassLoader());
    this.classes = classes;
    new String(requireNonNull(classes.get(MODELS)), UTF_8).lines().forEach(this::addModel);
  }

  private void addModel(String className) {
    try {
      Model model = loadClass(className).asSubclass(Model.class).getConstructor().newInstance();
      models.add(model);
      model.getRules().forEach(rule -> rules.put(rule.getName(), rule));
      model.getQueries().forEach(query -> queries.put(query.getName(), query));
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
}
