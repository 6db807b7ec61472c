package automa.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One key of a memory, as a manifest declares it.
 *
 * @param usual the default: null for none, or {@link #HERE}
 * @param times multiplies a default length
 */
public record Slot(
    String key,
    Type type,
    List<String> choices,
    int least,
    int most,
    @Nullable Object usual,
    double times) {
  /** As the default of a point: where the character stands. */
  public static final String HERE = "here";

  /** What a slot holds. A length is kept as a bare amount in the table's units. */
  public enum Type {
    WHOLE,
    LENGTH,
    POINT,
    CHOICE,
    FLAG,
    RECTANGLES,
    TEXT
  }

  public @Nullable Object initial(Scale scale, @Nullable Point at) {
    if (usual instanceof Length length) {
      return Length.of(times * scale.of(length));
    }
    return type == Type.POINT && HERE.equals(usual) ? at : usual;
  }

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
      case RECTANGLES -> value instanceof List<?> list && list.stream().allMatch(Slot::isRectangle);
      case TEXT -> value instanceof String;
    };
  }

  private static boolean isRectangle(Object value) {
    return value instanceof Rectangle box
        && Math.min(box.width(), box.depth()) >= Span.GRAIN
        && new Point(box.x(), box.y()).withinLimits()
        && new Point(box.width(), box.depth()).withinLimits();
  }
}
