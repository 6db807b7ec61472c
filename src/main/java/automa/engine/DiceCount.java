package automa.engine;

import automa.model.Phrase;
import java.util.List;

/** How many dice a character rolls, and why. */
public record DiceCount(int count, List<Phrase> why) {
  public static final DiceCount NONE = new DiceCount(0, List.of());
}
