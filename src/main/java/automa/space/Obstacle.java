package automa.space;

import automa.model.Point;
import java.util.stream.Stream;

/** A shape, and how far the mover's centre must keep from it. */
record Obstacle(Shape shape, double clearance, Role role) {
  /** Too small to see, but enough that even a base of no size cannot slip along a seam. */
  static final double HAIR = 1e-4;

  /** What it is to the mover. */
  enum Role {
    /** It can be neither crossed nor stood on. */
    SOLID,
    /** A base that can be walked through, but not stood on. */
    FRIEND,
    /** The platform that the mover is on: it can be left, but not climbed again. */
    LEDGE
  }

  boolean covers(Point place) {
    return role != Role.LEDGE
        && (shape.distance(place, place, clearance) < clearance - Circle.SLACK
            || shape.holds(place));
  }

  /** Whether it stops a straight walk that may come as near as this. */
  boolean blocks(Point from, Point to, double near) {
    return role == Role.LEDGE
        ? shape.enteredBy(from, to)
        : role == Role.SOLID && shape.distance(from, to, near) < near - Circle.SLACK;
  }

  /** Whether a straight walk goes deeper into it than it began. */
  boolean stopsStep(Point from, Point to) {
    double allowed = shape.distance(from, from, clearance);
    return blocks(from, to, allowed)
        || (covers(to) && shape.distance(to, to, allowed) < allowed - Circle.SLACK);
  }

  /** The corners that a shortest route may bend round. */
  Stream<Shape.Corner> bends() {
    return shape.corners.stream()
        .filter(corner -> role == Role.LEDGE || (role == Role.SOLID && corner.convex()));
  }
}
