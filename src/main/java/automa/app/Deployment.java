package automa.app;

import static java.util.Objects.requireNonNull;

import automa.model.Layout;
import automa.model.Names;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.space.Ground;
import automa.store.Json;
import automa.store.Plain;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a first place on a map for a piece, from which the player drags it to where its figure is.
 */
final class Deployment {
  private final Layout layout;
  private final double base;
  private final List<Point> taken = new ArrayList<>();

  Deployment(Table table, RuleSet rules) {
    Scale scale = new Scale(rules.settings(), table.units());
    layout = table.layout();
    base = scale.of(requireNonNull(scale.settings().base().get(scale.units())));
    table.pieces().forEach(piece -> Stream.ofNullable(piece.at()).forEach(taken::add));
  }

  /** On a map, gives a place to each of these entries that is in play and has none. */
  List<ObjectNode> place(String list, List<ObjectNode> entries, List<Point> wanted) {
    if (layout instanceof Layout.Mapped map) {
      Iterator<Point> free =
          Stream.concat(wanted.stream(), rows(map, list)).filter(at -> isFree(map, at)).iterator();
      for (ObjectNode entry : entries) {
        if (State.flags(false).stream()
                .noneMatch(state -> entry.path(State.word(state)).asBoolean())
            && entry.propertyStream().noneMatch(key -> Names.keyword(key.getKey()).equals("at"))) {
          if (!free.hasNext()) {
            throw Refusal.of("setup.no-room");
          }
          entry.set("at", Json.tree(Plain.exact(free.next())));
        }
        taken.add(at(entry));
      }
    }
    return entries;
  }

  static Point at(JsonNode entry) {
    return new Point(entry.at("/at/0").asDouble(), entry.at("/at/1").asDouble());
  }

  private boolean isFree(Layout.Mapped map, Point at) {
    return new Rectangle(0, 0, map.width(), map.depth()).holds(at)
        && taken.stream().noneMatch(other -> other.distanceTo(at) < 0.9 * base)
        && Ground.of(map).trap(at).isEmpty();
  }

  /** Along a gang's own edge, from the middle out. */
  private Stream<Point> rows(Layout.Mapped map, String list) {
    double step = Math.max(base, Math.min(3 * base, Math.min(map.width(), map.depth()) / 6));
    int across = Math.max(1, (int) (map.width() / step) - 1);
    return IntStream.range(0, across * Math.max(1, (int) (map.depth() / step)))
        .mapToObj(i -> spot(map, list, step, i / across, i % across));
  }

  private static Point spot(Layout.Mapped map, String list, double step, int row, int inRow) {
    int outward = (inRow + 1) / 2 * (inRow % 2 == 0 ? 1 : -1);
    double in = (row + 0.5) * step;
    double y =
        switch (list) {
          case "automa" -> map.depth() - in;
          case "player" -> in;
          default -> (map.depth() / 2 + in) % map.depth();
        };
    return new Point(Span.snap(map.width() / 2 + outward * step), Span.snap(y));
  }
}
