package automa.model;

/** What the player's tape measure shows. */
public enum Units {
  CM(1),
  IN(2.54);

  private final double centimetres;

  Units(double centimetres) {
    this.centimetres = centimetres;
  }

  public double convert(double amount, Units to) {
    return this == to ? amount : amount * centimetres / to.centimetres;
  }
}
