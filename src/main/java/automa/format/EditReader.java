package automa.format;

import automa.engine.Input;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Manifest;
import automa.model.Misfit;
import automa.model.Piece;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Slot;
import automa.model.Table;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the player's edits as changes. Each is made in a table file's terms, and checked as one.
 */
public record EditReader(RuleSet rules, Table table) {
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
              "settings",
              "",
              "memory",
              "/automa"));

  /** A piece's name as the table declares it. */
  public String find(String typed) {
    List<String> names = table.pieces().map(Piece::name).toList();
    return names.stream()
        .filter(name -> Names.key(name).equals(Names.key(typed)))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Mistake.of("name.unknown", "", typed).mendedBy(Names.mend(typed, names))));
  }

  public Input.Edit edit(String piece, ObjectNode set) {
    String name =
        set.propertyStream()
            .filter(key -> Names.keyword(key.getKey()).equals("name"))
            .map(key -> Names.tidy(key.getValue().asText("")))
            .filter(typed -> !typed.isBlank())
            .findFirst()
            .orElse(piece);
    Consumer<ObjectNode> edit =
        file -> {
          ObjectNode entry = entry(file, piece);
          for (Map.Entry<String, JsonNode> change : set.properties()) {
            entry
                .properties()
                .removeIf(
                    old -> Names.keyword(old.getKey()).equals(Names.keyword(change.getKey())));
            entry.set(change.getKey(), change.getValue());
          }
          if (!name.equals(piece)) {
            entry.properties().removeIf(old -> Names.keyword(old.getKey()).equals("name"));
            entry.put("name", piece);
          }
        };
    List<Change> changes = new ArrayList<>(changes(edit));
    if (!name.equals(piece) && !changes.contains(new Change.Remove(piece))) {
      if (table
          .pieces()
          .anyMatch(
              other ->
                  !other.name().equals(piece) && Names.key(other.name()).equals(Names.key(name)))) {
        throw new Refusal(Mistake.of("name.taken", "", name).mendedBy(Phrase.of("mend.rename")));
      }
      changes.add(new Change.Rename(piece, name, textKeys()));
    }
    return new Input.Edit(changes, Phrase.of("log.edited", name));
  }

  /** Gives or clears one state. */
  public Input.Edit state(String character, String name, boolean on) {
    Change change =
        table
            .find(character)
            .flatMap(figure -> rules.change(table, figure, name, on))
            .orElseThrow(
                () ->
                    new Refusal(
                        Mistake.of("table.unknown-state", "state", name)
                            .mendedBy(Names.mend(name, rules.stateNames()))));
    return new Input.Edit(
        List.of(change),
        Phrase.of(on ? "change.give" : "change.clear", character, Phrase.of("state." + name)));
  }

  /** Changes what belongs to the table as a whole. */
  public Input.Edit set(ObjectNode set) {
    Consumer<ObjectNode> edit =
        file -> {
          file.remove(table.layout() instanceof Layout.Mapped ? List.of("told") : List.of());
          set.properties()
              .forEach(
                  key ->
                      file.withObject(
                              path(WHOLE, key.getKey(), Mistake.of("key.unknown", key.getKey())))
                          .set(key.getKey(), key.getValue()));
        };
    return new Input.Edit(changes(edit), Phrase.of("log.table"));
  }

  public Input.Edit add(String list, List<ObjectNode> entries) {
    String path = path(LISTS, list, Mistake.of("value.unknown-word", "to", list));
    return new Input.Edit(
        changes(file -> file.withArray(path).addAll(entries)),
        Phrase.of(
            "log.added", entries.stream().map(entry -> entry.path("name").asText()).toList()));
  }

  private static String path(Map<String, String> paths, String key, Mistake otherwise) {
    String path = paths.get(key);
    if (path == null) {
      throw new Refusal(otherwise.mendedBy(Names.mend(key, paths.keySet())));
    }
    return path;
  }

  private static ObjectNode entry(ObjectNode file, String piece) {
    return (ObjectNode)
        TableWriter.entries(file)
            .filter(entry -> entry.path("name").asText().equals(piece))
            .findFirst()
            .orElseThrow();
  }

  private Set<String> textKeys() {
    return Stream.of(
            rules.slots(table.packs(), Manifest::memory),
            rules.slots(table.packs(), Manifest::gangMemory))
        .flatMap(slots -> slots.values().stream())
        .filter(slot -> slot.type() == Slot.Type.TEXT)
        .map(Slot::key)
        .collect(Collectors.toSet());
  }

  /** The file is read with and without the edit, so that only what the player did is a change. */
  private List<Change> changes(Consumer<ObjectNode> edit) {
    ObjectNode file = TableWriter.tree(Misfit.without(table, rules));
    Table before = new TableReader(rules).read(file);
    edit.accept(file);
    Table after = new TableReader(rules).read(file);
    List<Change> changes = new ArrayList<>();
    if (!before.mission().equals(after.mission())) {
      Map<String, Object> settings = new LinkedHashMap<>(table.mission().settings());
      differences(
          before.mission().settings(),
          after.mission().settings(),
          (key, value) -> settings.compute(key, (unused, old) -> value));
      changes.add(new Change.SetMission(after.mission().withSettings(settings)));
    }
    if (!before.layout().equals(after.layout())) {
      changes.add(new Change.SetLayout(after.layout(), after.observations()));
    }
    differences(
        before.automa().memory(),
        after.automa().memory(),
        (key, value) -> changes.add(new Change.Remember(Side.AUTOMA, "", key, value)));
    for (Piece piece : after.pieces().toList()) {
      String name = piece.name();
      Piece old = before.findPiece(name).orElse(null);
      if (!piece.equals(old)) {
        changes.add(new Change.Put(after.sideOf(piece.name()), piece));
      }
      if (old instanceof Figure was && piece instanceof Figure figure) {
        differences(
            was.behaviour().memory(),
            figure.behaviour().memory(),
            (key, value) -> changes.add(new Change.Remember(Side.AUTOMA, name, key, value)));
      }
      differences(
          before.markers().statesOf(name),
          after.markers().statesOf(name),
          (state, turns) -> changes.add(new Change.SetState(name, state, turns)));
      differences(
          before.markers().answersOf(name),
          after.markers().answersOf(name),
          (question, answer) -> changes.add(new Change.SetAnswer(name, question, answer)));
    }
    before
        .pieces()
        .filter(old -> after.findPiece(old.name()).isEmpty())
        .forEach(old -> changes.add(new Change.Remove(old.name())));
    return changes;
  }

  /** Each key whose value has changed, with its new one or null. */
  private static <T> void differences(
      Map<String, T> before, Map<String, T> after, BiConsumer<String, @Nullable T> each) {
    Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(before.get(key), after.get(key)))
        .forEach(key -> each.accept(key, after.get(key)));
  }
}
