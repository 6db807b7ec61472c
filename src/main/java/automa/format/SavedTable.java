package automa.format;

import automa.model.Behaviour;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Slot;
import automa.model.Table;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a save's table, whose memory is kept whole whatever the manifests now say. */
record SavedTable(RuleSet rules) {
  private static final Map<String, Integer> CAPS =
      Map.of("wounds", Limits.NUMBER, "chi", Limits.NUMBER, "bonusDice", Limits.ACTIONS);

  Table read(JsonNode saved) {
    JsonNode bare = saved.deepCopy();
    Map<String, JsonNode> memories = new HashMap<>();
    for (JsonNode gang : List.of(bare.path("player"), bare.path("automa"))) {
      memories.put("", strip(gang));
      gang.path("characters")
          .forEach(entry -> memories.put(entry.path("name").asText(), strip(entry)));
    }
    Table table = new TableReader(rules).read(bare);
    return table
        .with(Side.AUTOMA, table.automa().withMemory(memory(memories.get(""), table, null)))
        .withEach(
            figure ->
                figure.with(
                    new Behaviour(
                        figure.behaviour().name(),
                        memory(memories.get(figure.name()), table, figure))));
  }

  /** Takes an entry's memory out. Format 1 could hold counts past their limits. */
  private static JsonNode strip(JsonNode entry) {
    JsonNode memory = entry.path("memory");
    if (entry instanceof ObjectNode keys) {
      keys.remove("memory");
      CAPS.forEach(
          (key, most) -> {
            if (keys.path(key).asLong() > most) {
              keys.put(key, most);
            }
          });
    }
    return memory;
  }

  private Map<String, Object> memory(
      @Nullable JsonNode saved, Table table, @Nullable Figure owner) {
    Map<String, Object> memory = new LinkedHashMap<>();
    if (saved != null && !saved.isEmpty()) {
      Map<String, Slot> slots = rules.slots(table, owner);
      saved
          .propertyStream()
          .filter(entry -> !entry.getValue().isNull())
          .forEach(
              entry ->
                  memory.put(
                      entry.getKey(), value(entry.getValue(), slots.get(entry.getKey()), table)));
    }
    return memory;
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
