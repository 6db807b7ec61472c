package automa.model;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something in a table file that is made of fields. One with its usual value is left out. */
public interface Entry {
  Field<String> NAME = Field.text("name");
  Field<String> NOTES = Field.text("notes");
  Field<Map<String, Object>> MEMORY = Field.of("memory", Field.Type.DECLARED, Map.of());

  /** By key. */
  Map<String, Object> values();

  /** In the order that a file has them. */
  List<Field<?>> fields();

  @SuppressWarnings("unchecked") // Each value is put in through its own field.
  default <T> @Nullable T find(Field<T> field) {
    return (T) values().getOrDefault(field.key(), field.usual());
  }

  /** For a field that always has a value. */
  default <T> T get(Field<T> field) {
    return requireNonNull(find(field));
  }

  default String name() {
    return get(NAME);
  }

  default Map<String, Object> memory() {
    return get(MEMORY);
  }

  default <T> Map<String, Object> valuesWith(Field<T> field, @Nullable T value) {
    return put(values(), field.key(), Objects.equals(field.usual(), value) ? null : value);
  }

  /** A copy with another value under this key, or with null none. */
  static <V> Map<String, V> put(Map<String, V> values, String key, @Nullable V value) {
    Map<String, V> changed = new LinkedHashMap<>(values);
    changed.compute(key, (unused, old) -> value);
    return Collections.unmodifiableMap(changed);
  }
}
