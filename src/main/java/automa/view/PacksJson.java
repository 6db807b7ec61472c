package automa.view;

import automa.model.Feature;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Piece;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.model.Trait;
import automa.store.Json;
import automa.store.Plain;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The manifests of all packs with their words, from which the page builds its controls. */
public record PacksJson(RuleSet rules, Words words) {
  public JsonNode tree() {
    Manifest game = rules.game();
    List<Object> packs = new ArrayList<>();
    if (!Stream.of(game.memory(), game.gangMemory(), game.events(), game.objectives())
        .allMatch(Map::isEmpty)) {
      packs.add(pack("game", "game", game));
    }
    rules
        .packs()
        .values()
        .forEach(pack -> packs.add(pack(pack.name(), Names.word(pack.kind()), pack.manifest())));
    return Json.tree(packs);
  }

  private record Named(String name, String label, String about) {}

  private record Toggle(String name, String label, boolean on, int turns) {}

  /** The settings, states and questions that count on a table, and the fields of its forms. */
  public JsonNode declared(Table table) {
    ObjectNode json = Json.object();
    json.putPOJO("marks", State.flags(true).stream().map(State::word).toList());
    json.putPOJO("places", State.flags(false).stream().map(State::word).toList());
    Numbers numbers = new Numbers(rules, table.packs(), words);
    ArrayNode settings = json.putArray("settings");
    ArrayNode questions = json.putArray("questions");
    ObjectNode states = json.putObject("states");
    for (Setting setting : rules.declared(table.packs(), Manifest::settings).values()) {
      settings.add(
          field(setting.field(), "setting.").put("label", numbers.labelWithNotes(setting)));
    }
    for (String name : rules.declared(table.packs(), Manifest::questions).keySet()) {
      questions.addPOJO(new Named(name, words.say("question." + name, "{0}"), ""));
    }
    table.pieces().forEach(piece -> states.putPOJO(piece.name(), states(table, piece)));
    Map.of(
            "figure",
            Figure.CARD,
            "counters",
            Figure.COUNTERS,
            "trait",
            Trait.CARD,
            "feature",
            Feature.CARD)
        .forEach(
            (form, fields) -> json.withObjectProperty("forms").putPOJO(form, fields(fields, "")));
    return Json.tree(json);
  }

  /** A behaviour's states are for its own figures, and for those that they meet. */
  private List<Toggle> states(Table table, Piece piece) {
    Map<String, Integer> had = rules.statesOn(table, piece);
    Set<String> packs =
        table.sideOf(piece.name()) == Side.PLAYER ? table.packs() : table.packs(piece);
    List<Toggle> toggles = new ArrayList<>();
    for (State state : rules.states(table, piece)) {
      String name = state.name();
      if (had.containsKey(name) || rules.declared(packs, Manifest::states).containsKey(name)) {
        toggles.add(
            new Toggle(
                name,
                words.say("state." + name),
                had.containsKey(name),
                had.getOrDefault(name, 0)));
      }
    }
    return toggles;
  }

  private ObjectNode pack(String pack, String kind, Manifest manifest) {
    String start = "pack." + pack + ".";
    List<ObjectNode> memory = fields(manifest.memory().values(), start);
    Set<String> drawn = new HashSet<>();
    manifest.show().forEach(sign -> drawn.addAll(sign.keys()));
    // The only whole numbers that a sign names are angles.
    manifest.memory().values().stream()
        .filter(field -> field.type() != Field.Type.WHOLE)
        .map(Field::key)
        .forEach(drawn::remove);
    memory.forEach(field -> field.put("angle", drawn.contains(field.path("name").asText())));
    return Json.object()
        .put("name", pack)
        .put("label", words.sayOr("pack." + pack, pack))
        .put("kind", kind)
        .put("about", words.sayOr(start + "about", ""))
        .put("needsMap", manifest.needsMap())
        .putPOJO("memory", memory)
        .putPOJO("gangMemory", fields(manifest.gangMemory().values(), start))
        .putPOJO(
            "events",
            each(manifest.events(), start + "event.", about -> about ? "character" : "gang"))
        .putPOJO("objectives", each(manifest.objectives(), start + "kind.", Names::word))
        .putPOJO("show", manifest.show());
  }

  private List<ObjectNode> fields(Collection<Field<?>> fields, String start) {
    return fields.stream().map(field -> field(field, start)).toList();
  }

  /** Its messages begin with the start. */
  private ObjectNode field(Field<?> field, String start) {
    String key = start + field.key();
    Object usual = field.initial(words.scale(), null);
    return Json.object()
        .put("name", field.key())
        .put("label", words.sayOr(key, field.key()))
        .put("type", Names.word(field.type()))
        .put("required", field.usual() == null)
        .putPOJO("choices", field.words().stream().map(word -> named(key + ".", word, "")).toList())
        .putPOJO("default", usual == null ? null : Plain.of(usual));
  }

  private <T> List<Named> each(Map<String, T> declared, String start, Function<T, String> about) {
    return declared.keySet().stream()
        .map(name -> named(start, name, about.apply(declared.get(name))))
        .toList();
  }

  private Named named(String start, String name, String about) {
    return new Named(name, words.sayOr(start + name, name), about);
  }
}
