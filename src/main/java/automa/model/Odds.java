package automa.model;

/** The chances of a fight, from what each side adds to its die. They are the attacker's. */
public record Odds(int attack, int defence) {
  private static final int FACES = 6;

  public double win() {
    return winBy(1);
  }

  public double tie() {
    return rollsBy(attack - defence, 0) - win();
  }

  public double lose() {
    return loseBy(1);
  }

  /** The chance of winning by at least this margin. */
  public double winBy(int margin) {
    return rollsBy(attack - defence, margin);
  }

  public double loseBy(int margin) {
    return rollsBy(defence - attack, margin);
  }

  private static double rollsBy(long lead, int margin) {
    long rolls = 0;
    for (int face = 1; face <= FACES; face++) {
      rolls += Math.max(0, Math.min(FACES, face + lead - margin));
    }
    return (double) rolls / (FACES * FACES);
  }
}
