package automa.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that a piece can have for a while.
 *
 * @param turns how long it lasts when it is given; 0 if it is not timed
 * @param counter a memory key that holds its turns instead, for rules to count down; or empty
 */
public record State(String name, int turns, boolean untilActivation, String counter) {
  public static final String PRONE = "prone";
  public static final String HOLDING = "holding";
  public static final String FOCUSED = "focused";
  public static final String ACTIVATED = "activated";
  public static final String OUT = "out";

  // A manifest may declare a state of one of these names, as it could before they were built in.
  // The sign keeps the two apart.
  public static final String RESERVE = "#reserve";
  public static final String LEFT = "#left";
  public static final String CARRIED = "#carried";
  public static final String DISARMED = "#disarmed";

  /** These need no declaring. */
  public static final List<String> BUILT_IN =
      List.of(PRONE, OUT, ACTIVATED, FOCUSED, HOLDING, RESERVE, LEFT, DISARMED, CARRIED);

  private static final Map<String, String> BY_WORD =
      BUILT_IN.stream().collect(Collectors.toMap(State::word, state -> state));

  /** Where a piece can be, other than in play. It is in only one of them. */
  public static final List<String> ABSENT = List.of(OUT, RESERVE, LEFT, CARRIED);

  /** Those that a table file spells as flags of their own, for a character or a feature. */
  public static List<String> flags(boolean character) {
    return (character ? BUILT_IN : ABSENT)
        .stream().filter(state -> !state.equals(CARRIED)).toList();
  }

  /** As files, rules and messages spell it. */
  public static String word(String state) {
    return state.startsWith("#") ? state.substring(1) : state;
  }

  public static Optional<String> builtIn(String word) {
    return Optional.ofNullable(BY_WORD.get(word));
  }

  public static Phrase label(String state) {
    return Phrase.of("state." + word(state));
  }

  /** Null if the piece does not have it; 0 if it has it with no count. */
  public @Nullable Integer turnsLeft(Piece piece) {
    if (counter.isEmpty()) {
      return piece.get(Piece.STATES).get(name);
    }
    return piece.memory().get(counter) instanceof Integer left && left > 0 ? left : null;
  }

  /** The change that leaves a piece with so many turns of it, or with null clears it. */
  public Change on(String piece, @Nullable Integer left) {
    return counter.isEmpty()
        ? new Change.SetState(piece, name, left)
        : new Change.Remember(Side.AUTOMA, piece, counter, left == null ? 0 : Math.max(1, left));
  }
}
