package automa.model;

/** A place on a map: x to the right and y away from the player. */
public record Point(double x, double y) {
  public double distanceTo(Point other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The point this far along the line to another; to the right when the two are one. */
  public Point toward(Point other, double length) {
    double whole = distanceTo(other);
    return whole == 0
        ? new Point(x + length, y)
        : new Point(x + (other.x - x) * length / whole, y + (other.y - y) * length / whole);
  }

  public Point toward(Point other, Object length) {
    return toward(other, Scale.amount(length));
  }

  /** False for a point that is absurdly far out, or is no number at all. */
  public boolean withinLimits() {
    return Math.abs(x) <= Limits.LENGTH && Math.abs(y) <= Limits.LENGTH;
  }

  /** Drools finds a property of one letter only through a getter. */
  public double getX() {
    return x;
  }

  public double getY() {
    return y;
  }
}
