package automa.table;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a character has in its head.
 *
 * @param behaviour empty for one that follows the flow
 * @param memory a value for each {@link Slot} that has one
 */
public record Mind(String behaviour, Map<String, Object> memory) {
  public static final Mind BLANK = new Mind("", Map.of());

  public Mind {
    memory = Collections.unmodifiableMap(new LinkedHashMap<>(memory));
  }
}
