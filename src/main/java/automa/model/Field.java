package automa.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One key that can be given a value: of a piece, a gang, a memory or the settings. Reading,
 * writing, the page's forms and the schemas all go by these.
 *
 * @param choices words, or the constants of an enum
 * @param usual the default: null for none, or {@link #HERE}
 * @param times multiplies a default length
 */
public record Field<T>(
    String key, Type type, List<?> choices, int least, int most, @Nullable T usual, double times) {
  /** As the default of a point: where the character stands. */
  public static final String HERE = "here";

  /** The types that a manifest can declare. */
  public static final List<Type> DECLARABLE = List.of(Type.values()).subList(0, 7);

  /** What a field holds. In a memory, a length is a bare amount in the table's units. */
  public enum Type {
    WHOLE,
    LENGTH,
    POINT,
    CHOICE,
    FLAG,
    RECTANGLES,
    TEXT,
    /** A whole number that may be typed as 4+. */
    QUALITY,
    /** A whole number, or "none" for the largest. */
    LIMIT,
    FACING,
    /** Any number of the choices. */
    CHOICES,
    NAMES,
    TRAITS,
    /** What it takes is up to the manifests. */
    DECLARED
  }

  static <T> Field<T> of(String key, Type type, @Nullable T usual, Object... choices) {
    boolean quality = type == Type.QUALITY;
    return new Field<>(key, type, List.of(choices), quality ? 1 : 0, quality ? 7 : 0, usual, 1);
  }

  static Field<Integer> whole(String key, int least, int most, @Nullable Integer usual) {
    return new Field<>(key, Type.WHOLE, List.of(), least, most, usual, 1);
  }

  static Field<Length> length(String key) {
    return of(key, Type.LENGTH, null);
  }

  static Field<String> text(String key, Object... suggestions) {
    return of(key, Type.TEXT, "", suggestions);
  }

  static Field<Boolean> flag(String key) {
    return of(key, Type.FLAG, false);
  }

  public List<String> words() {
    return choices.stream().map(Names::word).toList();
  }

  public <U> Field<U> withUsual(@Nullable U value) {
    return new Field<>(key, type, choices, least, most, value, times);
  }

  public @Nullable Object initial(Scale scale, @Nullable Point at) {
    if (usual instanceof Length length) {
      return Length.of(times * scale.of(length));
    }
    return type == Type.POINT && HERE.equals(usual) ? at : usual;
  }

  /** Whether a declared field can hold this. */
  public boolean takes(Object value) {
    return switch (type) {
      case WHOLE -> value instanceof Integer number && number >= least && number <= most;
      case LENGTH ->
          value instanceof Length length
              && length.amount() >= 0
              && length.amount() <= Limits.LENGTH;
      case POINT -> value instanceof Point point && point.withinLimits();
      case CHOICE -> choices.contains(value);
      case FLAG -> value instanceof Boolean;
      case RECTANGLES ->
          value instanceof List<?> list && list.stream().allMatch(Field::isRectangle);
      default -> value instanceof String;
    };
  }

  private static boolean isRectangle(Object value) {
    return value instanceof Rectangle box
        && Math.min(box.width(), box.depth()) >= Span.GRAIN
        && new Point(box.x(), box.y()).withinLimits()
        && new Point(box.width(), box.depth()).withinLimits();
  }
}
