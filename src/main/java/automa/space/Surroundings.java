package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Point;
import automa.model.Scale;
import automa.model.Span;
import automa.model.Table;
import automa.space.Obstacle.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** What is in one figure's way, and where it may stand. */
final class Surroundings {
  final Ground ground;
  final Point start;
  final double radius;

  /** Where its centre can be with the whole base on the table. */
  final Envelope table;

  final @Nullable Shape level;
  private final List<Obstacle> bases = new ArrayList<>();
  private final List<Obstacle> avoided = new ArrayList<>();
  private final double margin;

  /**
   * Where a move into contact may end: anywhere free on the ring, whose arcs end at the corners.
   */
  record Berths(Circle ring, Predicate<Point> free, List<Point> corners) {
    static Berths only(Point place) {
      return new Berths(new Circle(place, 0), any -> true, List.of());
    }

    /** The nearest in a straight line. */
    Optional<Point> nearest(Point from) {
      return places(from).min(nearestFirst(from));
    }

    /** The only places worth trying, coming from a point. */
    Stream<Point> places(Point from) {
      return Stream.concat(Stream.of(ring.nearestTo(from)).filter(free), corners.stream());
    }

    /** Just the one place that is farthest from a point. */
    Berths farthestFrom(Point threat) {
      return nearest(ring.centre().toward(threat, -ring.radius()))
          .map(place -> new Berths(new Circle(place, 0), any -> true, List.of(place)))
          .orElse(this);
    }
  }

  /** The avoided shapes count as solid. */
  Surroundings(Table table, Ground ground, Scale scale, Figure mover, List<Shape> avoid) {
    this.ground = ground;
    start = requireNonNull(mover.at());
    radius = scale.radius(mover);
    level = ground.level(start);
    avoid.forEach(
        shape -> avoided.add(new Obstacle(shape, Math.max(radius, Obstacle.HAIR), Role.SOLID)));
    margin = scale.contact() + 0.01;
    Layout.Mapped map = ground.map;
    this.table = new Envelope(radius, map.width() - radius, radius, map.depth() - radius);
    for (Gang gang : List.of(table.automa(), table.player(), table.neutrals())) {
      Role role = gang.find(mover.name()).isPresent() ? Role.FRIEND : Role.SOLID;
      for (Figure other : gang.inPlay()) {
        if (!other.name().equals(mover.name())) {
          Shape base = new Shape(other.name(), requireNonNull(other.at()));
          bases.add(new Obstacle(base, radius + scale.radius(other), role));
        }
      }
    }
  }

  static Comparator<Point> nearestFirst(Point from) {
    return Comparator.comparingDouble((Point place) -> Span.snap(place.distanceTo(from)))
        .thenComparingDouble(place -> Span.snap(place.x()))
        .thenComparingDouble(Point::y);
  }

  boolean onTable(Point place) {
    return place.x() >= table.getMinX() - Circle.SLACK
        && place.x() <= table.getMaxX() + Circle.SLACK
        && place.y() >= table.getMinY() - Circle.SLACK
        && place.y() <= table.getMaxY() + Circle.SLACK;
  }

  /** All that may matter within this reach of a line. */
  List<Obstacle> near(Point from, Point to, double reach) {
    return near(from, to, reach, level);
  }

  private List<Obstacle> near(Point from, Point to, double reach, @Nullable Shape floor) {
    double clearance = Math.max(radius, Obstacle.HAIR);
    List<Obstacle> found = new ArrayList<>(avoided);
    for (Shape shape : ground.near(from, to, reach + clearance)) {
      found.add(
          shape.equals(floor)
              ? new Obstacle(shape, Obstacle.HAIR, Role.LEDGE)
              : new Obstacle(shape, clearance, Role.SOLID));
    }
    for (Obstacle base : bases) {
      double limit = base.clearance() + reach + Circle.SLACK;
      if (base.shape().distance(from, to, limit) < limit) {
        found.add(base);
      }
    }
    return found;
  }

  boolean free(Point place) {
    return onTable(place)
        && near(place, place, 0).stream().noneMatch(obstacle -> obstacle.covers(place));
  }

  /** Whether a straight walk meets something. A base that starts on a thing may walk off it. */
  boolean blocks(Obstacle obstacle, Point from, Point to) {
    double usual = obstacle.clearance();
    double near = from.equals(start) ? obstacle.shape().distance(start, start, usual) : usual;
    return obstacle.blocks(from, to, near);
  }

  boolean clear(Point from, Point to) {
    return near(from, to, 0).stream().noneMatch(obstacle -> blocks(obstacle, from, to));
  }

  /** A clear walk that ends on a free place, or at least no deeper in anything than it began. */
  boolean canStep(Point from, Point to) {
    return (onTable(to) || offTable(to) <= offTable(from))
        && near(from, to, 0).stream().noneMatch(obstacle -> obstacle.stopsStep(from, to));
  }

  /** The end of the longest straight walk toward a point. Friends are in its way, or are not. */
  Point room(Point aim, boolean friendsBlock) {
    List<Obstacle> obstacles = new ArrayList<>(near(start, aim, 0));
    obstacles.replaceAll(
        each ->
            friendsBlock && each.role() == Role.FRIEND
                ? new Obstacle(each.shape(), each.clearance(), Role.SOLID)
                : each);
    Predicate<Point> open =
        end ->
            offTable(end) <= offTable(start) + Circle.SLACK
                && obstacles.stream().noneMatch(each -> blocks(each, start, end));
    if (open.test(aim)) {
      return aim;
    }
    double clear = 0;
    for (double step = start.distanceTo(aim) / 2; step > Circle.SLACK; step /= 2) {
      clear += open.test(start.toward(aim, clear + step)) ? step : 0;
    }
    return start.toward(aim, Math.max(0, clear - Circle.SLACK));
  }

  private double offTable(Point place) {
    return table.distance(new Envelope(Shape.coordinate(place)));
  }

  /** The places in contact with a piece: on its level, and with aloof, touching no opponent. */
  Berths berths(Point centre, double itsRadius, boolean aloof) {
    Circle ring = new Circle(centre, radius + itsRadius);
    Shape floor = ground.level(centre);
    List<Obstacle> obstacles = new ArrayList<>(near(centre, centre, ring.radius() + margin, floor));
    obstacles.replaceAll(
        each ->
            aloof && each.shape().kind == null && each.role() == Role.SOLID
                ? new Obstacle(each.shape(), each.clearance() + margin, each.role())
                : each);
    boolean open = obstacles.stream().allMatch(each -> each.shape().kind == null);
    Predicate<Point> clear =
        place -> onTable(place) && obstacles.stream().noneMatch(each -> each.covers(place));
    Predicate<Point> beside =
        place -> Objects.equals(ground.level(place), floor) && !ground.walled(centre, place);
    Predicate<Point> free = open ? clear : clear.and(beside);
    List<Point> corners = new ArrayList<>(new ContactOutlines(table, obstacles, ring).on(ring));
    corners.removeIf(free.negate());
    return new Berths(ring, free, corners);
  }
}
