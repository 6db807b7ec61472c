package automa.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a character can have for a while.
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

  /** These need no declaring, and a table file spells each as a flag of its own. */
  public static final List<String> BUILT_IN = List.of(PRONE, OUT, ACTIVATED, FOCUSED, HOLDING);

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
