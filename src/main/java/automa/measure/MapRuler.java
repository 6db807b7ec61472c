package automa.measure;

import java.util.Comparator;
import automa.table.Feature;
import automa.table.Figure;
import java.util.HashMap;
import java.util.HashSet;
import automa.table.Layout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import java.util.Optional;
import automa.table.Pair;
import automa.table.Piece;
import automa.table.Point;
import java.util.function.Predicate;
import automa.table.Scale;
import java.util.Set;
import automa.table.Sight;
import automa.table.Sighting;
import automa.table.Span;
import java.util.stream.Stream;
import automa.table.Table;
import automa.table.Terrain;
import static java.util.Objects.requireNonNull;

/** A mapped table. A route is worked out only when the straight gap cannot settle a question. */
final class MapRuler implements Ruler {
  private final Table table;
  private final Ground ground;
  private final Scale scale;
  private final Map<String, Walker> walkers = new HashMap<>();
  private boolean revised;

  MapRuler(Table table, Layout.Mapped map, Scale scale) {
    this.table = table;
    this.ground = Ground.of(map);
    this.scale = scale;
  }

  /** What has been worked out for one figure, by its goal's name. */
  private final class Walker {
    final Figure figure;
    final Surroundings around;
    final Router router;
    final Map<String, Surroundings.Berths> berths = new HashMap<>();
    final Map<String, Optional<Route>> routes = new HashMap<>();
    final Map<Point, Route> approaches = new HashMap<>();
    final Set<String> hoped = new HashSet<>();
    @Nullable Predicate<Point> walkable;

    Walker(Figure figure) {
      this.figure = figure;
      around = new Surroundings(table, ground, scale, figure);
      router = new Router(around);
    }

    Surroundings.Berths berths(Piece goal) {
      return berths.computeIfAbsent(goal.name(), unused -> around.berths(centre(goal), scale.radius(goal), goal instanceof Feature));
    }

    /** Whether there is room beside the goal, and no terrain cuts it off. Opponents still might. */
    boolean mayReach(Piece goal) {
      Shape level = ground.level(centre(goal));
      if (level != null && !level.equals(around.level)) {
        return false;
      }
      if (walkable == null) {
        walkable = ground.walkableFrom(around.start, around.radius);
      }
      Surroundings.Berths places = berths(goal);
      return Stream.concat(Stream.of(places.ring().nearestTo(around.start)).filter(places.free()), places.corners().stream()).anyMatch(walkable);
    }

    boolean far(Piece goal) {
      Optional<Route> known = routes.get(goal.name());
      if (known == null && (hoped.contains(goal.name()) || mayReach(goal))) {
        hoped.add(goal.name());
        return false;
      }
      return route(goal).isEmpty();
    }

    Optional<Route> route(Piece goal) {
      return routes.computeIfAbsent(goal.name(), name -> {
        Optional<Route> route = touching(around.start, figure, goal) ? Optional.of(Route.straight(around.start, around.start)) : mayReach(goal) ? router.to(berths(goal)) : Optional.empty();
        revised |= route.isEmpty() && hoped.contains(name);
        return route;
      });
    }

    Route toward(Point aim) {
      return approaches.computeIfAbsent(aim, router::toward);
    }

    Optional<Point> landing(Piece goal) {
      return touching(around.start, figure, goal) ? Optional.of(around.start) : berths(goal).nearest(around.start);
    }
  }

  private Walker walker(Figure figure) {
    return walkers.computeIfAbsent(figure.name(), unused -> new Walker(figure));
  }

  @Override
  public boolean revised() {
    boolean was = revised;
    revised = false;
    return was;
  }

  @Override
  public Gap gap(Piece from, Piece to) {
    return gap(from, to, gapFrom(centre(from), from, to));
  }

  @Override
  public Gap touch(Piece from, Piece to) {
    return new Gap(new Pair(from.name(), to.name()), touching(centre(from), from, to) ? Span.exactly(0) : Span.FAR);
  }

  @Override
  public Reach walk(Figure from, Piece to) {
    return new Reach(atLeast(from, to), () -> walker(from).far(to), () -> gap(from, to, walker(from).route(to).map(Route::length).orElse(Double.POSITIVE_INFINITY)));
  }

  @Override
  public Reach jump(Figure from, Piece to) {
    return new Reach(atLeast(from, to), () -> walker(from).landing(to).isEmpty(), () -> gap(from, to, walker(from).landing(to).map(centre(from)::distanceTo).orElse(Double.POSITIVE_INFINITY)));
  }

  @Override
  public Sight sight(Piece from, Piece to) {
    Point eye = centre(from);
    Point mark = centre(to);
    boolean screened = ground.near(eye, mark, Span.GRAIN).stream().anyMatch(shape -> shape.kind != Terrain.Kind.GAP && !shape.holds(eye) && !shape.holds(mark) && shape.meets(eye, mark));
return screened ? Sight.BLOCKED : Sight.CLEAR;
  }

  @Override
  public boolean canGetCloser(Figure from, Piece to) {
    Walker walker = walker(from);
    return walker.toward(centre(to)).end().distanceTo(centre(to)) < centre(from).distanceTo(centre(to)) - scale.contact();
  }

  @Override
  public Moved walkToward(Figure mover, Piece goal, double most) {
    Walker walker = walker(mover);
    Route route = walker.route(goal).orElseGet(() -> walker.toward(centre(goal)));
    // The player's tape outranks a dragged token.
    Pair pair = new Pair(mover.name(), goal.name());
    Sighting reaches = Sighting.within(pair.one(), pair.other(), most);
    double length = table.told().says(reaches) ? route.length() : table.told().says(reaches.not()) ? Math.min(most, Math.max(0, route.length() - 5 * scale.contact())) : most;
    return moved(mover, walker.router.follow(route, length), goal, List.of());
  }

  @Override
  public Moved walkAway(Figure mover, Piece threat, double most) {
    Walker walker = walker(mover);
    return moved(mover, walker.router.follow(walker.toward(centre(mover).toward(centre(threat), -most)), most), null, List.of());
  }

  @Override
  public Moved jumpTo(Figure mover, Piece goal) {
    Point start = centre(mover);
    Point end = walker(mover).landing(goal).orElseThrow();
    List<Travel.Landmark> way = ground.near(start, end, 0).stream()
        .filter(shape -> shape.enteredBy(start, end) && !shape.holds(start))
        .sorted(Comparator.comparingDouble(shape -> shape.distance(start, start, Double.MAX_VALUE)))
        .map(shape -> new Travel.Landmark(shape.name, shape.kind, shape.holds(end) ? Travel.Passing.ONTO : Travel.Passing.OVER))
        .toList();
    return moved(mover, Route.straight(start, end), goal, way);
  }

  private Moved moved(Figure mover, Route route, @Nullable Piece goal, List<Travel.Landmark> cleared) {
    Shape level = walker(mover).around.level;
    Stream<Travel.Landmark> down = Stream.ofNullable(level).filter(floor -> !floor.holds(route.end())).map(floor -> new Travel.Landmark(floor.name, floor.kind, Travel.Passing.DOWN));
    List<Travel.Landmark> way = Stream.of(down, route.landmarks().values().stream(), cleared.stream()).flatMap(each -> each).distinct().toList();
    Travel.Arrival arrival = goal != null && touching(route.end(), mover, goal) ? Travel.Arrival.SURE : Travel.Arrival.SHORT;
    return new Moved(
        table.with(mover.placedAt(route.end())).with(table.told().without(seen -> seen.of().contains(mover.name()))),
        new Travel(Span.exactly(route.length()), arrival, route.path(), way, route.tied()));
  }

  private boolean touching(Point place, Piece from, Piece to) {
    return gapFrom(place, from, to) == 0 && Objects.equals(ground.level(place), ground.level(centre(to))) && !ground.walled( place, centre(to));
  }

  private double gapFrom(Point place, Piece from, Piece to) {
    double gap = place.distanceTo(centre(to)) - scale.radius(from) - scale.radius(to);
    return Span.snap(gap) <= scale.contact() ? 0 : gap;
  }

  private double atLeast(Piece from, Piece to) {
    return gapFrom(centre(from), from, to) - slack(from, to) - Span.GRAIN;
  }

  private Gap gap(Piece from, Piece to, double length) {
    return new Gap(new Pair(from.name(), to.name()), Span.exactly(length), length == 0 ? 0 : slack(from, to));
  }

  private double slack(Piece from, Piece to) {
    return from.dragged() || to.dragged() ? scale.slack() : 0;
  }

  private static Point centre(Piece piece) {
    return requireNonNull(piece.at());
  }
}
