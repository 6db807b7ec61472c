package automa.model;

import java.util.List;

/** Declared values, each read by its key and type. A key that no manifest declares is an error. */
public interface NamedValues {
  /** The declaration of a key, which must be of this type. */
  Slot slot(String key, Slot.Type type);

  Object value(Slot slot);

  default int whole(String key) {
    return (Integer) value(slot(key, Slot.Type.WHOLE));
  }

  /** Its amount is in the table's units. */
  default Length length(String key) {
    return (Length) value(slot(key, Slot.Type.LENGTH));
  }

  default Point point(String key) {
    return (Point) value(slot(key, Slot.Type.POINT));
  }

  default String choice(String key) {
    return (String) value(slot(key, Slot.Type.CHOICE));
  }

  default boolean flag(String key) {
    return (Boolean) value(slot(key, Slot.Type.FLAG));
  }

  default String text(String key) {
    return (String) value(slot(key, Slot.Type.TEXT));
  }

  default List<Rectangle> rectangles(String key) {
    return ((List<?>) value(slot(key, Slot.Type.RECTANGLES)))
        .stream().map(Rectangle.class::cast).toList();
  }

  /** A choice is one of these words, each of which must be among its choices. */
  default boolean is(String key, String... words) {
    List<String> choices = slot(key, Slot.Type.CHOICE).choices();
    for (String word : words) {
      if (!choices.contains(word)) {
        throw new IllegalArgumentException(key + " is one of " + choices + ", never " + word);
      }
    }
    return List.of(words).contains(choice(key));
  }
}
