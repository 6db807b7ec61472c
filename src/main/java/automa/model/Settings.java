package automa.model;

import java.util.Map;
import java.util.Set;

/** The numbers of game.yaml. Rules see this as a fact. */
public record Settings(
    Map<Units, Map<Stick, Length>> sticks,
    Length move,
    Map<Units, Length> base,
    Map<Units, Length> contact,
    Map<Units, Length> slack,
    Map<Rank, Integer> quality,
    Dice dice,
    ChiJump chiJump,
    Rally rally,
    Features features,
    Attack attack,
    Shooting shooting,
    Throwing throwing) {

  public record Dice(int protagonist, int bruiser, int extraNear, int extraFar, Length near) {}

  public record ChiJump(Length distance, int chi, Set<Rank> ranks) {}

  public record Rally(
      int minChi,
      int chi,
      int actionCost,
      int pointsPerExtra,
      int extraActions,
      boolean activatesExtras) {}

  public record Features(int useCost) {}

  /** With no limit, maxActions is the largest int. */
  public record Attack(int maxActions) {}

  public record Shooting(boolean fromMelee, boolean intoMelee) {}

  public record Throwing(Length range) {}
}
