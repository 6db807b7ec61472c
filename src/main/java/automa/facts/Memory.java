package automa.facts;

import automa.model.Figure;
import automa.model.Length;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Slot;
import automa.words.Names;
import automa.words.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a character or the gang remembers. A key that no manifest declares is an error. */
public final class Memory {
  private final FactContext view;
  private final @Nullable Figure owner;

  /** With no owner, it is the acting gang's. */
  Memory(FactContext view, @Nullable Figure owner) {
    this.view = view;
    this.owner = owner;
  }

  public int whole(String key) {
    return (Integer) get(key, Slot.Type.WHOLE);
  }

  /** Its amount is in the table's units. */
  public Length length(String key) {
    return (Length) get(key, Slot.Type.LENGTH);
  }

  public Point point(String key) {
    return (Point) get(key, Slot.Type.POINT);
  }

  public String choice(String key) {
    return (String) get(key, Slot.Type.CHOICE);
  }

  public boolean flag(String key) {
    return (Boolean) get(key, Slot.Type.FLAG);
  }

  public String text(String key) {
    return (String) get(key, Slot.Type.TEXT);
  }

  public List<Rectangle> rectangles(String key) {
    return ((List<?>) get(key, Slot.Type.RECTANGLES)).stream().map(Rectangle.class::cast).toList();
  }

  /** A choice is one of these words, each of which must be among its choices. */
  public boolean is(String key, String... words) {
    List<String> choices = slot(key, Slot.Type.CHOICE).choices();
    for (String word : words) {
      if (!choices.contains(word)) {
        throw new IllegalArgumentException(key + " is one of " + choices + ", never " + word);
      }
    }
    return List.of(words).contains(choice(key));
  }

  private Object get(String key, Slot.Type type) {
    Slot slot = slot(key, type);
    Object value = view.table().memory(view.side(), owner).get(key);
    // The manifest may have been edited since the table was read.
    if (value == null || !slot.takes(value)) {
      value = slot.initial(view.scale(), owner == null ? null : owner.at());
    }
    if (value == null) {
      throw owner == null
          ? Refusal.of("memory.missing.gang", key)
          : Refusal.of("memory.missing.character", key, owner.name());
    }
    return value;
  }

  private Slot slot(String key, Slot.Type type) {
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
