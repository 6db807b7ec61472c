package automa.facts;

import automa.model.Timing;

/** The attack that has been chosen and is about to be made; verb is shoot or melee. */
public record Attack(String verb, String target, int actions) {
  @Override
  public String target() {
    return Matching.named(target);
  }

  /** The timing of the traits that go with it. */
  public Timing timing() {
    return verb.equals(Verbs.SHOOT) ? Timing.SHOOT : Timing.MELEE;
  }
}
