package automa.model;

import automa.words.Names;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a character can have for a while, as a manifest declares it.
 *
 * @param turns how long it lasts when it is given; 0 if it is not timed
 * @param counter a memory key that holds its turns instead, for rules to count down; or empty
 */
public record State(String name, int turns, boolean untilActivation, String counter) {
  /** The marks that can be given, cleared and read as states. */
  public static final List<Mark> BUILT_IN =
      List.of(Mark.PRONE, Mark.HOLDING, Mark.FOCUSED, Mark.ACTIVATED, Mark.OUT);

  public static Optional<Mark> builtIn(String name) {
    return BUILT_IN.stream().filter(mark -> Names.word(mark).equals(name)).findFirst();
  }

  /** Null if the character does not have it; 0 if it has it with no count. */
  public @Nullable Integer turnsLeft(Table table, Figure figure) {
    if (counter.isEmpty()) {
      return table.markers().statesOf(figure.name()).get(name);
    }
    return figure.behaviour().memory().get(counter) instanceof Integer left && left > 0
        ? left
        : null;
  }

  /** The change that leaves a character with so many turns of it, or with null clears it. */
  public Change on(String character, @Nullable Integer left) {
    return counter.isEmpty()
        ? new Change.SetState(character, name, left)
        : new Change.Remember(
            Side.AUTOMA, character, counter, left == null ? 0 : Math.max(1, left));
  }
}
