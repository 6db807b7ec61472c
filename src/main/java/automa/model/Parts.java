package automa.model;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;

/** A record's values by name, in the order declared. */
public final class Parts {
  private Parts() {}

  public static Map<String, Object> of(Record whole) {
    Map<String, Object> parts = new LinkedHashMap<>();
    try {
      for (RecordComponent part : whole.getClass().getRecordComponents()) {
        parts.put(part.getName(), part.getAccessor().invoke(whole));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return parts;
  }
}
