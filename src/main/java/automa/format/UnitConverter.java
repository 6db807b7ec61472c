package automa.format;

import automa.model.Manifest;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.model.Slot;
import automa.model.Table;
import automa.model.Units;
import automa.words.Names;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a table in other units, with everything as long as it was. */
public record UnitConverter(RuleSet rules, Units units) {
  private static final Set<String> LENGTHS =
      Set.of("at", "rect", "outline", "width", "depth", "move", "range", "base", "size", "within");

  public ObjectNode convert(Table table) {
    ObjectNode file = TableWriter.tree(table);
    Set<String> keys = new HashSet<>(LENGTHS);
    Stream.of(
            rules.slots(table.packs(), Manifest::memory).values().stream(),
            rules.slots(table.packs(), Manifest::gangMemory).values().stream(),
            rules.declared(table.packs(), Manifest::settings).values().stream().map(Setting::slot))
        .flatMap(slots -> slots)
        .filter(
            slot ->
                Set.of(Slot.Type.LENGTH, Slot.Type.POINT, Slot.Type.RECTANGLES)
                    .contains(slot.type()))
        .forEach(slot -> keys.add(slot.key()));
    convert(file, keys, table.units(), false);
    return file.put("units", Names.word(units));
  }

  private JsonNode convert(JsonNode node, Set<String> keys, Units from, boolean length) {
    if (node instanceof ObjectNode entry) {
      entry
          .properties()
          .forEach(
              part ->
                  part.setValue(
                      convert(part.getValue(), keys, from, keys.contains(part.getKey()))));
    } else if (node instanceof ArrayNode list) {
      IntStream.range(0, list.size())
          .forEach(i -> list.set(i, convert(list.get(i), keys, from, length)));
    } else if (length && node.isNumber() && from != units) {
      // Inches keep one place more, so that what is lost in them cannot show in centimetres.
      double parts = units == Units.IN ? 1e6 : 1e5;
      return Json.object()
          .numberNode(Math.rint(parts * from.convert(node.asDouble(), units)) / parts);
    }
    return node;
  }
}
