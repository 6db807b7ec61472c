package automa.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Something that a character did, as a saved game keeps it for the recap.
 *
 * @param what a step's verb; or for a fight that it won, the effect
 * @param target a name, or empty
 */
public record Deed(String character, boolean won, String what, String target) {
  public static List<Deed> of(List<GameEvent> events) {
    List<Deed> deeds = new ArrayList<>();
    for (GameEvent event : events) {
      if (event instanceof GameEvent.Stepped made) {
        deeds.add(
            new Deed(
                made.activation().character(), false, made.step().verb(), made.step().target()));
      } else if (event instanceof GameEvent.Inflicted blow) {
        deeds.add(new Deed(blow.winner(), true, blow.effect(), blow.loser()));
      }
    }
    return deeds;
  }
}
