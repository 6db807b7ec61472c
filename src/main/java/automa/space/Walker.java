package automa.space;

import static automa.space.MapRuler.centre;

import automa.model.Change;
import automa.model.FarSide;
import automa.model.Figure;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Span;
import automa.model.Travel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One figure's ways about a map. Each is worked out once, when it is first wanted. */
public final class Walker {
  /** A walk shorter than this is rounding, not a move. */
  static final double STILL = 1e-3;

  private static final int MOST_AVOIDED = 8;

  private final MapRuler ruler;
  private final Figure figure;
  final Surroundings around;
  private final Router router;
  private final Map<Object, Surroundings.Berths> berths = new HashMap<>();
  private final Map<Object, Optional<Route>> routes = new HashMap<>();
  private final Map<Point, Route> approaches = new HashMap<>();
  private final Set<Object> hoped = new HashSet<>();
  private @Nullable Predicate<Point> walkable;
  private @Nullable Integer slowing;

  Walker(MapRuler ruler, Figure figure) {
    this.ruler = ruler;
    this.figure = figure;
    around = new Surroundings(ruler.table, ruler.ground, ruler.scale, figure, List.of());
    router = new Router(around);
  }

  /** The length of the walk to as near a point as it can stand; 0 when it is there. */
  public double lengthTo(Point aim) {
    double length = cost(toward(aim));
    return length < STILL ? 0 : Span.snap(length);
  }

  /** Whether it could walk straight between two points, and stand at the second. */
  public boolean canStep(Point from, Point to) {
    return around.canStep(from, to);
  }

  /** Where one straight move toward a point ends, if that is open and touches no opponent. */
  public Optional<Point> openEnd(Point aim) {
    return Optional.of(oneMove(Route.straight(around.start, aim), move()).end())
        .filter(end -> canStep(around.start, end) && isAloof(end));
  }

  /** Whether it could stand at a place without touching an opponent. */
  boolean isAloof(Point place) {
    return around.free(place)
        && ruler.table.opponentsOf(figure.name()).stream()
            .noneMatch(foe -> ruler.touching(place, figure, foe));
  }

  public boolean seesFrom(Point eye, Point mark) {
    return ruler.ground.inSight(eye, mark);
  }

  public Ruler.Moved walkToward(Point aim, double most) {
    return follow(toward(aim), most, null);
  }

  /** Empty if something is in the way, or it is too far. */
  public Optional<Ruler.Moved> walkAlong(List<Point> places, double most) {
    List<Point> path = Stream.concat(Stream.of(around.start), places.stream()).toList();
    Route route = new Route(path, new TreeMap<>(), false);
    return route.length() <= most + STILL
            && IntStream.range(1, path.size()).allMatch(i -> canStep(path.get(i - 1), path.get(i)))
        ? Optional.of(moved(route, null, List.of()))
        : Optional.empty();
  }

  private static Object key(Piece goal) {
    return goal instanceof FarSide ? goal : goal.name();
  }

  private Surroundings.Berths berths(Piece goal) {
    return berths.computeIfAbsent(
        key(goal),
        unused -> {
          Surroundings.Berths all =
              around.berths(centre(goal), ruler.scale.radius(goal), !(goal instanceof Figure));
          return goal instanceof FarSide farSide ? all.farthestFrom(farSide.threat()) : all;
        });
  }

  /** Whether there is room beside the goal, and no terrain cuts it off. Opponents still might. */
  private boolean mayReach(Piece goal) {
    Shape level = ruler.ground.level(centre(goal));
    if (level != null && !level.equals(around.level)) {
      return false;
    }
    if (walkable == null) {
      walkable = ruler.ground.walkableFrom(around.start, around.radius);
    }
    return berths(goal).places(around.start).anyMatch(walkable);
  }

  boolean far(Piece goal) {
    if (!routes.containsKey(key(goal)) && (hoped.contains(key(goal)) || mayReach(goal))) {
      hoped.add(key(goal));
      return false;
    }
    return route(goal).isEmpty();
  }

  Optional<Route> route(Piece goal) {
    return routes.computeIfAbsent(key(goal), unused -> search(goal));
  }

  private Optional<Route> search(Piece goal) {
    if (ruler.touching(around.start, figure, goal)) {
      return Optional.of(Route.straight(around.start, around.start));
    }
    Optional<Route> direct = mayReach(goal) ? router.to(berths(goal)) : Optional.empty();
    ruler.revised |= direct.isEmpty() && hoped.contains(key(goal));
    return direct.map(route -> quickest(route, berths(goal)));
  }

  Route toward(Point aim) {
    return approaches.computeIfAbsent(aim, this::approach);
  }

  /**
   * All round a base is equally near its centre, so there the shortest way into contact is taken.
   */
  private Route approach(Point aim) {
    Stream<Figure> there = ruler.table.figures().filter(other -> aim.equals(other.at()));
    Optional<Route> contact =
        there
            .filter(other -> other.inPlay() && !other.name().equals(figure.name()))
            .findFirst()
            .flatMap(this::route);
    if (contact.isPresent()) {
      return contact.get();
    }
    Route direct = router.toward(aim);
    return quickest(direct, Surroundings.Berths.only(direct.end()));
  }

  Optional<Point> landing(Piece goal) {
    return ruler.touching(around.start, figure, goal)
        ? Optional.of(around.start)
        : berths(goal).nearest(around.start);
  }

  Ruler.Moved follow(Route route, double most, @Nullable Piece goal) {
    Route walked = router.follow(route, pace(most).first(route));
    Stream<Shape> rough = ruler.ground.roughOn(route.first(most).path()).stream();
    return moved(walked, goal, rough.map(shape -> shape.passed(Travel.Passing.THROUGH)).toList());
  }

  /** A route's length, with what rough ground adds to it. */
  double cost(Route route) {
    return pace(move()).cost(route);
  }

  /** Goes round one more patch of rough ground at a time, and keeps a way of fewer moves. */
  private Route quickest(Route direct, Surroundings.Berths goal) {
    if (ruler.ground.rough.isEmpty() || move() == 0) {
      return direct;
    }
    Pace pace = pace(move());
    List<Shape> avoided = new ArrayList<>();
    Route best = direct;
    for (Route last = direct; avoided.size() < MOST_AVOIDED; ) {
      Optional<Shape> next =
          ruler.ground.roughOn(last.path()).stream()
              .filter(shape -> !avoided.contains(shape))
              .filter(shape -> !shape.holds(around.start) && !shape.holds(direct.end()))
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      avoided.add(next.get());
      Surroundings fenced =
          new Surroundings(ruler.table, ruler.ground, ruler.scale, figure, avoided);
      last = new Router(fenced).to(goal).orElse(last);
      best = pace.moves(last) < pace.moves(best) ? last : best;
    }
    return best;
  }

  private Pace pace(double most) {
    if (slowing == null) {
      slowing = ruler.ground.rough.isEmpty() ? 0 : ruler.slowing.applyAsInt(figure);
    }
    return new Pace(ruler.ground, most, ruler.scale.shorter(most, slowing));
  }

  private double move() {
    return ruler.scale.of(ruler.scale.move(figure));
  }

  /** Where it ends when it is pushed directly away from a point, as far as there is room. */
  public Point pushedFrom(Point pusher, double most) {
    Point end = around.room(around.start.toward(pusher, -most), true);
    return end.distanceTo(around.start) < Math.min(most / 2, ruler.scale.contact())
        ? around.start
        : end;
  }

  /** As much of a route as one move covers, wherever that ends. */
  Route oneMove(Route route, double most) {
    return route.first(pace(most).first(route));
  }

  Ruler.Moved moved(Route route, @Nullable Piece goal, List<Travel.Landmark> cleared) {
    Set<Travel.Landmark> way = new LinkedHashSet<>();
    if (around.level != null && !around.level.holds(route.end())) {
      way.add(around.level.passed(Travel.Passing.DOWN));
    }
    way.addAll(route.landmarks().values());
    way.addAll(cleared);
    boolean arrives = goal != null && ruler.touching(route.end(), figure, goal);
    Travel.Arrival arrival = arrives ? Travel.Arrival.SURE : Travel.Arrival.SHORT;
    return new Ruler.Moved(
        new Change.Move(figure.name(), route.end()),
        new Travel(
            Span.exactly(route.length()), arrival, route.path(), List.copyOf(way), route.tied()));
  }
}
