package automa.space;

import static java.util.Objects.requireNonNull;

import automa.model.Feature;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Scale;
import automa.model.Span;
import automa.model.Stick;
import automa.model.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds room on a map for a piece that comes into play. */
public final class FreePlace {
  /** The places that are tried are a base's radius apart, divided by this. */
  private static final int FINENESS = 3;

  private final Ground ground;
  private final Scale scale;
  private final double radius;
  private final Rectangle onTable;
  private final List<Piece> others;
  private final Set<Piece> foes = new HashSet<>();

  public FreePlace(Table table, Layout.Mapped map, Scale scale, Piece piece) {
    this.scale = scale;
    ground = Ground.of(map);
    radius = scale.radius(piece);
    onTable = new Rectangle(radius, radius, map.width() - 2 * radius, map.depth() - 2 * radius);
    others =
        table
            .pieces()
            .filter(
                other -> other.inPlay() && other.at() != null && !other.name().equals(piece.name()))
            .toList();
    if (piece instanceof Figure) {
      foes.addAll(table.opponentsOf(piece.name()));
    }
  }

  /** Whether its base would be on the table, and clear of terrain and of every other piece. */
  public boolean isFree(Point place) {
    return fits(place) && others.stream().allMatch(other -> gap(place, other) >= 0);
  }

  /** Whether its base would lie on another's by more than contact allows for. */
  public boolean overlaps(Point place) {
    return others.stream().anyMatch(other -> gap(place, other) < -scale.contact());
  }

  /** Whether every opponent is more than this gap away. */
  public boolean isClearOfFoes(Point place, double gap) {
    return foes.stream().allMatch(foe -> gap(place, foe) > gap);
  }

  private boolean fits(Point place) {
    return onTable.holds(place) && ground.fits(place, radius - Circle.SLACK);
  }

  private double gap(Point place, Piece other) {
    return Span.snap(place.distanceTo(requireNonNull(other.at())) - radius - scale.radius(other));
  }

  /**
   * The free place nearest to a point. If it can, it keeps to the point's level and side of a wall,
   * and touches no opponent but one who stands on the point.
   */
  public Optional<Point> nearest(Point wanted) {
    if (isFree(wanted)) {
      return Optional.of(wanted);
    }
    Predicate<Point> handy =
        place ->
            Objects.equals(ground.level(place), ground.level(wanted))
                && !ground.walled(wanted, place)
                && foes.stream()
                    .allMatch(foe -> wanted.equals(foe.at()) || gap(place, foe) > scale.contact());
    double reach = scale.of(Stick.MEDIUM.length());
    double whole =
        Math.hypot(onTable.width(), onTable.depth()) + wanted.distanceTo(new Point(0, 0));
    return around(wanted, reach)
        .filter(this::isFree)
        .filter(handy)
        .findFirst()
        .or(() -> around(wanted, whole).filter(this::isFree).findFirst())
        .or(() -> around(wanted, whole).filter(this::isClearOfFigures).findFirst());
  }

  private boolean isClearOfFigures(Point place) {
    return fits(place)
        && others.stream().allMatch(other -> other instanceof Feature || gap(place, other) >= 0);
  }

  /** Ring after ring. The first is in contact with whatever stands on the point. */
  public Stream<Point> around(Point centre, double reach) {
    double first =
        others.stream()
            .filter(other -> centre.equals(other.at()))
            .mapToDouble(other -> scale.radius(other) + radius)
            .max()
            .orElse(0);
    double step = Math.max(radius / FINENESS, reach / 500);
    return DoubleStream.iterate(first, out -> out <= first + reach, out -> out + step)
        .boxed()
        .flatMap(
            out -> {
              int places = 4 * (1 + (int) (Math.PI * out / step / 2));
              return IntStream.range(0, places)
                  .mapToDouble(i -> 2 * Math.PI * i / places)
                  .mapToObj(
                      angle ->
                          new Point(
                              centre.x() + out * StrictMath.sin(angle),
                              centre.y() - out * StrictMath.cos(angle)));
            });
  }
}
