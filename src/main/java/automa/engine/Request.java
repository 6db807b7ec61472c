package automa.engine;

import automa.facts.Activation;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player asks of a table.
 *
 * @param character only this one, as typed; null for the whole gang
 * @param actions that character's successes, if given
 * @param faces that character's dice as they fell, or empty
 * @param seed roll for everyone whose actions are not known; null to roll nothing
 */
public record Request(
    @Nullable String character,
    @Nullable Integer actions,
    List<Integer> faces,
    Activation.Kind kind,
    @Nullable Long seed) {

  public static final Request WHOLE_GANG =
      new Request(null, null, List.of(), Activation.Kind.OWN, null);

  public static Request of(String character, Activation.Kind kind) {
    return new Request(character, null, List.of(), kind, null);
  }

  public Request withActions(int successes) {
    return new Request(character, successes, faces, kind, seed);
  }

  /** Dice as a player types them: 5,2,6. */
  public static List<Integer> faces(String typed) {
    List<String> faces = List.of(Names.narrow(typed).split("\\s*[,、\\s]\\s*", -1));
    for (String face : faces) {
      if (!face.matches("[1-6]")) {
        throw Refusal.of("usage.die", face);
      }
    }
    if (faces.size() > Limits.ACTIONS) {
      throw Refusal.of("usage.dice", faces.size(), Limits.ACTIONS);
    }
    return faces.stream().map(Integer::valueOf).toList();
  }
}
