package automa.view;

import automa.format.Json;
import automa.format.MemoryWriter;
import automa.model.Manifest;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Slot;
import automa.words.Names;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The manifests of all packs with their words, from which the page builds its controls. */
public record PacksJson(RuleSet rules, Words words) {
  public JsonNode tree() {
    return Json.tree(rules.packs().values().stream().map(this::pack).toList());
  }

  private Map<String, Object> pack(Pack pack) {
    Manifest manifest = pack.manifest();
    Map<String, Object> json = named(pack.name(), pack.name());
    json.put("kind", Names.word(pack.kind()));
    json.put("about", words.sayOr("pack." + pack.name() + ".about", ""));
    json.put("needsMap", manifest.needsMap());
    json.put("memory", manifest.memory().stream().map(slot -> slot(pack, slot)).toList());
    json.put("gangMemory", manifest.gangMemory().stream().map(slot -> slot(pack, slot)).toList());
    json.put(
        "events",
        each(manifest.events(), pack.name() + ".event.", about -> about ? "character" : "gang"));
    json.put("objectives", each(manifest.objectives(), pack.name() + ".kind.", Names::word));
    json.put(
        "show",
        manifest.show().stream()
            .map(
                sign -> new TreeMap<>(Map.of("kind", Names.word(sign.kind()), "keys", sign.keys())))
            .toList());
    return json;
  }

  private Map<String, Object> slot(Pack pack, Slot slot) {
    String key = pack.name() + "." + slot.key();
    Map<String, Object> json = named(slot.key(), key);
    json.put("type", Names.word(slot.type()));
    json.put(
        "choices",
        slot.choices().stream().map(choice -> named(choice, key + "." + choice)).toList());
    json.put("required", slot.usual() == null);
    Object usual = slot.initial(words.scale(), null);
    json.put("default", usual == null ? null : MemoryWriter.plain(usual));
    return json;
  }

  private <T> List<Map<String, Object>> each(
      Map<String, T> declared, String start, Function<T, String> about) {
    return declared.entrySet().stream()
        .map(
            entry -> {
              Map<String, Object> json = named(entry.getKey(), start + entry.getKey());
              json.put("about", about.apply(entry.getValue()));
              return json;
            })
        .toList();
  }

  private Map<String, Object> named(String name, String message) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", name);
    json.put("label", words.sayOr("pack." + message, name));
    return json;
  }
}
