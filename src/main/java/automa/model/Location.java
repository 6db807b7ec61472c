package automa.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a game is set.
 *
 * @param ground its name, map and features, with no figures
 * @param attacker where that side deploys
 * @param places where a plot's pieces go, by the names that plots use
 */
public record Location(
    Table ground, Rectangle attacker, Rectangle defender, Map<String, List<Point>> places) {
  /** The places that every location has, as shares of the table's width and depth. */
  public static final Map<String, List<Point>> USUAL =
      Map.of(
          "inner", List.of(new Point(0.5, 0.8)),
          "spread", List.of(new Point(0.15, 0.65), new Point(0.85, 0.65), new Point(0.5, 0.85)),
          "middle",
              List.of(
                  new Point(0.5, 0.42),
                  new Point(0.3, 0.4),
                  new Point(0.7, 0.4),
                  new Point(0.12, 0.42),
                  new Point(0.88, 0.42)),
          "flanks", List.of(new Point(0.04, 0.42), new Point(0.96, 0.42)),
          "front-door", List.of(new Point(0.5, 0.02)),
          "side-door", List.of(new Point(0.98, 0.35)),
          "back-door", List.of(new Point(0.25, 0.98)));

  /** Any table, with the attacker along its near edge. */
  public static Location of(Table table) {
    Layout.Mapped map =
        table.layout() instanceof Layout.Mapped mapped
            ? mapped
            : new Layout.Mapped(1, 1, List.of(), "");
    double width = map.width();
    double depth = map.depth();
    Map<String, List<Point>> places = new HashMap<>();
    USUAL.forEach(
        (name, shares) ->
            places.put(
                name,
                shares.stream()
                    .map(share -> new Point(share.x() * width, share.y() * depth))
                    .toList()));
    return new Location(
        table,
        new Rectangle(0, 0, width, depth / 6),
        new Rectangle(0, 0.6 * depth, width, 0.4 * depth),
        places);
  }

  public Rectangle zone(Side side, Table table) {
    return side == table.mission().attacker() ? attacker : defender;
  }
}
