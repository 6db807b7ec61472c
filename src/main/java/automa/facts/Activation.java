package automa.facts;

import java.util.ArrayList;
import java.util.List;

/**
 * A character's go, as far as it has got.
 *
 * @param done its steps so far, in order
 */
public record Activation(String character, Kind kind, int actionsLeft, List<Done> done) {
  /** Why the character is acting. */
  public enum Kind {
    OWN,
    REACTION,
    RALLIED
  }

  public Activation {
    done = List.copyOf(done);
  }

  public static Activation start(String character, Kind kind, int actions) {
    return new Activation(character, kind, actions, List.of());
  }

  public Activation after(String verb, String target, int actionsSpent) {
    List<Done> steps = new ArrayList<>();
    done.forEach(step -> steps.add(new Done(step.verb(), step.target(), false)));
    steps.add(new Done(verb, target, true));
    return new Activation(character, kind, actionsLeft - actionsSpent, steps);
  }
}
