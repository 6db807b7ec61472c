package automa.space;

import automa.model.Point;
import automa.model.Rectangle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * The lines and circles along which a base just touches some obstacles. The best place to stand is
 * always straight ahead, nearest on one rim, or where two cross, so only those need be tried.
 */
final class ContactOutlines {
  private final List<Circle> circles = new ArrayList<>();
  private final List<LineSegment> lines = new ArrayList<>();

  /** With only the parts of the rims that can reach into an area. */
  ContactOutlines(Envelope table, Collection<Obstacle> obstacles, Circle area) {
    Coordinate[] frame =
        new Rectangle(table.getMinX(), table.getMinY(), table.getWidth(), table.getHeight())
            .corners().stream().map(Shape::coordinate).toArray(Coordinate[]::new);
    IntStream.range(0, frame.length)
        .forEach(i -> lines.add(new LineSegment(frame[i], frame[(i + 1) % frame.length])));
    for (Obstacle obstacle : obstacles) {
      boolean ledge = obstacle.role() == Obstacle.Role.LEDGE;
      double reach = area.radius() + obstacle.clearance();
      for (Shape.Corner corner : obstacle.shape().corners) {
        if (!ledge && corner.convex() && corner.at().distanceTo(area.centre()) <= reach) {
          circles.add(new Circle(corner.at(), obstacle.clearance()));
        }
      }
      obstacle.shape().edges.stream()
          .filter(edge -> edge.getLength() > 0)
          .forEach(edge -> lines.add(edge.offset(ledge ? Obstacle.HAIR : -obstacle.clearance())));
    }
    lines.removeIf(
        line -> line.distance(Shape.coordinate(area.centre())) > area.radius() + Circle.SLACK);
  }

  /** Where they cross a circle. */
  List<Point> on(Circle ring) {
    return crossings(ring, circles);
  }

  /** The nearest point of each rim to a place, and every crossing of two. */
  List<Point> around(Point wanted, Point start) {
    List<Point> places = new ArrayList<>();
    for (int i = 0; i < circles.size(); i++) {
      Circle rim = circles.get(i);
      places.add(rim.nearestTo(rim.centre().equals(wanted) ? start : wanted));
      places.addAll(crossings(rim, circles.subList(0, i)));
    }
    for (int i = 0; i < lines.size(); i++) {
      LineSegment line = lines.get(i);
      places.add(Shape.point(line.closestPoint(Shape.coordinate(wanted))));
      lines.subList(0, i).stream()
          .map(line::intersection)
          .filter(Objects::nonNull)
          .map(Shape::point)
          .forEach(places::add);
    }
    return places;
  }

  private List<Point> crossings(Circle ring, List<Circle> others) {
    List<Point> places = new ArrayList<>();
    others.forEach(other -> places.addAll(ring.crossings(other)));
    for (LineSegment line : lines) {
      double length = line.getLength();
      if (length > 0) {
        double dx = (line.p0.y - line.p1.y) / length;
        double dy = (line.p1.x - line.p0.x) / length;
        double along = dx * (line.p0.x - ring.centre().x()) + dy * (line.p0.y - ring.centre().y());
        places.addAll(ring.chord(dx, dy, along));
      }
    }
    return places;
  }
}
