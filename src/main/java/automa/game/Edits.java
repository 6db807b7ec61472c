package automa.game;

import automa.format.TableWriter;
import automa.model.Layout;
import automa.model.Observations;
import automa.model.Piece;
import automa.model.Table;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The player's changes to the table. Each is made in a table file's terms, and checked as one. */
record Edits(GameRules rules, GameState moment) {
  private static final Map<String, String> LISTS =
      new TreeMap<>(
          Map.of(
              "automa",
              "/automa/characters",
              "player",
              "/player/characters",
              "features",
              "/features"));

  private static final Map<String, String> WHOLE =
      new TreeMap<>(
          Map.of(
              "terrain",
              "",
              "variants",
              "",
              "picture",
              "/table",
              "objectives",
              "",
              "memory",
              "/automa"));

  /** A piece's name as the table declares it. */
  String find(String typed) {
    List<String> names = moment.table().pieces().map(Piece::name).toList();
    return names.stream()
        .filter(name -> Names.key(name).equals(Names.key(typed)))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Mistake.of("name.unknown", "", typed).mendedBy(Names.mend(typed, names))));
  }

  GameState edit(String piece, ObjectNode changes) {
    ObjectNode file = TableWriter.tree(moment.table());
    ObjectNode entry = entry(file, piece);
    for (Map.Entry<String, JsonNode> change : changes.properties()) {
      entry
          .properties()
          .removeIf(old -> Names.keyword(old.getKey()).equals(Names.keyword(change.getKey())));
      entry.set(
          Names.keyword(change.getKey()).equals("name") ? "name" : change.getKey(),
          change.getValue());
    }
    String name = Names.tidy(entry.path("name").asText());
    rename(file, piece, name);
    Table table = rules.tables().read(file);
    return rules.change(rules.log(renamed(piece, name), "log.edited", name), table);
  }

  /** Changes what belongs to the table as a whole. */
  GameState set(ObjectNode changes) {
    ObjectNode file =
        TableWriter.tree(
            moment
                .table()
                .with(
                    moment.table().layout() instanceof Layout.Mapped
                        ? Observations.NOTHING
                        : moment.table().observations()));
    for (Map.Entry<String, JsonNode> change : changes.properties()) {
      String key = change.getKey();
      String owner = WHOLE.get(key);
      if (owner == null) {
        throw new Refusal(Mistake.of("key.unknown", key).mendedBy(Names.mend(key, WHOLE.keySet())));
      }
      file.withObject(owner).set(key, change.getValue());
    }
    return rules.log(moment.with(rules.tables().read(file)), "log.table");
  }

  GameState add(String list, ObjectNode entry) {
    String path = LISTS.get(list);
    if (path == null) {
      throw new Refusal(
          Mistake.of("value.unknown-word", "to", list).mendedBy(Names.mend(list, LISTS.keySet())));
    }
    ObjectNode file = TableWriter.tree(moment.table());
    file.withArray(path).add(entry);
    Table table = rules.tables().read(file);
    return rules.change(rules.log(moment, "log.added", entry.path("name").asText()), table);
  }

  GameState remove(String piece) {
    return rules.log(
        moment.with(rules.knowledge(moment).withoutMelees().without(piece)), "log.removed", piece);
  }

  /** The moment before an edit, with one piece under its new name. */
  private GameState renamed(String old, String name) {
    if (old.equals(name)) {
      return moment;
    }
    ObjectNode file = TableWriter.tree(moment.table());
    entry(file, old).put("name", name);
    rename(file, old, name);
    UnaryOperator<String> now = each -> each.equals(old) ? name : each;
    GameState.Fight fight = moment.fight();
    return moment
        .with(rules.tables().read(file))
        .with(moment.round().picking(now.apply(moment.round().pick())))
        .withGoes(
            moment.goes().stream()
                .map(
                    go ->
                        new GameState.Acting(
                            go.activation().renaming(now), go.notes(), go.exposed()))
                .toList())
        .fighting(
            fight == null
                ? null
                : new GameState.Fight(now.apply(fight.character()), now.apply(fight.opponent())));
  }

  private static ObjectNode entry(ObjectNode file, String piece) {
    return (ObjectNode)
        LISTS.values().stream()
            .flatMap(path -> file.at(path).valueStream())
            .filter(entry -> isNamed(entry, piece))
            .findFirst()
            .orElseThrow();
  }

  private static boolean isNamed(JsonNode entry, String name) {
    return entry.path("name").asText().equals(name);
  }

  /** Changes every reference to a piece. */
  private static void rename(ObjectNode file, String old, String name) {
    for (JsonNode objective : file.path("objectives")) {
      if (objective instanceof ObjectNode entry && entry.path("target").asText().equals(old)) {
        entry.put("target", name);
      }
    }
    JsonNode distances = file.path("distances");
    for (JsonNode row : Stream.concat(distances.valueStream(), Stream.of(distances)).toList()) {
      if (row instanceof ObjectNode cells && cells.has(old)) {
        cells.set(name, cells.remove(old));
      }
    }
    for (JsonNode list :
        GameState.joined(
            file.path("features").findValues("usedBy"), file.path("told").findValues("of"))) {
      for (int i = 0; i < list.size(); i++) {
        if (list instanceof ArrayNode names && names.get(i).asText().equals(old)) {
          names.set(i, name);
        }
      }
    }
  }
}
