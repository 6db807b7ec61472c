package automa.files;

import automa.table.Layout;
import automa.table.Length;
import automa.table.Limits;
import automa.table.Point;
import automa.table.Scale;
import automa.words.Names;
import automa.words.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads where pieces stand, and holds them to the table's layout. */
record Placement(Layout.@Nullable Mapped map, Scale scale) {
  private static final List<String> DIRECTIONS = List.of("up", "right", "down", "left");

  static Layout.Mapped readMap(Value value, Scale scale) {
    Fields size = value.fields("width", "depth", "notes");
    return new Layout.Mapped(side(size.get("width"), scale), side(size.get("depth"), scale));
  }

  private static double side(Value value, Scale scale) {
    double side = value.required().length().map(scale::of).orElse((double) Limits.SIDE);
    if (side > Limits.SIDE || side == 0) {
      value.wrong(null, side == 0 ? "table.no-size" : "limit.side", Limits.SIDE);
      return Limits.SIDE;
    }
    return side;
  }

  /** The centre of a piece, which a mapped table needs for each one in play. */
  @Nullable Point at(Value value, String name, boolean inPlay) {
    if (value.absent()) {
      if (map != null && inPlay) {
        value.wrong(Phrase.of("mend.at"), "at.missing", name);
      }
      return null;
    }
    if (map == null) {
      value.wrong(Phrase.of("mend.table-size"), "at.no-map");
      return null;
    }
    List<Value> parts = value.node() instanceof Node.Items ? value.items() : List.of();
    if (parts.size() != 2) {
      boolean split = parts.size() == 3 || parts.size() == 4;
      value.wrong(Phrase.of(split ? "mend.comma-in-point" : "mend.at"), "at.not-point");
      return null;
    }
    Point at = new Point(coordinate(parts.get(0)), coordinate(parts.get(1)));
    if (inPlay && (at.x() < 0 || at.y() < 0 || at.x() > map.width() || at.y() > map.depth())) {
      value.wrong(null, "at.off-table", name, map.width(), map.depth());
    }
    return at;
  }

  private double coordinate(Value value) {
    return value.required().amount("value.not-length").map(scale::of).orElse(0.0);
  }

  static @Nullable Double facing(Value value) {
    for (int quarter = 0; quarter < DIRECTIONS.size(); quarter++) {
      if (value.is(DIRECTIONS.get(quarter))) {
        return 90.0 * quarter;
      }
    }
    return value
        .text()
        .flatMap(
            typed ->
                Length.parse(typed).isPresent()
                    ? value.number()
                    : value.wrong(Names.mend(typed, DIRECTIONS), "value.unknown-word", typed))
        .orElse(null);
  }
}
