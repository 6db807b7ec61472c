package automa.store;

import automa.model.Layout;
import automa.model.Mission;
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
  private TableWriter() {}

  public static ObjectNode tree(Table table) {
    Mission mission = table.mission();
    Map<String, Object> file =
        given("format", 1, "name", table.name(), "units", table.units(), "notes", table.notes());
    file.putAll(given("variants", mission.variants(), "settings", mission.settings()));
    file.putAll(given("seed", mission.seed(), "diceSeed", mission.diceSeed()));
    file.putAll(
        given(
            "objectives",
            mission.objectives().stream()
                .map(each -> given("kind", each.kind(), "target", each.target()))
                .toList()));
    if (table.layout() instanceof Layout.Mapped map) {
      file.put(
          "table", given("width", map.width(), "depth", map.depth(), "picture", map.picture()));
      file.putAll(given("terrain", map.terrain().stream().map(TableWriter::terrain).toList()));
    }
    file.putAll(given("automa", table.automa(), "player", table.player()));
    file.put("features", table.features());
    if (table.layout() instanceof Layout.Measured listed) {
      Map<String, Map<String, Object>> rows = new TreeMap<>();
      listed
          .readings()
          .forEach(
              (pair, reading) ->
                  rows.computeIfAbsent(pair.one(), unused -> new TreeMap<>())
                      .put(pair.other(), reading(reading)));
      file.putAll(given("byEye", listed.byEye() ? true : "", "distances", rows));
    }
    file.putAll(
        given(
            "told",
            table.observations().statements().stream()
                .map(any -> any.stream().map(TableWriter::sighting).toList())
                .toList()));
    return (ObjectNode) Json.tree(Plain.exact(file));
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

  /** Keys and their values in turn, less those that are empty or a seed of 0. */
  public static Map<String, Object> given(Object... keysAndValues) {
    Map<String, Object> entry = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      entry.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    entry.values().removeIf(List.of("", List.of(), Map.of(), 0L)::contains);
    return entry;
  }

  private static Object terrain(Terrain piece) {
    List<Point> outline = piece.outline();
    Point from = outline.get(0);
    Rectangle box =
        new Rectangle(
            from.x(),
            from.y(),
            Span.snap(outline.get(2).x() - from.x()),
            Span.snap(outline.get(2).y() - from.y()));
    boolean upright = box.width() > 0 && box.depth() > 0 && box.corners().equals(outline);
    return given(
        "name",
        piece.name(),
        "kind",
        piece.kind(),
        upright ? "rect" : "outline",
        upright ? box : outline,
        "notes",
        piece.notes());
  }

  private static Object reading(Reading reading) {
    Span gap = reading.gap();
    Map<String, Object> cell =
        given(
            gap.exact() ? "distance" : "atLeast",
            gap.least(),
            "atMost",
            gap.exact() || gap.unbounded() ? "" : gap.most(),
            "sight",
            reading.sight() == Sight.CLEAR
                ? ""
                : reading.sight() == Sight.UNKNOWN ? "unknown" : false,
            "jumpOnly",
            reading.jumpOnly() ? true : "");
    return cell.size() == 1 && gap.exact() ? gap.least() : cell;
  }

  private static Object sighting(Sighting seen) {
    return given(
        "kind",
        seen.kind(),
        "of",
        seen.of(),
        "limit",
        seen.kind() == Sighting.Kind.WITHIN ? seen.limit() : "",
        "holds",
        seen.holds());
  }
}
