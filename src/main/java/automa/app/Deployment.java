package automa.app;

import static java.util.Objects.requireNonNull;

import automa.geometry.Ground;
import automa.model.Layout;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Scale;
import automa.model.Span;
import automa.model.Table;
import automa.words.Refusal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a first place on a map for a piece, from which the player drags it to where its figure is.
 */
record Deployment(Table table, Layout.Mapped map, Scale scale) {
  /** The first free one of the wanted places, or else along its gang's edge from the middle out. */
  Point place(String list, List<Point> wanted) {
    double base = scale.of(requireNonNull(scale.settings().base().get(scale.units())));
    double step = Math.max(base, Math.min(3 * base, Math.min(map.width(), map.depth()) / 6));
    int across = Math.max(1, (int) (map.width() / step) - 1);
    Stream<Point> rows =
        IntStream.range(0, across * Math.max(1, (int) (map.depth() / step)))
            .mapToObj(
                i -> {
                  int inRow = i % across;
                  int outward = (inRow + 1) / 2 * (inRow % 2 == 0 ? 1 : -1);
                  int row = i / across;
                  double in = (row + 0.5) * step;
                  return new Point(
                      Span.snap(map.width() / 2 + outward * step),
                      Span.snap(
                          switch (list) {
                            case "automa" -> map.depth() - in;
                            case "player" -> in;
                            default -> (map.depth() / 2 + in) % map.depth();
                          }));
                });
    return Stream.concat(wanted.stream(), rows)
        .filter(
            at ->
                new Rectangle(0, 0, map.width(), map.depth()).holds(at)
                    && Ground.of(map).trap(at).isEmpty()
                    && table
                        .pieces()
                        .map(Piece::at)
                        .noneMatch(other -> other != null && other.distanceTo(at) < 0.9 * base))
        .findFirst()
        .orElseThrow(() -> Refusal.of("setup.no-room"));
  }
}
