package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Limits;
import automa.model.Point;
import automa.model.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A* from one start, over the tangents between the corners of the obstacles met so far. Everything
 * else is ignored, so the route that it finds may yet prove to be blocked.
 */
final class Search {
  /** An arc is walked in steps of at most this angle, which adds under 0.1% to its length. */
  private static final double STEP = 0.1;

  /** Past this many obstacles, meeting the rest a few at a time would take hundreds of searches. */
  private static final int CROWD = 100;

  /** With more bends than this, blocked legs are dropped before they are queued. */
  private static final int THICK = 800;

  /** With more bends than this, proving that a route is the shortest can take hours. */
  private static final int VAST = 8000;

  /** How much longer than the shortest a route through a vast maze may be. */
  private static final double HASTE = 1.25;

  private final Surroundings around;
  private final Leg.Bend start;
  final Set<Obstacle> met = new LinkedHashSet<>();
  private final List<Leg.Bend> bends = new ArrayList<>();
  private final IdentityHashMap<Leg.Bend, Fan> fans = new IdentityHashMap<>();
  private @Nullable EdgeIndex edgeIndex;

  /** The legs from one bend to so many of the others, less those that have proved blocked. */
  private static final class Fan {
    final List<Leg> legs = new ArrayList<>();
    int bends;
  }

  /** A leg with the way that led to it, and any other that was as short. */
  private final class Walk {
    final Leg leg;
    final double length;
    final double promise;
    final List<Walk> before = new ArrayList<>(1);

    Walk(@Nullable Walk last, Leg leg, Circle goal) {
      this.leg = leg;
      double turn = last == null ? 0 : leg.from().sweep(last.leg.heading(), leg.heading());
      length =
          leg.length() + (last == null ? 0 : last.length + Math.abs(leg.from().radius()) * turn);
      double toGo = Math.max(0, leg.end().distanceTo(goal.centre()) - goal.radius());
      promise = length + (bends.size() > VAST ? HASTE * toGo : toGo);
      if (last != null) {
        before.add(last);
      }
    }
  }

  Search(Surroundings around) {
    this.around = around;
    start = Leg.Bend.at(around.start);
  }

  /** Whether any of them is new. */
  boolean meet(List<Obstacle> obstacles) {
    int known = met.size();
    obstacles.forEach(this::meet);
    if (met.size() == known) {
      return false;
    }
    if (met.size() > CROWD) {
      around.near(around.start, around.start, Limits.SIDE * 2).forEach(this::meet);
    }
    edgeIndex = bends.size() > THICK ? new EdgeIndex(met) : null;
    return true;
  }

  private void meet(Obstacle obstacle) {
    if (met.add(obstacle)) {
      for (Shape.Corner corner : obstacle.bends().toList()) {
        bends.add(new Leg.Bend(corner, obstacle.clearance(), obstacle));
        bends.add(new Leg.Bend(corner, -obstacle.clearance(), obstacle));
      }
    }
  }

  /** The shortest ways to a berth, leg by leg: none, one, or a few that tie. */
  List<List<Leg>> shortest(Surroundings.Berths goal) {
    PriorityQueue<Walk> open =
        new PriorityQueue<>(Comparator.comparingDouble(walk -> walk.promise));
    IdentityHashMap<Leg, Walk> closed = new IdentityHashMap<>();
    IdentityHashMap<Leg.Bend, List<Leg>> endings = new IdentityHashMap<>();
    Consumer<@Nullable Walk> expand =
        last -> {
          Leg.Bend from = last == null ? start : last.leg.to();
          Consumer<Leg> queue = leg -> open.add(new Walk(last, leg, goal.ring()));
          departures(from).forEach(queue);
          endings.computeIfAbsent(from, bend -> endings(bend, goal)).forEach(queue);
        };
    expand.accept(null);
    List<Walk> arrived = new ArrayList<>();
    while (!open.isEmpty()
        && (arrived.isEmpty() || open.element().promise <= arrived.get(0).length + Span.GRAIN)) {
      Walk walk = open.remove();
      Walk first = closed.get(walk.leg);
      Leg last = walk.before.isEmpty() ? null : walk.before.get(0).leg;
      if ((first != null && walk.length > first.length + Span.GRAIN) || !passable(last, walk.leg)) {
        continue;
      }
      closed.putIfAbsent(walk.leg, walk);
      if (first != null) {
        first.before.addAll(walk.before);
      } else if (walk.leg.to().owner() == null) {
        arrived.add(walk);
      } else {
        expand.accept(walk);
      }
    }
    return arrived.stream()
        .flatMap(walk -> Stream.of(legs(walk, true), legs(walk, false)))
        .distinct()
        .toList();
  }

  /** Back to the start, by the leftmost or else the rightmost of equal ways. */
  private static List<Leg> legs(Walk end, boolean leftmost) {
    Comparator<Walk> fromLeft =
        Comparator.comparingDouble((Walk walk) -> Span.snap(walk.leg.start().x()))
            .thenComparingDouble(walk -> walk.leg.start().y());
    Deque<Leg> legs = new ArrayDeque<>();
    Set<Walk> seen = new HashSet<>();
    Comparator<Walk> order = leftmost ? fromLeft : fromLeft.reversed();
    for (Walk walk = end; walk != null && seen.add(walk); ) {
      legs.addFirst(walk.leg);
      walk = walk.before.stream().filter(each -> !seen.contains(each)).min(order).orElse(null);
    }
    return List.copyOf(legs);
  }

  private List<Leg> departures(Leg.Bend from) {
    Fan fan = fans.computeIfAbsent(from, unused -> new Fan());
    List<Leg> legs = new ArrayList<>();
    for (Leg.Bend to : bends.subList(fan.bends, bends.size())) {
      Leg leg = Leg.between(from, to);
      if (leg == null && from.owner() == null) {
        leg = outOnto(to);
      }
      if (leg != null && around.onTable(leg.end())) {
        legs.add(leg);
      }
    }
    if (edgeIndex != null && from.owner() != null) {
      edgeIndex.thin(legs);
    }
    fan.legs.addAll(legs);
    fan.bends = bends.size();
    return fan.legs;
  }

  /** A base that starts on an obstacle slides out to where a corner's free rim begins. */
  private @Nullable Leg outOnto(Leg.Bend to) {
    if (!requireNonNull(to.owner()).covers(around.start)) {
      return null;
    }
    Point corner = to.corner().at();
    Circle rim = new Circle(corner, Math.abs(to.radius()));
    Leg onRim =
        rim.covers(around.start) ? Leg.between(Leg.Bend.at(rim.nearestTo(around.start)), to) : null;
    Point behind = to.radius() > 0 ? to.corner().before() : to.corner().after();
    double alongEdge = Math.atan2(corner.y() - behind.y(), corner.x() - behind.x());
    double heading = onRim != null ? onRim.heading() : alongEdge;
    return new Leg(start, to, around.start, to.touched(heading, 1), heading);
  }

  private static List<Leg> endings(Leg.Bend from, Surroundings.Berths goal) {
    List<Leg> legs = new ArrayList<>();
    goal.corners().stream()
        .map(corner -> Leg.between(from, Leg.Bend.at(corner)))
        .filter(Objects::nonNull)
        .forEach(legs::add);
    Leg headOn = Leg.between(from, Leg.Bend.at(goal.ring().centre()));
    if (headOn != null && !goal.ring().covers(headOn.start())) {
      Point berth = goal.ring().nearestTo(headOn.start());
      if (goal.free().test(berth)) {
        legs.add(new Leg(from, headOn.to(), headOn.start(), berth, headOn.heading()));
      }
    }
    return legs;
  }

  private Collection<Obstacle> near(Point from, Point to, double reach) {
    return met.size() > CROWD ? around.near(from, to, reach) : met;
  }

  @SuppressWarnings("ReferenceEquality") // Each leg is made once.
  private boolean passable(@Nullable Leg last, Leg leg) {
    for (Obstacle obstacle : near(leg.start(), leg.end(), 0)) {
      if (around.blocks(obstacle, leg.start(), leg.end())) {
        requireNonNull(fans.get(leg.from())).legs.removeIf(each -> each == leg);
        return false;
      }
    }
    List<Point> arc = last == null ? List.of() : arc(last, leg, false);
    Point corner = leg.from().corner().at();
    return arc.stream().allMatch(around::onTable)
        && near(corner, corner, Math.abs(leg.from().radius())).stream()
            .noneMatch(obstacle -> blocksArc(obstacle, leg.from(), arc));
  }

  static boolean blocksArc(Obstacle obstacle, Leg.Bend bend, List<Point> arc) {
    Point corner = bend.corner().at();
    double reach = Math.abs(bend.radius()) + obstacle.clearance();
    if (obstacle.role() != Obstacle.Role.LEDGE
        && obstacle.shape().distance(corner, corner, reach) >= reach) {
      return false;
    }
    for (int i = 1; i < arc.size(); i++) {
      // A chord cuts just inside its arc, so it is allowed that much nearer.
      if ((obstacle.role() == Obstacle.Role.SOLID && obstacle.covers(arc.get(i)))
          || obstacle.blocks(arc.get(i - 1), arc.get(i), 0.99 * obstacle.clearance())) {
        return true;
      }
    }
    return false;
  }

  /** Points along the arc between two legs; or, outside it, a path that never cuts into it. */
  static List<Point> arc(Leg last, Leg next, boolean outside) {
    Leg.Bend bend = next.from();
    double sweep = bend.sweep(last.heading(), next.heading());
    int steps = (int) Math.ceil(sweep / STEP);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < steps + (outside ? 0 : 1) && steps > 0; i++) {
      double heading =
          last.heading() + Math.signum(bend.radius()) * sweep * (i + (outside ? 0.5 : 0)) / steps;
      points.add(bend.touched(heading, outside ? 1 / Math.cos(sweep / steps / 2) : 1));
    }
    return points;
  }
}
