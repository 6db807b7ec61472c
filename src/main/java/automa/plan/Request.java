package automa.plan;

import automa.facts.Activation;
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

  public Request withActions(int successes) {
    return new Request(character, successes, faces, kind, seed);
  }
}
