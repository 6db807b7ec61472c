package automa.space;

import automa.model.Point;
import automa.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * A straight walk that leaves one circle and meets the next at a tangent. A point is a circle too.
 */
record Leg(Bend from, Bend to, Point start, Point end, double heading) {
  /**
   * A circle that a route goes round.
   *
   * @param radius positive to go round it anticlockwise
   * @param owner null for the route's own start or end
   */
  record Bend(Shape.Corner corner, double radius, @Nullable Obstacle owner) {
    static Bend at(Point point) {
      return new Bend(new Shape.Corner(point, point, point, true), 0, null);
    }

    /** Where a route on this heading touches it, at this multiple of its radius. */
    Point touched(double heading, double out) {
      return touched(Math.cos(heading) * out, Math.sin(heading) * out, radius);
    }

    private Point touched(double dx, double dy, double by) {
      return new Point(corner.at().x() + by * dy, corner.at().y() - by * dx);
    }

    /** Whether that side of the circle is outside the corner's own two edges. */
    private boolean exposed(double dx, double dy) {
      return (owner != null && owner.role() == Obstacle.Role.LEDGE)
          || (behind(corner.before(), dx, dy) && behind(corner.after(), dx, dy));
    }

    private boolean behind(Point neighbour, double dx, double dy) {
      return Math.signum(radius)
              * (dy * (neighbour.x() - corner.at().x()) - dx * (neighbour.y() - corner.at().y()))
          <= Span.GRAIN;
    }

    /** The angle through which a route turns on it, from one heading to another. */
    double sweep(double in, double out) {
      double turn = Math.signum(radius) * (out - in);
      turn -= 2 * Math.PI * Math.floor(turn / (2 * Math.PI));
      return turn > 2 * Math.PI - Obstacle.HAIR ? 0 : turn;
    }
  }

  /** Null where there is no such tangent. */
  static @Nullable Leg between(Bend from, Bend to) {
    double x = to.corner().at().x() - from.corner().at().x();
    double y = to.corner().at().y() - from.corner().at().y();
    double across = to.radius() - from.radius();
    double square = x * x + y * y;
    double apart = Math.sqrt(square);
    if (square == 0 || apart < Math.abs(across) - Circle.SLACK) {
      return null;
    }
    double along = Math.sqrt(Math.max(0, square - across * across));
    double dx = (x * along + across * y) / square;
    double dy = (y * along - across * x) / square;
    if (!from.exposed(dx, dy) || !to.exposed(dx, dy)) {
      return null;
    }
    Point start = from.touched(dx, dy, from.radius());
    return new Leg(from, to, start, to.touched(dx, dy, to.radius()), Math.atan2(dy, dx));
  }

  double length() {
    return start.distanceTo(end);
  }
}
