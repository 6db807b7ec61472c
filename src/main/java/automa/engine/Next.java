package automa.engine;

import java.util.List;

/**
 * Who activates next.
 *
 * @param character empty when all have activated
 * @param level those whom only a measurement could put in order, this one included
 */
public record Next(String character, List<String> level) {
  static final Next NOBODY = new Next("", List.of());
}
