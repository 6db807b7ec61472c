package automa.space;

import automa.model.Point;
import java.util.List;

/** A round base, or the ring of centres at some distance from one. */
record Circle(Point centre, double radius) {
  /** Rounding must not turn bases that just touch into bases that overlap. */
  static final double SLACK = 1e-7;

  boolean covers(Point point) {
    return centre.distanceTo(point) < radius - SLACK;
  }

  boolean holds(Point point) {
    return centre.distanceTo(point) <= radius + SLACK;
  }

  Point nearestTo(Point point) {
    return centre.toward(point, radius);
  }

  List<Point> crossings(Circle other) {
    double apart = centre.distanceTo(other.centre);
    if (apart == 0) {
      return List.of();
    }
    double along = (radius * radius - other.radius * other.radius + apart * apart) / (2 * apart);
    return chord(
        (other.centre.x() - centre.x()) / apart, (other.centre.y() - centre.y()) / apart, along);
  }

  /** Where the rim meets the line that lies this far from the centre in the direction (dx, dy). */
  List<Point> chord(double dx, double dy, double along) {
    if (Math.abs(along) > radius + SLACK) {
      return List.of();
    }
    double half = Math.sqrt(Math.max(0, radius * radius - along * along));
    double x = centre.x() + dx * along;
    double y = centre.y() + dy * along;
    return List.of(
        new Point(x - dy * half, y + dx * half), new Point(x + dy * half, y - dx * half));
  }
}
