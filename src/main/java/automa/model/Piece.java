package automa.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Something round on the table that can be measured to. */
public sealed interface Piece extends Entry permits Figure, Feature, FarSide {
  Field<Point> AT = Field.of("at", Field.Type.POINT, null);

  /** Its token was put on the map by hand, so its place is not exact. */
  Field<Boolean> DRAGGED = Field.flag("dragged");

  /** Those that it has, built in or declared, each with its turns left or 0 if it is not timed. */
  Field<Map<String, Integer>> STATES = Field.of("states", Field.Type.DECLARED, Map.of());

  Field<Map<String, Boolean>> ANSWERS = Field.of("answers", Field.Type.DECLARED, Map.of());

  /** The part that it plays in a plot or a complication, or empty. */
  Field<String> ROLE = Field.text("role");

  /** Where it was told to stand at the start, in words. */
  Field<String> DEPLOYED = Field.text("deployed");

  <T> Piece with(Field<T> field, @Nullable T value);

  /** Null for the usual base. */
  @Nullable Length diameter();

  /** Its centre, on a mapped table. */
  default @Nullable Point at() {
    return find(AT);
  }

  default boolean has(String state) {
    return get(STATES).containsKey(state);
  }

  /** Those that are not built in, by name. */
  default Map<String, Integer> declaredStates() {
    Map<String, Integer> declared = new TreeMap<>(get(STATES));
    State.BUILT_IN.forEach(declared::remove);
    return declared;
  }

  /** At another place, with any point of its memory that was where it stood, such as its post. */
  default Piece withPostAt(@Nullable Point from, @Nullable Point to) {
    Map<String, Object> memory = new LinkedHashMap<>(memory());
    memory.replaceAll((key, value) -> value.equals(from) && to != null ? to : value);
    return with(MEMORY, memory).with(AT, to);
  }

  default boolean inPlay() {
    return inPlay(values());
  }

  static boolean inPlay(Map<String, Object> values) {
    return !(values.get(STATES.key()) instanceof Map<?, ?> states)
        || Collections.disjoint(states.keySet(), State.ABSENT);
  }

  /** With a state and its turns, or with null without it. Only one that is out keeps its place. */
  default Piece withState(String state, @Nullable Integer turns) {
    Map<String, Integer> states = new LinkedHashMap<>(get(STATES));
    boolean leaves = turns != null && State.ABSENT.contains(state);
    if (leaves) {
      State.ABSENT.forEach(states::remove);
    }
    Piece marked = with(STATES, Entry.put(states, state, turns));
    return leaves && !state.equals(State.OUT) ? marked.with(AT, null) : marked;
  }
}
