package automa.view;

import automa.model.Field;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.store.Json;
import automa.store.Plain;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The manifests of all packs with their words, from which the page builds its controls. */
public record PacksJson(RuleSet rules, Words words) {
  public JsonNode tree() {
    Manifest game = rules.game();
    boolean shown =
        !(game.memory().isEmpty()
            && game.gangMemory().isEmpty()
            && game.events().isEmpty()
            && game.objectives().isEmpty());
    return Json.tree(
        Stream.concat(
                shown ? Stream.of(pack("game", "game", game)) : Stream.empty(),
                rules.packs().values().stream()
                    .map(pack -> pack(pack.name(), Names.word(pack.kind()), pack.manifest())))
            .toList());
  }

  /** The settings, states and questions that count on a table, and each character's states. */
  public JsonNode declared(Table table) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put(
        "settings",
        rules.declared(table.packs(), Manifest::settings).values().stream()
            .map(
                setting ->
                    field(
                        setting.field(),
                        "setting." + setting.field().key(),
                        new Numbers(rules, table.packs(), words).labelWithNotes(setting)))
            .toList());
    json.put(
        "questions",
        rules.declared(table.packs(), Manifest::questions).keySet().stream()
            .map(
                name ->
                    new TreeMap<>(
                        Map.of("name", name, "label", words.say("question." + name, "{0}"))))
            .toList());
    Map<String, Object> states = new LinkedHashMap<>();
    for (Figure figure : table.figures().toList()) {
      Map<String, Integer> had = rules.statesOn(table, figure);
      Set<String> offered = rules.declared(table.packs(figure), Manifest::states).keySet();
      states.put(
          figure.name(),
          rules.states(table, figure).stream()
              .map(State::name)
              .filter(
                  name ->
                      offered.contains(name)
                          || had.containsKey(name)
                          || (table.sideOf(figure.name()) == Side.PLAYER
                              && rules.declared(table.packs(), Manifest::states).containsKey(name)))
              .map(
                  name ->
                      new TreeMap<>(
                          Map.of(
                              "name",
                              name,
                              "label",
                              words.say("state." + name),
                              "on",
                              had.containsKey(name),
                              "turns",
                              had.getOrDefault(name, 0))))
              .toList());
    }
    json.put("states", states);
    return Json.tree(json);
  }

  private Map<String, Object> pack(String pack, String kind, Manifest manifest) {
    Map<String, Object> json = named(pack, "pack." + pack);
    json.put("kind", kind);
    json.put("about", words.sayOr("pack." + pack + ".about", ""));
    json.put("needsMap", manifest.needsMap());
    json.put(
        "memory",
        manifest.memory().values().stream()
            .map(
                field -> {
                  Map<String, Object> own = field(pack, field);
                  own.put("angle", isAngle(field, manifest));
                  return own;
                })
            .toList());
    json.put(
        "gangMemory",
        manifest.gangMemory().values().stream().map(field -> field(pack, field)).toList());
    json.put(
        "events", each(manifest.events(), pack + ".event.", about -> about ? "character" : "gang"));
    json.put("objectives", each(manifest.objectives(), pack + ".kind.", Names::word));
    json.put(
        "show",
        manifest.show().stream()
            .map(
                sign -> new TreeMap<>(Map.of("kind", Names.word(sign.kind()), "keys", sign.keys())))
            .toList());
    return json;
  }

  /** The only whole numbers that a sign names are angles. */
  private static boolean isAngle(Field<?> field, Manifest manifest) {
    return field.type() == Field.Type.WHOLE
        && manifest.show().stream().anyMatch(sign -> sign.keys().contains(field.key()));
  }

  private Map<String, Object> field(String pack, Field<?> field) {
    String key = "pack." + pack + "." + field.key();
    return field(field, key, words.sayOr(key, field.key()));
  }

  private Map<String, Object> field(Field<?> field, String key, String label) {
    Map<String, Object> json = named(field.key(), key);
    json.put("label", label);
    json.put("type", Names.word(field.type()));
    json.put(
        "choices",
        field.words().stream().map(choice -> named(choice, key + "." + choice)).toList());
    json.put("required", field.usual() == null);
    Object usual = field.initial(words.scale(), null);
    json.put("default", usual == null ? null : Plain.of(usual));
    return json;
  }

  private <T> List<Map<String, Object>> each(
      Map<String, T> declared, String start, Function<T, String> about) {
    return declared.entrySet().stream()
        .map(
            entry -> {
              Map<String, Object> json = named(entry.getKey(), "pack." + start + entry.getKey());
              json.put("about", about.apply(entry.getValue()));
              return json;
            })
        .toList();
  }

  private Map<String, Object> named(String name, String message) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", name);
    json.put("label", words.sayOr(message, name));
    return json;
  }
}
