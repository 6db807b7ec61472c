package automa.space;

import automa.model.Point;
import automa.model.Span;
import automa.model.Terrain;
import automa.model.Travel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;

/** The outline of some terrain, or the centre of a base. */
final class Shape {
  final String name;
  final Terrain.@Nullable Kind kind;
  final Envelope box;
  final @Nullable Polygon area;

  /** Each has the inside on its left. */
  final List<LineSegment> edges = new ArrayList<>();

  final List<Corner> corners = new ArrayList<>();

  /** A corner and its neighbours; all three are one for a base. */
  record Corner(Point before, Point at, Point after, boolean convex) {}

  Shape(String name, Terrain.Kind kind, Polygon area) {
    this.name = name;
    this.kind = kind;
    this.area = area;
    box = area.getEnvelopeInternal();
    addRing(area.getExteriorRing().getCoordinates(), true);
    for (int i = 0; i < area.getNumInteriorRing(); i++) {
      addRing(area.getInteriorRingN(i).getCoordinates(), false);
    }
  }

  Shape(String name, Point centre) {
    this.name = name;
    kind = null;
    area = null;
    box = new Envelope(coordinate(centre));
    edges.add(new LineSegment(coordinate(centre), coordinate(centre)));
    corners.add(new Corner(centre, centre, centre, true));
  }

  private void addRing(Coordinate[] closed, boolean outer) {
    List<Coordinate> ring = new ArrayList<>(List.of(closed).subList(1, closed.length));
    if (Orientation.isCCW(closed) != outer) {
      Collections.reverse(ring);
    }
    for (int i = 0; i < ring.size(); i++) {
      Coordinate before = ring.get((i + ring.size() - 1) % ring.size());
      Coordinate after = ring.get((i + 1) % ring.size());
      edges.add(new LineSegment(ring.get(i), after));
      boolean convex = Orientation.index(before, ring.get(i), after) == Orientation.LEFT;
      corners.add(new Corner(point(before), point(ring.get(i)), point(after), convex));
    }
  }

  /** Its edge counts as in it. */
  boolean holds(Point point) {
    return area != null
        && box.contains(point.x(), point.y())
        && SimplePointInAreaLocator.isContained(coordinate(point), area);
  }

  /** Whether a path is anywhere inside it, rather than along or up to its edge. */
  boolean crossedBy(List<Point> path) {
    return path.stream().anyMatch(point -> holds(point) && !meets(point, point))
        || IntStream.range(1, path.size()).anyMatch(i -> crossedBy(path.get(i - 1), path.get(i)));
  }

  private boolean crossedBy(Point from, Point to) {
    return area != null
        && meets(from, to)
        && new LineSegment(coordinate(from), coordinate(to))
            .toGeometry(area.getFactory())
            .relate(area, "T********");
  }

  /** From its outline to a line, or the limit if that is less. */
  double distance(Point from, Point to, double limit) {
    double left = Math.min(from.x(), to.x()) - limit;
    double right = Math.max(from.x(), to.x()) + limit;
    double near = Math.min(from.y(), to.y()) - limit;
    double far = Math.max(from.y(), to.y()) + limit;
    double least = limit;
    if (box.getMaxX() >= left
        && box.getMinX() <= right
        && box.getMaxY() >= near
        && box.getMinY() <= far) {
      Coordinate start = coordinate(from);
      Coordinate end = coordinate(to);
      for (LineSegment edge : edges) {
        if (edge.maxX() >= left
            && edge.minX() <= right
            && edge.maxY() >= near
            && edge.minY() <= far) {
          least = Math.min(least, Distance.segmentToSegment(start, end, edge.p0, edge.p1));
        }
      }
    }
    return least;
  }

  boolean meets(Point from, Point to) {
    return distance(from, to, Span.GRAIN) < Span.GRAIN;
  }

  /** Whether a line goes in from outside. */
  boolean enteredBy(Point from, Point to) {
    LineSegment line = new LineSegment(coordinate(from), coordinate(to));
    return edges.stream()
        .filter(edge -> edge.orientationIndex(line.p0) == Orientation.RIGHT)
        .filter(edge -> edge.orientationIndex(line.p1) == Orientation.LEFT)
        .anyMatch(edge -> edge.intersection(line) != null);
  }

  /** Which end of it a place is at. */
  Travel.Landmark passedAt(Point place) {
    double across = place.x() - box.centre().x;
    double along = place.y() - box.centre().y;
    return Math.abs(across) >= Math.abs(along)
        ? passed(across < 0 ? Travel.Passing.LEFT : Travel.Passing.RIGHT)
        : passed(along < 0 ? Travel.Passing.NEAR : Travel.Passing.FAR);
  }

  Travel.Landmark passed(Travel.Passing how) {
    return new Travel.Landmark(name, kind, how);
  }

  static Coordinate coordinate(Point point) {
    return new Coordinate(point.x(), point.y());
  }

  static Point point(Coordinate coordinate) {
    return new Point(coordinate.x, coordinate.y);
  }
}
