package automa.format;

import automa.model.Behaviour;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Slot;
import automa.model.Table;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a save's table, keeping all that packs put on it whatever their manifests now say. */
record SavedTable(RuleSet rules) {
  private static final Map<String, Integer> CAPS =
      Map.of("wounds", Limits.NUMBER, "chi", Limits.NUMBER, "bonusDice", Limits.ACTIONS);

  Table read(JsonNode saved) {
    JsonNode bare = saved.deepCopy();
    Stream.concat(
            Stream.of(bare, bare.path("automa"), bare.path("player")), TableWriter.entries(bare))
        .forEach(SavedTable::strip);
    Table table = new TableReader(rules).read(bare);
    Map<String, Slot> settings = new HashMap<>();
    rules
        .known(table.packs(), Manifest::settings)
        .forEach((key, setting) -> settings.put(key, setting.slot()));
    table =
        table
            .with(table.mission().withSettings(values(saved.path("settings"), settings, table)))
            .with(
                Side.AUTOMA,
                table
                    .automa()
                    .withMemory(
                        values(saved.at("/automa/memory"), rules.slots(table, null), table)));
    for (JsonNode entry : TableWriter.entries(saved).toList()) {
      String name = entry.path("name").asText();
      Figure figure = table.find(name).orElse(null);
      List<Change> changes = new ArrayList<>();
      if (figure != null) {
        if (entry.has("memory") || !figure.behaviour().memory().isEmpty()) {
          table =
              table.with(
                  figure.with(
                      new Behaviour(
                          figure.behaviour().name(),
                          values(entry.path("memory"), rules.slots(table, figure), table))));
        }
        entry
            .path("states")
            .forEachEntry(
                (state, turns) ->
                    changes.add(new Change.SetState(name, state, Math.max(0, turns.intValue()))));
      }
      entry
          .path("answers")
          .forEachEntry(
              (question, answer) ->
                  changes.add(new Change.SetAnswer(name, question, answer.asBoolean())));
      for (Change change : changes) {
        table = change.applyTo(table);
      }
    }
    return table;
  }

  /** Takes out all that hangs on a manifest. Format 1 could hold counts past their limits. */
  private static void strip(JsonNode entry) {
    if (entry instanceof ObjectNode keys) {
      keys.remove(List.of("memory", "states", "answers", "settings"));
      CAPS.forEach(
          (key, most) -> {
            if (keys.path(key).asLong() > most) {
              keys.put(key, most);
            }
          });
    }
  }

  private Map<String, Object> values(JsonNode saved, Map<String, Slot> slots, Table table) {
    Map<String, Object> values = new LinkedHashMap<>();
    saved
        .propertyStream()
        .filter(entry -> !entry.getValue().isNull())
        .forEach(
            entry ->
                values.put(
                    entry.getKey(), value(entry.getValue(), slots.get(entry.getKey()), table)));
    return values;
  }

  /** Only lengths and places need their slot to be told from bare numbers. */
  private Object value(JsonNode saved, @Nullable Slot slot, Table table) {
    Object plain = Json.as(saved, Object.class);
    if (slot == null
        || saved.isTextual()
        || !Set.of(Slot.Type.LENGTH, Slot.Type.POINT, Slot.Type.RECTANGLES).contains(slot.type())) {
      return plain;
    }
    Mistakes mistakes = new Mistakes("");
    Optional<Object> typed =
        new MemoryReader(new Placement(null, new Scale(rules.settings(), table.units())))
            .value(slot, Value.of(slot.key(), JsonTreeParser.node(saved), mistakes));
    return mistakes.found().isEmpty() ? typed.orElse(plain) : plain;
  }
}
