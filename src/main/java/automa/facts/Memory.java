package automa.facts;

import automa.model.Field;
import automa.model.NamedValues;
import automa.model.Names;
import automa.model.Piece;
import automa.model.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a piece or the gang remembers. */
public final class Memory implements NamedValues {
  final FactContext view;
  private final @Nullable Piece owner;

  /** With no owner, it is the acting gang's. */
  Memory(FactContext view, @Nullable Piece owner) {
    this.view = view;
    this.owner = owner;
  }

  @Override
  public Object value(Field<?> field) {
    view.matching().lacks(StandInFacts.Lack.MEMORY);
    Object value = values().get(field.key());
    // The manifest may have been edited since the table was read.
    if (value == null || !field.takes(value)) {
      value = field.initial(view.scale(), owner == null ? null : owner.at());
    }
    if (value == null) {
      view.needMap(field.type() == Field.Type.POINT);
      throw owner == null
          ? Refusal.of("memory.missing.gang", field.key())
          : Refusal.of("memory.missing.character", field.key(), owner.name());
    }
    return value;
  }

  @Override
  public Field<?> field(String key, Field.Type type) {
    Field<?> field = view.rules().memory(view.table(), owner).get(key);
    if (field == null || field.type() != type) {
      throw new IllegalArgumentException(
          (owner == null ? "the gang" : owner.name())
              + " remembers no "
              + Names.word(type)
              + " called "
              + key);
    }
    return field;
  }

  @Override
  public String toString() {
    Map<String, Object> values = new LinkedHashMap<>(values());
    values.values().removeIf(value -> value instanceof Record || value instanceof List);
    return values.toString();
  }

  private Map<String, Object> values() {
    return (owner == null ? view.table().gang(view.rememberingGang()) : owner).memory();
  }
}
