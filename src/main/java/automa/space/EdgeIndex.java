package automa.space;

import automa.model.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Among thousands of corners, nearly every leg from a bend is stopped by the same few edges beside
 * it. Dropping those legs at once keeps a search from drowning in them.
 */
final class EdgeIndex {
  private static final double FIRST_LOOK = 0.01;

  private final STRtree fences = new STRtree();

  private record Fence(LineSegment edge, double clearance) {
    boolean stops(Leg leg) {
      return Distance.segmentToSegment(
              Shape.coordinate(leg.start()), Shape.coordinate(leg.end()), edge.p0, edge.p1)
          < clearance - Circle.SLACK;
    }
  }

  EdgeIndex(Collection<Obstacle> obstacles) {
    for (Obstacle obstacle : obstacles) {
      if (obstacle.role() == Obstacle.Role.SOLID) {
        for (LineSegment edge : obstacle.shape().edges) {
          Envelope box = new Envelope(edge.p0, edge.p1);
          box.expandBy(obstacle.clearance());
          fences.insert(box, new Fence(edge, obstacle.clearance()));
        }
      }
    }
  }

  /** Drops the blocked legs, which all leave one bend. */
  void thin(List<Leg> legs) {
    List<Fence> learnt = new ArrayList<>();
    legs.removeIf(
        leg -> {
          for (Fence fence : learnt) {
            if (fence.stops(leg)) {
              return true;
            }
          }
          return earlyStop(leg).map(learnt::add).isPresent();
        });
  }

  /** An edge near the leg's start stops the most other legs, so that end is looked at first. */
  @SuppressWarnings("unchecked") // JTS has no generics.
  private Optional<Fence> earlyStop(Leg leg) {
    Point from = leg.start();
    for (double gone = FIRST_LOOK; !from.equals(leg.end()); gone *= 4) {
      Point to = gone < leg.length() ? leg.start().toward(leg.end(), gone) : leg.end();
      List<Fence> near = fences.query(new Envelope(from.x(), to.x(), from.y(), to.y()));
      Optional<Fence> stop = near.stream().filter(fence -> fence.stops(leg)).findAny();
      if (stop.isPresent()) {
        return stop;
      }
      from = to;
    }
    return Optional.empty();
  }
}
