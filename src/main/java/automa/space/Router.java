package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Point;
import automa.model.Span;
import automa.model.Travel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds one figure's routes. It searches as if the table were empty, then again with whatever was
 * in the way, until a route is clear: that one is the shortest, and most of the table is never
 * looked at.
 */
final class Router {
  /** How far to back up at a time when a move would end on a base. */
  private static final double NUDGE = 0.05;

  private final Surroundings around;

  /** Goals often lie behind the same obstacles, so they share what has been met. */
  private final Search shared;

  Router(Surroundings around) {
    this.around = around;
    shared = new Search(around);
  }

  Optional<Route> to(Surroundings.Berths goal) {
    return goal.nearest(around.start).isEmpty() ? Optional.empty() : to(goal, shared);
  }

  private Optional<Route> to(Surroundings.Berths goal, Search search) {
    while (true) {
      List<List<Leg>> ways = search.shortest(goal);
      if (!search.meet(ways.stream().flatMap(way -> inTheWay(way).stream()).toList())) {
        return best(ways.stream().map(Router::route).toList());
      }
    }
  }

  /** The route to the free place that is nearest to a point, of all that can be walked to. */
  Route toward(Point wanted) {
    Circle better = new Circle(wanted, around.start.distanceTo(wanted));
    Search search = new Search(around);
    Set<Obstacle> met = search.met;
    Predicate<Point> walkable = around.ground.walkableFrom(around.start, around.radius);
    for (int known = -1; known < met.size(); ) {
      known = met.size();
      List<Point> places =
          new ContactOutlines(around.table, met, better).around(wanted, around.start);
      places.add(wanted);
      places.removeIf(place -> !better.covers(place) || !around.onTable(place));
      places.removeIf(place -> met.stream().anyMatch(each -> each.covers(place)));
      places.sort(
          Comparator.comparingDouble((Point place) -> Span.snap(place.distanceTo(wanted)))
              .thenComparing(Surroundings.nearestFirst(around.start)));
      for (int i = 0; i < places.size() && known == met.size(); i++) {
        Point place = places.get(i);
        // A place that is walled off is searched for once, only to meet the walls.
        if (!search.meet(
                around.near(place, place, 0).stream().filter(each -> each.covers(place)).toList())
            && (i == 0 || walkable.test(place))) {
          Optional<Route> route = to(Surroundings.Berths.only(place), search);
          if (route.isPresent()) {
            return route.get();
          }
        }
      }
    }
    return Route.straight(around.start, around.start);
  }

  /** As much of a route as one move covers, ending on a free place. */
  Route follow(Route route, double most) {
    Route part = route.first(most);
    if (around.free(part.end())) {
      return part;
    }
    Route backed = part;
    for (double length = Math.min(most, part.length());
        length > 0 && !around.free(backed.end()); ) {
      length = Math.max(0, length - Math.max(NUDGE, most / 1000));
      backed = route.first(length);
    }
    Point next = route.path().get(part.path().size() - 1);
    Point fork = part.path().get(part.path().size() - 2);
    Circle reach = new Circle(fork, fork.distanceTo(part.end()));
    double margin = 4 * around.radius + part.end().distanceTo(backed.end());
    ContactOutlines outlines =
        new ContactOutlines(around.table, around.near(part.end(), part.end(), margin), reach);
    double toBeat = backed.end().distanceTo(next);
    return Stream.concat(outlines.on(reach).stream(), outlines.around(next, fork).stream())
        .filter(place -> reach.holds(place) && place.distanceTo(next) < toBeat)
        .sorted(Surroundings.nearestFirst(next))
        .filter(around::free)
        .filter(place -> around.clear(fork, place) && around.clear(place, next))
        .findFirst()
        .map(part::endingAt)
        .orElse(backed);
  }

  private List<Obstacle> inTheWay(List<Leg> way) {
    List<Obstacle> found = new ArrayList<>();
    for (int i = 0; i < way.size(); i++) {
      Leg leg = way.get(i);
      around.near(leg.start(), leg.end(), 0).stream()
          .filter(each -> around.blocks(each, leg.start(), leg.end()))
          .forEach(found::add);
      List<Point> arc = i == 0 ? List.of() : Search.arc(way.get(i - 1), leg, false);
      Point corner = leg.from().corner().at();
      if (!arc.isEmpty()) {
        around.near(corner, corner, Math.abs(leg.from().radius())).stream()
            .filter(each -> Search.blocksArc(each, leg.from(), arc))
            .forEach(found::add);
      }
    }
    return found;
  }

  private static Route route(List<Leg> way) {
    List<Point> path = new ArrayList<>(List.of(way.get(0).start()));
    NavigableMap<Double, Travel.Landmark> landmarks = new TreeMap<>();
    double length = 0;
    for (int i = 1; i < way.size(); i++) {
      Leg last = way.get(i - 1);
      List<Point> arc = Search.arc(last, way.get(i), true);
      length += path.get(path.size() - 1).distanceTo(last.end());
      if (i == 1 || arc.isEmpty()) {
        path.add(last.end());
      }
      if (!arc.isEmpty()) {
        landmarks.put(
            length, requireNonNull(last.to().owner()).shape().passedAt(arc.get(arc.size() / 2)));
        length += last.end().distanceTo(arc.get(arc.size() - 1));
      }
      path.addAll(arc);
    }
    path.add(way.get(way.size() - 1).end());
    return new Route(path, landmarks, false);
  }

  /** Of equal ways, the one that sets off most to the left, and then most toward the player. */
  private static Optional<Route> best(List<Route> routes) {
    Set<List<Travel.Landmark>> ways = new HashSet<>();
    routes.forEach(route -> ways.add(route.landmarks().values().stream().distinct().toList()));
    ways.remove(List.<Travel.Landmark>of());
    return routes.stream()
        .min(
            Comparator.comparingDouble((Route route) -> Span.snap(middle(route).x()))
                .thenComparingDouble(route -> middle(route).y()))
        .map(route -> new Route(route.path(), route.landmarks(), ways.size() > 1));
  }

  private static Point middle(Route route) {
    return route.first(route.length() / 2).end();
  }
}
