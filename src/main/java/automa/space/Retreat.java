package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Figure;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Travel;
import java.util.List;

/** One move away from a point. It never ends nearer to it, nor touching an opponent. */
final class Retreat {
  /** Degrees between the straight ways that are tried, and between those that go round things. */
  private static final int STRAIGHT_STEP = 2;

  private static final int ROUNDABOUT_STEP = 30;

  /** A way that ends on a base is backed along in so many parts. */
  private static final int PARTS = 100;

  private final MapRuler ruler;
  private final Figure figure;
  private final Walker walker;
  private final Point start;
  private final Point threat;
  private final double most;
  private Route best;

  /** How far from the threat a place must be to do better. */
  private double toBeat;

  Retreat(MapRuler ruler, Figure figure, Point threat, double most) {
    this.ruler = ruler;
    this.figure = figure;
    this.threat = threat;
    this.most = most;
    walker = ruler.walker(figure);
    start = requireNonNull(figure.at());
    best = Route.straight(start, start);
    toBeat = start.distanceTo(threat) + Walker.STILL;
  }

  /** Straight if that is open, and otherwise to the farthest place that it can reach. */
  Ruler.Moved best() {
    Route straight = Route.straight(start, aim(0));
    Point end = walker.oneMove(straight, most).end();
    if (walker.canStep(start, end) && mayStand(end)) {
      return walker.follow(straight, most, null);
    }
    for (int degrees = 0;
        degrees < 180 && aim(degrees).distanceTo(threat) > toBeat;
        degrees += STRAIGHT_STEP) {
      for (Point aim : List.of(aim(degrees), aim(-degrees))) {
        consider(Route.straight(start, walker.around.room(aim, false)));
        if (degrees % ROUNDABOUT_STEP == 0 && !walker.around.clear(start, aim)) {
          consider(walker.toward(aim));
        }
      }
    }
    Ruler.Moved moved = walker.moved(best, null, List.of());
    Travel way = moved.travel();
    return new Ruler.Moved(
        moved.change(),
        new Travel(way.length(), Travel.Arrival.ASIDE, way.path(), way.way(), false));
  }

  /** The end of a whole move, so many degrees from directly away. */
  private Point aim(int degrees) {
    Point away = start.toward(threat, -most);
    double dx = away.x() - start.x();
    double dy = away.y() - start.y();
    double sin = Math.sin(Math.toRadians(degrees));
    double cos = Math.cos(Math.toRadians(degrees));
    return degrees == 0
        ? away
        : new Point(start.x() + dx * cos - dy * sin, start.y() + dx * sin + dy * cos);
  }

  private void consider(Route whole) {
    Route move = walker.oneMove(whole, most);
    for (int part = PARTS; part > 0; part--) {
      Route some = move.first(move.length() * part / PARTS);
      if (some.end().distanceTo(threat) > toBeat && mayStand(some.end())) {
        best = some;
        toBeat = some.end().distanceTo(threat) + Walker.STILL;
      }
    }
  }

  private boolean mayStand(Point place) {
    return walker.around.free(place)
        && ruler.table.opponentsOf(figure.name()).stream()
            .noneMatch(foe -> ruler.touching(place, figure, foe));
  }
}
