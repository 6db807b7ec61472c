package automa.measure;

import static java.util.Objects.requireNonNull;

import automa.table.Figure;
import automa.table.Layout;
import automa.table.Piece;
import automa.table.Point;
import automa.table.Scale;
import automa.table.Span;
import automa.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where one figure may end a move: on the table, and on nobody's base. The best such place is
 * either straight ahead or in a corner between two limits, so only those are tried.
 */
final class FreePlaces {
  private final Point start;
  private final double radius;
  private final Point lowest;
  private final Point highest;
  private final List<Circle> taken = new ArrayList<>();

  /** With clearOfOpponents, places in contact with an opponent count as taken too. */
  FreePlaces(Table table, Layout.Mapped map, Scale scale, Figure mover, boolean clearOfOpponents) {
    start = requireNonNull(mover.at());
    radius = scale.radius(mover);
    // A base that starts over the edge may stay as far over it.
    lowest = new Point(Math.min(radius, start.x()), Math.min(radius, start.y()));
    highest =
        new Point(
            Math.max(map.width() - radius, start.x()), Math.max(map.depth() - radius, start.y()));
    for (Figure friend : table.automa().inPlay()) {
      if (!friend.name().equals(mover.name())) {
        taken.add(around(friend, scale.radius(friend)));
      }
    }
    double margin = clearOfOpponents ? scale.contact() + 0.01 : 0;
    for (Figure opponent : table.player().inPlay()) {
      taken.add(around(opponent, scale.radius(opponent) + margin));
    }
  }

  /** The centres at which the mover touches a piece of this radius. */
  Circle around(Piece piece, double pieceRadius) {
    return new Circle(requireNonNull(piece.at()), pieceRadius + radius);
  }

  /** The free place in the area that is nearest to a point. */
  Optional<Point> nearest(Point wanted, Circle area) {
    Point straight = area.holds(wanted) ? wanted : area.nearestTo(wanted);
    if (free(straight, taken)) {
      return Optional.of(straight);
    }
    List<Circle> near =
        taken.stream()
            .filter(
                base -> base.centre().distanceTo(area.centre()) <= base.radius() + area.radius())
            .toList();
    return corners(wanted, area, near).stream()
        .filter(area::holds)
        .sorted(
            Comparator.comparingDouble((Point place) -> Span.snap(place.distanceTo(wanted)))
                .thenComparingDouble(place -> Span.snap(place.distanceTo(start)))
                .thenComparingDouble(place -> Span.snap(place.x()))
                .thenComparingDouble(Point::y))
        .filter(place -> free(place, near))
        .findFirst();
  }

  private List<Point> corners(Point wanted, Circle area, List<Circle> near) {
    List<Circle> rims = new ArrayList<>(near);
    rims.add(area);
    List<Point> places = new ArrayList<>();
    places.add(
        new Point(
            Math.max(lowest.x(), Math.min(highest.x(), wanted.x())),
            Math.max(lowest.y(), Math.min(highest.y(), wanted.y()))));
    for (int i = 0; i < rims.size(); i++) {
      Circle rim = rims.get(i);
      places.add(rim.nearestTo(rim.centre().equals(wanted) ? start : wanted));
      for (Point edge : List.of(lowest, highest)) {
        places.addAll(rim.chord(1, 0, edge.x() - rim.centre().x()));
        places.addAll(rim.chord(0, 1, edge.y() - rim.centre().y()));
      }
      for (Circle other : rims.subList(0, i)) {
        places.addAll(rim.crossings(other));
      }
    }
    return places;
  }

  private boolean free(Point place, List<Circle> bases) {
    return place.x() >= lowest.x() - Circle.SLACK
        && place.y() >= lowest.y() - Circle.SLACK
        && place.x() <= highest.x() + Circle.SLACK
        && place.y() <= highest.y() + Circle.SLACK
        && bases.stream().noneMatch(base -> base.covers(place));
  }
}
