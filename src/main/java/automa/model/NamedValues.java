package automa.model;

import java.util.List;

/** Declared values, each read by its key and type. A key that no manifest declares is an error. */
public interface NamedValues {
  /** The declaration of a key, which must be of this type. */
  Field<?> field(String key, Field.Type type);

  Object value(Field<?> field);

  default int whole(String key) {
    return (Integer) value(field(key, Field.Type.WHOLE));
  }

  /** Its amount is in the table's units. */
  default Length length(String key) {
    return (Length) value(field(key, Field.Type.LENGTH));
  }

  default Point point(String key) {
    return (Point) value(field(key, Field.Type.POINT));
  }

  default String choice(String key) {
    return (String) value(field(key, Field.Type.CHOICE));
  }

  default boolean flag(String key) {
    return (Boolean) value(field(key, Field.Type.FLAG));
  }

  default String text(String key) {
    return (String) value(field(key, Field.Type.TEXT));
  }

  default List<Rectangle> rectangles(String key) {
    return ((List<?>) value(field(key, Field.Type.RECTANGLES)))
        .stream().map(Rectangle.class::cast).toList();
  }

  /** A choice is one of these words, each of which must be among its choices. */
  default boolean is(String key, String... words) {
    List<String> choices = field(key, Field.Type.CHOICE).words();
    for (String word : words) {
      if (!choices.contains(word)) {
        throw new IllegalArgumentException(key + " is one of " + choices + ", never " + word);
      }
    }
    return List.of(words).contains(choice(key));
  }
}
