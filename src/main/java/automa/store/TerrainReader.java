package automa.store;

import automa.model.Layout;
import automa.model.Limits;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Scale;
import automa.model.Terrain;
import automa.space.Ground;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a map's size and its terrain. */
record TerrainReader(Scale scale) {
  Layout.Mapped read(Value size, Value terrain) {
    Fields fields = size.fields("width", "depth", "picture", "notes");
    List<Terrain> pieces = new ArrayList<>();
    int corners = 0;
    for (Value entry : terrain.items()) {
      Fields piece = entry.fields("name", "kind", "rect", "outline", "notes");
      corners += piece.get("outline").absent() ? 4 : piece.get("outline").items().size();
      if (corners > Limits.CORNERS) {
        throw entry.overLimit("limit.corners", Limits.CORNERS);
      }
      if (entry.isMapping()) {
        Optional<Terrain.Kind> kind = piece.get("kind").required().choice(Terrain.Kind.class);
        String name = piece.text("name");
        Optional<List<Point>> outline = outline(piece, entry);
        if (kind.isPresent() && outline.isPresent()) {
          pieces.add(new Terrain(name, kind.get(), outline.get(), piece.text("notes")));
        }
      }
    }
    return new Layout.Mapped(
        side(fields.get("width")), side(fields.get("depth")), pieces, fields.text("picture"));
  }

  private double side(Value value) {
    double side = value.required().length().map(scale::of).orElse((double) Limits.SIDE);
    if (side > Limits.SIDE || side == 0) {
      value.wrong(null, side == 0 ? "table.no-size" : "limit.side", Limits.SIDE);
      return Limits.SIDE;
    }
    return side;
  }

  private Optional<List<Point>> outline(Fields piece, Value entry) {
    Value rect = piece.get("rect");
    Value outline = piece.get("outline");
    if (rect.absent() == outline.absent()) {
      return entry.wrong(null, "terrain.shape");
    }
    FieldReader placement = new FieldReader(null, scale);
    if (outline.absent()) {
      return placement.rectangle(rect).map(Rectangle::corners);
    }
    List<Point> points = outline.items(placement::point);
    if (points.size() < outline.items().size()) {
      return Optional.empty();
    }
    return Ground.isSound(points)
        ? Optional.of(points)
        : outline.wrong(Phrase.of("mend.outline"), "terrain.unsound");
  }
}
