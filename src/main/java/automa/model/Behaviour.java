package automa.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A character's behaviour, and what it remembers.
 *
 * @param name empty for one that follows the flow
 * @param memory a value for each {@link Slot} that has one
 */
public record Behaviour(String name, Map<String, Object> memory) {
  public static final Behaviour BLANK = new Behaviour("", Map.of());

  public Behaviour {
    memory = Collections.unmodifiableMap(new LinkedHashMap<>(memory));
  }
}
