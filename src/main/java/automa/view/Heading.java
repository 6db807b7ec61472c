package automa.view;

import static java.util.Objects.requireNonNull;

import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Table;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Says which way a figure goes and faces, without a number. */
final class Heading {
  /** Something within this many degrees of straight ahead is what a figure faces. */
  private static final double AHEAD = 8;

  private static final List<String> QUARTERS =
      List.of("far", "far-right", "right", "near-right", "near", "near-left", "left", "far-left");

  private Heading() {}

  /** The nearest piece straight ahead, or else a side of the table. */
  static Phrase facing(double degrees, Point from, String actor, Table table) {
    ToDoubleFunction<Piece> off = piece -> turn(degrees, degrees(from, requireNonNull(piece.at())));
    ToDoubleFunction<Piece> away = piece -> from.distanceTo(requireNonNull(piece.at()));
    return table
        .pieces()
        .filter(piece -> piece.inPlay())
        .filter(piece -> !piece.name().equals(actor))
        .filter(piece -> Math.abs(off.applyAsDouble(piece)) <= AHEAD)
        .min(Comparator.comparingDouble(away).thenComparing(Piece::name))
        .map(piece -> Phrase.just(piece.name()))
        .orElse(side(degrees));
  }

  static Phrase side(double degrees) {
    return Phrase.of(
        "facing." + QUARTERS.get(Math.floorMod(Math.round(degrees / 45), QUARTERS.size())));
  }

  /** Degrees turned along a path, clockwise. */
  static double bend(List<Point> path) {
    IntToDoubleFunction leg = i -> degrees(path.get(i - 1), path.get(i));
    return IntStream.range(2, path.size())
        .mapToDouble(i -> turn(leg.applyAsDouble(i - 1), leg.applyAsDouble(i)))
        .sum();
  }

  static double degrees(Point from, Point to) {
    return Math.toDegrees(Math.atan2(to.x() - from.x(), to.y() - from.y()));
  }

  private static double turn(double from, double to) {
    return Math.IEEEremainder(to - from, 360);
  }
}
