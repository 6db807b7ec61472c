package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Figure;
import automa.model.Gap;
import automa.model.Layout;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Reach;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.model.Travel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.locationtech.jts.geom.LineSegment;

/** A mapped table. A route is worked out only when the straight gap cannot settle a question. */
public final class MapRuler implements Ruler {
  final Table table;
  final Ground ground;
  final Scale scale;
  final ToIntFunction<Figure> slowing;
  private final Map<String, Walker> walkers = new HashMap<>();
  boolean revised;

  /** Slowing gives the sticks by which rough ground shortens a figure's move. */
  public MapRuler(Table table, Layout.Mapped map, Scale scale, ToIntFunction<Figure> slowing) {
    this.slowing = slowing;
    this.table = table;
    this.ground = Ground.of(map);
    this.scale = scale;
  }

  public Walker walker(Figure figure) {
    return walkers.computeIfAbsent(figure.name(), unused -> new Walker(this, figure));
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
    return new Gap(
        new Pair(from.name(), to.name()),
        touching(centre(from), from, to) ? Span.exactly(0) : Span.FAR);
  }

  @Override
  public Reach walk(Figure from, Piece to) {
    Supplier<Optional<Double>> length = () -> walker(from).route(to).map(walker(from)::cost);
    return reach(from, to, () -> walker(from).far(to), length);
  }

  @Override
  public Reach jump(Figure from, Piece to) {
    Supplier<Optional<Double>> length =
        () -> walker(from).landing(to).map(centre(from)::distanceTo);
    return reach(from, to, () -> walker(from).landing(to).isEmpty(), length);
  }

  @Override
  public Sight sight(Piece from, Piece to) {
    return ground.inSight(centre(from), centre(to)) ? Sight.CLEAR : Sight.BLOCKED;
  }

  @Override
  public boolean canGetCloser(Figure from, Piece to) {
    Walker walker = walker(from);
    return walker.toward(centre(to)).end().distanceTo(centre(to))
        < centre(from).distanceTo(centre(to)) - scale.contact();
  }

  @Override
  public Moved walkToward(Figure mover, Piece goal, double most) {
    Walker walker = walker(mover);
    Route route = walker.route(goal).orElseGet(() -> walker.toward(centre(goal)));
    // The player's tape outranks a dragged token.
    Pair pair = new Pair(mover.name(), goal.name());
    Sighting reaches = Sighting.within(pair.one(), pair.other(), most);
    double length =
        table.observations().says(reaches)
            ? walker.cost(route)
            : table.observations().says(reaches.not())
                ? Math.min(most, Math.max(0, route.length() - 5 * scale.contact()))
                : most;
    return walker.follow(route, length, goal);
  }

  @Override
  public Moved walkAway(Figure mover, Piece threat, double most) {
    return new Retreat(this, mover, centre(threat), most).best();
  }

  @Override
  public Moved jumpTo(Figure mover, Piece goal) {
    Point start = centre(mover);
    Point end = walker(mover).landing(goal).orElseThrow();
    List<Travel.Landmark> way =
        ground.near(start, end, 0).stream()
            .filter(shape -> shape.enteredBy(start, end) && !shape.holds(start))
            .sorted(
                Comparator.comparingDouble(shape -> shape.distance(start, start, Double.MAX_VALUE)))
            .map(
                shape -> shape.passed(shape.holds(end) ? Travel.Passing.ONTO : Travel.Passing.OVER))
            .toList();
    Moved moved = walker(mover).moved(Route.straight(start, end), goal, way);
    // The player's tape outranks a dragged token.
    double reach = scale.of(scale.settings().chiJump().distance());
    Pair pair = new Pair(mover.name(), goal.name());
    Sighting reaches = Sighting.within(pair.one(), pair.other(), reach);
    Travel taped =
        new Travel(
            Span.exactly(reach), moved.travel().arrival(), moved.travel().path(), way, false);
    return start.distanceTo(end) > reach && table.observations().says(reaches)
        ? new Moved(moved.change(), taped)
        : moved;
  }

  public boolean touching(Point place, Piece from, Piece to) {
    return gapFrom(place, from, to) == 0
        && Objects.equals(ground.level(place), ground.level(centre(to)))
        && !ground.walled(place, centre(to));
  }

  /** Whether a point is on a platform. */
  public boolean isHigh(Point point) {
    return ground.level(point) != null;
  }

  /** Whether the line between two centres crosses a piece. */
  public boolean crosses(Piece from, Piece to, Piece between) {
    LineSegment line =
        new LineSegment(Shape.coordinate(centre(from)), Shape.coordinate(centre(to)));
    return Span.snap(line.distance(Shape.coordinate(centre(between)))) <= scale.radius(between);
  }

  private double gapFrom(Point place, Piece from, Piece to) {
    double gap = place.distanceTo(centre(to)) - scale.radius(from) - scale.radius(to);
    return Span.snap(gap) <= scale.contact() ? 0 : gap;
  }

  private Reach reach(Piece from, Piece to, BooleanSupplier far, Supplier<Optional<Double>> way) {
    double atLeast = gapFrom(centre(from), from, to) - slack(from, to) - Span.GRAIN;
    return new Reach(atLeast, far, () -> gap(from, to, way.get().orElse(Double.POSITIVE_INFINITY)));
  }

  private Gap gap(Piece from, Piece to, double length) {
    return new Gap(
        new Pair(from.name(), to.name()), Span.exactly(length), length == 0 ? 0 : slack(from, to));
  }

  private double slack(Piece from, Piece to) {
    return from.get(Piece.DRAGGED) || to.get(Piece.DRAGGED) ? scale.slack() : 0;
  }

  static Point centre(Piece piece) {
    return requireNonNull(piece.at());
  }
}
