package automa.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.drools.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one run of the compiler. It loads them without Drools' container, which would cost
 * half a second. That leans on internal Drools classes, so the version is pinned.
 */
final class Batch extends ClassLoader {
  /** The entry that lists the model classes, one to a line. */
  static final String MODELS = "models";

  private final Map<String, byte[]> classes;
  private @Nullable List<Model> models;

  Batch(Map<String, byte[]> classes) {
    super(Batch.class.getClassLoader());
    this.classes = classes;
  }

  /** They hold the rules, and are loaded only once one of those is wanted. */
  synchronized List<Model> models() {
    if (models == null) {
      models =
          new String(requireNonNull(classes.get(MODELS)), UTF_8).lines().map(this::model).toList();
    }
    return models;
  }

  private Model model(String className) {
    try {
      return loadClass(className).asSubclass(Model.class).getConstructor().newInstance();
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
    // An ahead-of-time cache holds only classes that say where they came from.
    return defineClass(name, code, 0, code.length, Batch.class.getProtectionDomain());
  }
}
