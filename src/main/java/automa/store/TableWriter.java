package automa.store;

import static java.util.Objects.requireNonNull;

import automa.model.Gang;
import automa.model.Layout;
import automa.model.Mission;
import automa.model.Objective;
import automa.model.Pair;
import automa.model.Plot;
import automa.model.Point;
import automa.model.Reading;
import automa.model.Rectangle;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.model.Terrain;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A table as the maps and lists of a table file, which read back as the same table. */
public final class TableWriter {
  /** A mapping in the making, which leaves out any value that is empty or a seed of 0. */
  private record Keys(Map<String, Object> map) {
    Keys() {
      this(new LinkedHashMap<>());
    }

    Keys with(String key, Object value) {
      if (!List.of("", List.of(), Map.of(), 0L).contains(value)) {
        map.put(key, value);
      }
      return this;
    }
  }

  private TableWriter() {}

  public static ObjectNode tree(Table table) {
    Mission mission = table.mission();
    Keys file =
        new Keys().with("format", 1).with("name", table.name()).with("units", table.units());
    file.with("notes", table.notes()).with("variants", mission.variants());
    Plot plot = mission.plot();
    file.with("plot", plot.name()).with("complication", plot.complication());
    file.with("attacker", plot.equals(Plot.NONE) ? "" : plot.attacker())
        .with("called", mission.called());
    file.with("settings", mission.settings()).with("seed", mission.seed());
    file.with("diceSeed", mission.diceSeed());
    file.with("turn", mission.turn() > 1 ? mission.turn() : "").with("decks", mission.decks());
    file.with("objectives", mission.objectives().stream().map(TableWriter::objective).toList());
    if (table.layout() instanceof Layout.Mapped map) {
      Keys size = new Keys().with("width", map.width()).with("depth", map.depth());
      file.with("table", size.with("picture", map.picture()).map());
      file.with("terrain", map.terrain().stream().map(TableWriter::terrain).toList());
    }
    file.with("automa", table.automa()).with("player", table.player());
    if (!table.neutrals().equals(Gang.NOBODY)) {
      Map<String, Object> own = new HashMap<>(table.neutrals().values());
      own.entrySet().removeAll(Gang.NOBODY.values().entrySet());
      file.with("neutrals", new Gang(own, table.neutrals().characters()));
    }
    file.map().put("features", table.features());
    if (table.layout() instanceof Layout.Measured listed) {
      Map<String, Map<String, Object>> rows = new TreeMap<>();
      for (Pair pair : listed.readings().keySet()) {
        Object cell = reading(requireNonNull(listed.readings().get(pair)));
        rows.computeIfAbsent(pair.one(), unused -> new TreeMap<>()).put(pair.other(), cell);
      }
      file.with("byEye", listed.byEye() ? true : "").with("distances", rows);
    }
    file.with("told", table.observations().statements().stream().map(TableWriter::told).toList());
    return (ObjectNode) Json.tree(Plain.exact(file.map()));
  }

  public static String yaml(JsonNode tree) {
    DumpSettings settings =
        DumpSettings.builder()
            .setSchema(new CoreSchema())
            .setWidth(100)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .setDefaultFlowStyle(FlowStyle.AUTO)
            .build();
    return new Dump(settings).dumpToString(Json.as(tree, Object.class));
  }

  private static Object objective(Objective each) {
    return new Keys().with("kind", each.kind()).with("target", each.target()).map();
  }

  private static Object terrain(Terrain piece) {
    List<Point> outline = piece.outline();
    Point from = outline.get(0);
    Point to = outline.get(2);
    Rectangle box =
        new Rectangle(
            from.x(), from.y(), Span.snap(to.x() - from.x()), Span.snap(to.y() - from.y()));
    boolean upright = box.width() > 0 && box.depth() > 0 && box.corners().equals(outline);
    Keys entry = new Keys().with("name", piece.name()).with("kind", piece.kind());
    entry.with(upright ? "rect" : "outline", upright ? box : outline);
    return entry.with("notes", piece.notes()).map();
  }

  private static Object reading(Reading reading) {
    Span gap = reading.gap();
    Keys cell = new Keys().with(gap.exact() ? "distance" : "atLeast", gap.least());
    cell.with("atMost", gap.exact() || gap.unbounded() ? "" : gap.most());
    Sight sight = reading.sight();
    cell.with("sight", sight == Sight.CLEAR ? "" : sight == Sight.UNKNOWN ? "unknown" : false);
    cell.with("jumpOnly", reading.jumpOnly() ? true : "");
    return cell.map().size() == 1 && gap.exact() ? gap.least() : cell.map();
  }

  private static Object told(List<Sighting> any) {
    return any.stream().map(TableWriter::sighting).toList();
  }

  private static Object sighting(Sighting seen) {
    Keys entry = new Keys().with("kind", seen.kind()).with("of", seen.of());
    entry.with("limit", seen.kind() == Sighting.Kind.WITHIN ? seen.limit() : "");
    return entry.with("holds", seen.holds()).map();
  }
}
