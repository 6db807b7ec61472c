package automa.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The declared states and the answers that lie on the table, by the name of their piece.
 *
 * @param states each with its turns left, or 0 if it is not timed
 */
public record Markers(
    Map<String, Map<String, Integer>> states, Map<String, Map<String, Boolean>> answers) {
  public static final Markers NONE = new Markers(Map.of(), Map.of());

  public Map<String, Integer> statesOf(String piece) {
    return states.getOrDefault(piece, Map.of());
  }

  public Map<String, Boolean> answersOf(String piece) {
    return answers.getOrDefault(piece, Map.of());
  }

  Markers withState(String piece, String state, @Nullable Integer turns) {
    return new Markers(put(states, piece, state, turns), answers);
  }

  Markers withAnswer(String piece, String question, @Nullable Boolean answer) {
    return new Markers(states, put(answers, piece, question, answer));
  }

  /** With a piece's markers under another name, or with null gone. */
  Markers moving(String from, @Nullable String to) {
    return new Markers(move(states, from, to), move(answers, from, to));
  }

  private static <T> Map<String, Map<String, T>> put(
      Map<String, Map<String, T>> all, String piece, String key, @Nullable T value) {
    Map<String, T> own = new TreeMap<>(all.getOrDefault(piece, Map.of()));
    own.compute(key, (unused, old) -> value);
    Map<String, Map<String, T>> changed = new TreeMap<>(all);
    changed.compute(
        piece, (unused, old) -> own.isEmpty() ? null : Collections.unmodifiableMap(own));
    return Collections.unmodifiableMap(changed);
  }

  private static <T> Map<String, T> move(Map<String, T> all, String from, @Nullable String to) {
    Map<String, T> changed = new TreeMap<>(all);
    T own = changed.remove(from);
    if (own != null && to != null) {
      changed.put(to, own);
    }
    return Collections.unmodifiableMap(changed);
  }
}
