package automa.facts;

import automa.model.Figure;
import automa.model.NamedValues;
import automa.model.Slot;
import automa.words.Names;
import automa.words.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a character or the gang remembers. */
public final class Memory implements NamedValues {
  final FactContext view;
  private final @Nullable Figure owner;

  /** With no owner, it is the acting gang's. */
  Memory(FactContext view, @Nullable Figure owner) {
    this.view = view;
    this.owner = owner;
  }

  @Override
  public Object value(Slot slot) {
    view.matching().lacks(StandInFacts.Lack.MEMORY);
    Object value = view.table().memory(view.side(), owner).get(slot.key());
    // The manifest may have been edited since the table was read.
    if (value == null || !slot.takes(value)) {
      value = slot.initial(view.scale(), owner == null ? null : owner.at());
    }
    if (value == null) {
      view.needMap(slot.type() == Slot.Type.POINT);
      throw owner == null
          ? Refusal.of("memory.missing.gang", slot.key())
          : Refusal.of("memory.missing.character", slot.key(), owner.name());
    }
    return value;
  }

  @Override
  public Slot slot(String key, Slot.Type type) {
    Slot slot = view.rules().slots(view.table(), owner).get(key);
    if (slot == null || slot.type() != type) {
      throw new IllegalArgumentException(
          (owner == null ? "the gang" : owner.name())
              + " remembers no "
              + Names.word(type)
              + " called "
              + key);
    }
    return slot;
  }

  @Override
  public String toString() {
    Map<String, Object> values = new LinkedHashMap<>(view.table().memory(view.side(), owner));
    values.values().removeIf(value -> value instanceof Record || value instanceof List);
    return values.toString();
  }
}
