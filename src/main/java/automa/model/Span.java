package automa.model;

/** The values that a distance may have, both ends included. */
public record Span(double least, double most) {
  /** Lengths are whole numbers of this, so that 30.1 - 12.1 is within 18. */
  public static final double GRAIN = 1e-6;

  /** Beyond everything listed and out of every reach. */
  public static final Span FAR = exactly(Double.POSITIVE_INFINITY);

  public Span {
    least = snap(least);
    most = snap(most);
  }

  public static Span exactly(double length) {
    return new Span(length, length);
  }

  public static double snap(double length) {
    return Math.rint(length * 1e6) / 1e6 + 0.0;
  }

  public boolean exact() {
    return least == most;
  }

  public boolean far() {
    return Double.isInfinite(least);
  }

  /** Nobody has said how long it is at most. */
  public boolean unbounded() {
    return Double.isInfinite(most) && !far();
  }
}
