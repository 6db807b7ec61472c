package automa.model;

import java.util.Optional;
import java.util.stream.Stream;

/** The shipped effects, as a rule may spell them. Any other goes by the name that declares it. */
public enum Effect {
  PUSHED,
  PRONE,
  WOUNDED,
  DISARMED,
  OUT;

  public static Optional<Effect> named(String name) {
    return Stream.of(values()).filter(effect -> Names.word(effect).equals(name)).findFirst();
  }

  /** What it does where a rule has not said. Only the player knows where a push ends. */
  public Change on(String loser) {
    return switch (this) {
      case PUSHED -> new Change.Move(loser, null);
      case PRONE -> Change.mark(loser, State.PRONE, true);
      case WOUNDED -> new Change.Wound(loser, 1, false);
      case DISARMED -> new Change.Disarm(loser);
      case OUT -> Change.mark(loser, State.OUT, true);
    };
  }
}
