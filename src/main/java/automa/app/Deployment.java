package automa.app;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import automa.geometry.Ground;
import automa.model.Layout;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Scale;
import automa.model.Span;
import automa.model.Table;
import automa.words.Names;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a first place on a map for a piece, from which the player drags it to where its figure is.
 */
record Deployment(Table table, Layout.Mapped map, Scale scale) {
  /** On a map, gives a place to each of these entries that is in play and has none. */
  static List<ObjectNode> placed(
      Table table, Scale scale, String list, List<ObjectNode> entries, List<Point> wanted) {
    if (table.layout() instanceof Layout.Mapped map) {
      Deployment deployment = new Deployment(table, map, scale);
      List<Point> taken = deployment.taken();
      for (ObjectNode entry : entries) {
        if (!entry.path("out").asBoolean()
            && entry.propertyStream().noneMatch(key -> Names.keyword(key.getKey()).equals("at"))) {
          Point at = deployment.place(list, wanted, taken);
          entry.putArray("at").add(at.x()).add(at.y());
        }
        taken.add(new Point(entry.at("/at/0").asDouble(), entry.at("/at/1").asDouble()));
      }
    }
    return entries;
  }

  private List<Point> taken() {
    return table
        .pieces()
        .map(Piece::at)
        .filter(Objects::nonNull)
        .collect(toCollection(ArrayList::new));
  }

  /** The first free one of the wanted places, or else along its gang's edge from the middle out. */
  Point place(String list, List<Point> wanted) {
    return place(list, wanted, taken());
  }

  private Point place(String list, List<Point> wanted, List<Point> taken) {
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
                    && taken.stream().noneMatch(other -> other.distanceTo(at) < 0.9 * base)
                    && Ground.of(map).trap(at).isEmpty())
        .findFirst()
        .orElseThrow(() -> Refusal.of("setup.no-room"));
  }
}
