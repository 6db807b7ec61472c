package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Layout;
import automa.model.Point;
import automa.model.Span;
import automa.model.Terrain;
import automa.model.Travel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** A map's terrain, prepared once for every figure and turn. Safe to share between threads. */
public final class Ground {
  private static final GeometryFactory JTS = new GeometryFactory();
  private static final int KEPT = 8;
  private static final Deque<Ground> RECENT = new ArrayDeque<>();
  private static volatile @Nullable Ground latest;

  /**
   * An outline of more corners than this is a traced curve, and loses those that no eye can see.
   */
  private static final int TRACED = 200;

  /** Widening an outline of more corners than this can take gigabytes. */
  private static final int JAGGED = 1000;

  /** It stops nothing, so it is kept apart from the shapes. */
  final List<Shape> rough = new ArrayList<>();

  final Layout.Mapped map;
  private final STRtree shapes = new STRtree();

  private final Map<Walker, List<PreparedGeometry>> regions = new ConcurrentHashMap<>();

  private record Walker(double radius, @Nullable Shape level) {}

  private Ground(Layout.Mapped map) {
    this.map = map;
    List<Shape> all = new ArrayList<>();
    List<Shape> platforms = new ArrayList<>();
    for (Terrain piece : map.terrain()) {
      Polygon area = polygon(piece.outline());
      if (piece.outline().size() > TRACED) {
        area = (Polygon) TopologyPreservingSimplifier.simplify(area, 10 * Obstacle.HAIR);
      }
      List<Shape> solid = piece.kind() == Terrain.Kind.PLATFORM ? platforms : all;
      List<Shape> itsKind = piece.kind() == Terrain.Kind.ROUGH ? rough : solid;
      itsKind.add(new Shape(piece.name(), piece.kind(), area));
    }
    // Platforms that touch are one floor, as when a balcony is drawn in two parts.
    for (Polygon floor : polygons(union(platforms))) {
      String name =
          platforms.stream()
              .filter(part -> !part.name.isEmpty() && floor.intersects(part.area))
              .map(part -> part.name)
              .min(Comparator.naturalOrder())
              .orElse("");
      all.add(new Shape(name, Terrain.Kind.PLATFORM, floor));
    }
    all.sort(
        Comparator.comparing((Shape shape) -> shape.box.toString())
            .thenComparing(shape -> shape.name));
    all.forEach(shape -> shapes.insert(shape.box, shape));
    shapes.build();
  }

  public static Ground of(Layout.Mapped map) {
    Ground last = latest;
    return last != null && last.map.equals(map) ? last : find(map);
  }

  private static Ground find(Layout.Mapped map) {
    synchronized (RECENT) {
      Ground ground =
          RECENT.stream()
              .filter(kept -> kept.map.equals(map))
              .findFirst()
              .orElseGet(() -> new Ground(map));
      RECENT.remove(ground);
      RECENT.addFirst(ground);
      if (RECENT.size() > KEPT) {
        RECENT.removeLast();
      }
      latest = ground;
      return ground;
    }
  }

  /** Whether an outline encloses something, and neither crosses nor touches itself. */
  public static boolean isSound(List<Point> outline) {
    return outline.stream().distinct().count() >= 3 && polygon(outline).isValid();
  }

  /** The wall or gap that a point is in or on the edge of. */
  public Optional<Travel.Landmark> trap(Point point) {
    return near(point, point, Obstacle.HAIR).stream()
        .filter(shape -> shape.kind != Terrain.Kind.PLATFORM)
        .filter(shape -> shape.holds(point) || shape.meets(point, point))
        .findFirst()
        .map(shape -> shape.passedAt(point));
  }

  /** Whether a base here would be clear of the edges of all terrain, and in no wall or gap. */
  public boolean fits(Point centre, double radius) {
    return trap(centre).isEmpty()
        && near(centre, centre, radius).stream()
            .allMatch(shape -> shape.distance(centre, centre, radius) >= radius);
  }

  /** The shapes that may be within this margin of a line. */
  @SuppressWarnings("unchecked") // JTS has no generics.
  List<Shape> near(Point from, Point to, double margin) {
    Envelope box = new Envelope(from.x(), to.x(), from.y(), to.y());
    box.expandBy(margin);
    return shapes.query(box);
  }

  /** The platform that a point is on; null on the ground. */
  @Nullable Shape level(Point point) {
    for (Shape shape : near(point, point, 0)) {
      if (shape.kind == Terrain.Kind.PLATFORM && shape.holds(point)) {
        return shape;
      }
    }
    return null;
  }

  /** Walls and platforms block sight, but for a platform that either end is on. */
  boolean inSight(Point eye, Point mark) {
    return near(eye, mark, Span.GRAIN).stream()
        .filter(shape -> shape.kind != Terrain.Kind.GAP)
        .noneMatch(shape -> !shape.holds(eye) && !shape.holds(mark) && shape.meets(eye, mark));
  }

  /** The rough ground that a base's centre is in, anywhere along a path. */
  List<Shape> roughOn(List<Point> path) {
    return rough.stream().filter(shape -> shape.crossedBy(path)).toList();
  }

  /** Whether a line meets a wall. Grazing counts, so that no seam between two is a window. */
  boolean walled(Point from, Point to) {
    return near(from, to, Span.GRAIN).stream()
        .anyMatch(shape -> shape.kind == Terrain.Kind.WALL && shape.meets(from, to));
  }

  /**
   * Tells which places the terrain alone might let a base walk to. It errs only toward yes, so a no
   * spares the search for a route.
   */
  Predicate<Point> walkableFrom(Point start, double radius) {
    if (shapes.isEmpty()) {
      return place -> true;
    }
    List<PreparedGeometry> parts =
        regions.computeIfAbsent(new Walker(radius, level(start)), this::regions);
    for (PreparedGeometry part : parts) {
      Predicate<Point> inside = place -> part.intersects(JTS.createPoint(Shape.coordinate(place)));
      if (parts.size() > 1 && inside.test(start)) {
        return inside;
      }
    }
    return place -> true;
  }

  private List<PreparedGeometry> regions(Walker walker) {
    double reach = 0.98 * walker.radius();
    List<Shape> solid = near(new Point(0, 0), new Point(0, 0), Double.MAX_VALUE);
    solid.removeIf(shape -> shape.equals(walker.level()) || shape.corners.size() > JAGGED);
    Geometry blocked = union(solid).buffer(reach, 2);
    Envelope table = new Envelope(0, map.width(), 0, map.depth());
    table.expandBy(-reach);
    Geometry open = OverlayNGRobust.overlay(JTS.toGeometry(table), blocked, OverlayNG.DIFFERENCE);
    return polygons(open).stream().map(PreparedGeometryFactory::prepare).toList();
  }

  private static Geometry union(List<Shape> parts) {
    List<Geometry> areas = parts.stream().<Geometry>map(part -> requireNonNull(part.area)).toList();
    return areas.isEmpty() ? JTS.createPolygon() : OverlayNGRobust.union(areas);
  }

  @SuppressWarnings("unchecked") // JTS has no generics.
  private static List<Polygon> polygons(Geometry whole) {
    return whole.isEmpty() ? List.of() : PolygonExtracter.getPolygons(whole);
  }

  private static Polygon polygon(List<Point> outline) {
    CoordinateList ring = new CoordinateList();
    outline.forEach(corner -> ring.add(Shape.coordinate(corner), false));
    ring.closeRing();
    return JTS.createPolygon(ring.toCoordinateArray());
  }
}
