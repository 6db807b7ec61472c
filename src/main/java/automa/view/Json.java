package automa.view;

import automa.table.Span;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;

/** Writes maps, lists and plain values as one line of JSON. */
public final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** 16 rather than 16.0, and never 15.999999999. */
  public static Number number(double value) {
    double snapped = Span.snap(value);
    if (snapped == Math.rint(snapped)) {
      return (long) snapped;
    }
    return snapped;
  }
}
