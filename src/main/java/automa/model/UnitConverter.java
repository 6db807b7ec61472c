package automa.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a table in other units, with everything on its map and its cards as long as it was. */
public record UnitConverter(Units from, Units to) {
  public Table convert(Table table) {
    Table pieces =
        table.withEachPiece(
            piece ->
                piece instanceof Figure
                    ? new Figure(values(piece.values()))
                    : new Feature(values(piece.values())));
    return pieces
        .withUnits(to)
        .withAutoma(pieces.automa().with(Entry.MEMORY, values(table.automa().memory())))
        .withMission(table.mission().withSettings(values(table.mission().settings())))
        .withLayout(table.layout() instanceof Layout.Mapped map ? of(map) : table.layout());
  }

  public Location convert(Location location) {
    Map<String, List<Point>> places = new HashMap<>();
    location
        .places()
        .forEach((name, points) -> places.put(name, points.stream().map(this::of).toList()));
    return new Location(
        convert(location.ground()),
        (Rectangle) value(location.attacker()),
        (Rectangle) value(location.defender()),
        places);
  }

  private Layout of(Layout.Mapped map) {
    List<Terrain> terrain = new ArrayList<>();
    for (Terrain each : map.terrain()) {
      List<Point> outline = each.outline().stream().map(this::of).toList();
      terrain.add(new Terrain(each.name(), each.kind(), outline, each.notes()));
    }
    return new Layout.Mapped(of(map.width()), of(map.depth()), terrain, map.picture());
  }

  private Map<String, Object> values(Map<?, ?> given) {
    Map<String, Object> values = new LinkedHashMap<>();
    given.forEach((key, value) -> values.put((String) key, value(value)));
    return values;
  }

  private Object value(Object value) {
    if (value instanceof Length length && length.units() == null && length.stick() == null) {
      return Length.of(of(length.amount()));
    }
    if (value instanceof Rectangle box) {
      return new Rectangle(of(box.x()), of(box.y()), of(box.width()), of(box.depth()));
    }
    if (value instanceof List<?> several) {
      return several.stream().map(this::value).toList();
    }
    if (value instanceof Trait trait) {
      return new Trait(values(trait.values()));
    }
    return value instanceof Point point
        ? of(point)
        : value instanceof Map<?, ?> map ? values(map) : value;
  }

  private Point of(Point point) {
    return new Point(of(point.x()), of(point.y()));
  }

  /** Inches keep one place more, so that what is lost in them cannot show in centimetres. */
  private double of(double length) {
    double parts = to == Units.IN ? 1e6 : 1e5;
    return from == to ? length : Math.rint(parts * from.convert(length, to)) / parts;
  }
}
