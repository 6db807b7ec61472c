package automa.engine;

import automa.words.Phrase;
import java.util.List;

/** How many dice a character rolls, and why. */
public record Dice(int count, List<Phrase> why) {
  public static final Dice NONE = new Dice(0, List.of());
}
