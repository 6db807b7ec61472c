package automa.model;

import java.util.List;

/** An upright rectangle, from its near left corner. */
public record Rectangle(double x, double y, double width, double depth) {
  public List<Point> corners() {
    return List.of(
        new Point(x, y),
        new Point(x + width, y),
        new Point(x + width, y + depth),
        new Point(x, y + depth));
  }

  public Point middle() {
    return new Point(x + width / 2, y + depth / 2);
  }

  public boolean holds(Point point) {
    return point.x() >= x && point.x() <= x + width && point.y() >= y && point.y() <= y + depth;
  }

  /** Drools finds a property of one letter only through a getter. */
  public double getX() {
    return x;
  }

  public double getY() {
    return y;
  }
}
