package automa.measure;

import static java.util.Objects.requireNonNull;

import automa.table.Feature;
import automa.table.Figure;
import automa.table.Layout;
import automa.table.Pair;
import automa.table.Piece;
import automa.table.Point;
import automa.table.Scale;
import automa.table.Sight;
import automa.table.Span;
import automa.table.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapped table without terrain: every distance is exact and every move is straight. */
final class MapRuler implements Ruler {
  private final Table table;
  private final Layout.Mapped map;
  private final Scale scale;
  private final Map<List<String>, Optional<Point>> landings = new HashMap<>();

  MapRuler(Table table, Layout.Mapped map, Scale scale) {
    this.table = table;
    this.map = map;
    this.scale = scale;
  }

  @Override
  public Gap gap(Piece from, Piece to) {
    return exactly(from, to, gapFrom(centre(from), from, to));
  }

  @Override
  public Gap touch(Piece from, Piece to) {
    return gap(from, to);
  }

  @Override
  public Gap walk(Figure from, Piece to) {
    return exactly(
        from, to, landing(from, to).map(centre(from)::distanceTo).orElse(Double.POSITIVE_INFINITY));
  }

  @Override
  public Gap jump(Figure from, Piece to) {
    return walk(from, to);
  }

  @Override
  public Sight sight(Piece from, Piece to) {
    return Sight.CLEAR;
  }

  @Override
  public boolean canGetCloser(Figure from, Piece to) {
    Point end = stop(from, to, scale.of(scale.move(from)));
    return end.distanceTo(centre(to)) < centre(from).distanceTo(centre(to)) - scale.contact();
  }

  @Override
  public Moved walkToward(Figure mover, Piece goal, double most) {
    Point start = centre(mover);
    Point end = stop(mover, goal, most);
    Travel travel =
        new Travel(
            Span.exactly(start.distanceTo(end)),
            gapFrom(end, mover, goal) == 0 ? Travel.Arrival.SURE : Travel.Arrival.SHORT,
            List.of(start, end));
    return new Moved(table.with(mover.placedAt(end)), travel);
  }

  @Override
  public Moved walkAway(Figure mover, Piece threat, double most) {
    Point start = centre(mover);
    Point end =
        places(mover, threat)
            .nearest(start.toward(centre(threat), -most), new Circle(start, most))
            .orElse(start);
    return new Moved(
        table.with(mover.placedAt(end)),
        new Travel(Span.exactly(start.distanceTo(end)), Travel.Arrival.SHORT, List.of(start, end)));
  }

  @Override
  public Moved jumpTo(Figure mover, Piece goal) {
    return walkToward(mover, goal, map.width() + map.depth());
  }

  /** The free place within the move that is nearest to where the figure wants to be. */
  private Point stop(Figure mover, Piece goal, double most) {
    Point start = centre(mover);
    Point wanted = landing(mover, goal).orElse(centre(goal));
    return places(mover, goal).nearest(wanted, new Circle(start, most)).orElse(start);
  }

  /** The nearest free place in contact with the goal. */
  private Optional<Point> landing(Figure mover, Piece goal) {
    return landings.computeIfAbsent(
        List.of(mover.name(), goal.name()),
        unused -> {
          if (gapFrom(centre(mover), mover, goal) == 0) {
            return Optional.of(centre(mover));
          }
          FreePlaces places = places(mover, goal);
          return places.nearest(centre(mover), places.around(goal, scale.radius(goal)));
        });
  }

  private FreePlaces places(Figure mover, Piece goal) {
    return new FreePlaces(table, map, scale, mover, goal instanceof Feature);
  }

  private double gapFrom(Point place, Piece from, Piece to) {
    double gap = place.distanceTo(centre(to)) - scale.radius(from) - scale.radius(to);
    return Span.snap(gap) <= scale.contact() ? 0 : gap;
  }

  private static Gap exactly(Piece from, Piece to, double length) {
    return new Gap(new Pair(from.name(), to.name()), Span.exactly(length));
  }

  private static Point centre(Piece piece) {
    return requireNonNull(piece.at());
  }
}
