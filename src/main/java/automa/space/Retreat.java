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

  private final Walker walker;
  private final Point start;
  private final Point threat;
  private final double most;
  private Route best;

  /** How far from the threat a place must be to do better. */
  private double toBeat;

  Retreat(MapRuler ruler, Figure figure, Point threat, double most) {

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
    if (walker.canStep(start, end) && walker.isAloof(end)) {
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

  /** No part of a walk can gain more than its own length, so most of the parts are skipped. */
  private void consider(Route whole) {
    Route move = walker.oneMove(whole, most);
    double step = move.length() / PARTS;
    for (int part = PARTS; part > 0 && step > 0; part--) {
      Route some = move.first(move.length() * part / PARTS);
      double lacking = toBeat - some.end().distanceTo(threat);
      if (lacking < 0 && walker.isAloof(some.end())) {
        best = some;
        toBeat = some.end().distanceTo(threat) + Walker.STILL;
      }
      part -= (int) Math.max(0, Math.min(PARTS, lacking / step - 1));
    }
  }
}
