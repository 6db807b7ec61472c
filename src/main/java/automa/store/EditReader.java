package automa.store;

import automa.engine.Input;
import automa.model.Change;
import automa.model.Entry;
import automa.model.Field;
import automa.model.Layout;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.StaleValues;
import automa.model.Table;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the player's edits as changes. Each is made in a table file's terms, and checked as one.
 */
public record EditReader(RuleSet rules, Table table) {
  private static final List<String> LISTS = List.of("automa", "player", "features");

  /** The keys that can be set on the table as a whole. */
  private static final List<String> WHOLE =
      List.of("memory", "objectives", "picture", "settings", "terrain", "variants");

  /** Where those of them stand that are not at the top of a file. */
  private static final Map<String, String> INSIDE =
      Map.of("picture", "/table", "memory", "/automa");

  /** A piece's name as the table declares it. */
  public String find(String typed) {
    List<String> names = table.pieces().map(Piece::name).toList();
    return names.stream()
        .filter(name -> Names.key(name).equals(Names.key(typed)))
        .findFirst()
        .orElseThrow(() -> Mistakes.unknown("name.unknown", "", typed, names));
  }

  public Input.Edit edit(String piece, ObjectNode set) {
    ObjectNode entry =
        (ObjectNode) Json.tree(Plain.exact(StaleValues.without(table, rules).piece(piece)));
    for (Map.Entry<String, JsonNode> given : set.properties()) {
      String keyword = Names.keyword(given.getKey());
      entry.properties().removeIf(old -> Names.keyword(old.getKey()).equals(keyword));
      entry.set(given.getKey(), given.getValue());
    }
    String list = table.find(piece).isPresent() ? Names.word(table.sideOf(piece)) : "features";
    List<Piece> read = read(table.without(piece), list, List.of(entry));
    if (read.size() > 1) {
      Change copies = new Change.Add(table.sideOf(piece), read);
      return new Input.Edit(
          List.of(new Change.Remove(piece), copies), Phrase.of("log.edited", piece));
    }
    String name = read.get(0).name();
    Table after =
        new StaleValues(table, rules)
            .around(fitting -> withGangMemory(fitting.with(read.get(0).with(Entry.NAME, piece))));
    List<Change> changes =
        new ArrayList<>(List.of(new Change.Put(after.piece(piece)), gangMemory(after)));
    if (!name.equals(piece)) {
      changes.add(new Change.Rename(piece, name, textKeys()));
    }
    return new Input.Edit(changes, Phrase.of("log.edited", name));
  }

  public Input.Edit add(String list, List<ObjectNode> entries) {
    String known = Value.read(Json.tree(list), to -> to.labelled("to").choice(LISTS).orElse(""));
    List<Piece> read = read(table, known, entries);
    Change add = new Change.Add(list.equals("automa") ? Side.AUTOMA : Side.PLAYER, read);
    Table after =
        new StaleValues(table, rules).around(fitting -> withGangMemory(add.applyTo(fitting)));
    return new Input.Edit(
        List.of(add, gangMemory(after)),
        Phrase.of("log.added", read.stream().map(Piece::name).toList()));
  }

  /** New pieces for a table. */
  private List<Piece> read(Table others, String list, List<ObjectNode> entries) {
    return Value.read(Json.tree(entries), given -> read(others, list, given));
  }

  private List<Piece> read(Table others, String list, Value given) {
    DeclaredNames declared = new DeclaredNames();
    others.pieces().forEach(piece -> declared.declare(piece.name(), given));
    PieceReader reader = new PieceReader(values(), declared);
    Side side = list.equals("automa") ? Side.AUTOMA : Side.PLAYER;
    int room = Limits.CHARACTERS - (int) others.figures().count();
    List<Piece> pieces = new ArrayList<>();
    for (Value entry : given.items()) {
      pieces.addAll(
          list.equals("features")
              ? reader.feature(entry).stream().toList()
              : reader.characters(entry, side, room - pieces.size()));
    }
    Table all = new Change.Add(side, pieces).applyTo(others.withLayout(Layout.Measured.UNMEASURED));
    if (all.features().size() > Limits.FEATURES) {
      throw Refusal.of("limit.features", Limits.FEATURES);
    }
    Table finished = reader.finish(all);
    return pieces.stream().map(piece -> finished.piece(piece.name())).toList();
  }

  private ManifestValues values() {
    Layout.Mapped map = table.layout() instanceof Layout.Mapped mapped ? mapped : null;
    Scale scale = new Scale(rules.settings(), table.units());
    return new ManifestValues(rules, new FieldReader(map, scale), false);
  }

  /** A behaviour that comes or goes brings, or takes away, what the gang remembers for it. */
  private Table withGangMemory(Table edited) {
    Map<String, Object> memory =
        values().withDefaults(edited.automa().memory(), rules.memory(edited, null), null);
    return edited.withAutoma(edited.automa().with(Entry.MEMORY, memory));
  }

  private static Change gangMemory(Table after) {
    return new Change.SetGangField<>(Side.AUTOMA, Entry.MEMORY, after.automa().memory());
  }

  /** Gives or clears one state. */
  public Input.Edit state(String character, String name, boolean on) {
    Change change =
        table
            .find(character)
            .flatMap(figure -> rules.change(table, figure, name, on))
            .orElseThrow(
                () -> Mistakes.unknown("table.unknown-state", "state", name, rules.stateNames()));
    return new Input.Edit(
        List.of(change),
        Phrase.of(on ? "change.give" : "change.clear", character, Phrase.of("state." + name)));
  }

  /** Changes what belongs to the table as a whole, which can bear on every piece. */
  public Input.Edit set(ObjectNode set) {
    Table after = new StaleValues(table, rules).around(fitting -> set(fitting, set));
    return new Input.Edit(List.of(new Change.SetTable(after)), Phrase.of("log.table"));
  }

  private Table set(Table before, ObjectNode set) {
    ObjectNode file = TableWriter.tree(before);
    for (Map.Entry<String, JsonNode> given : set.properties()) {
      String key = given.getKey();
      if (!WHOLE.contains(key)) {
        throw new Refusal(Mistake.of("key.unknown", key).mendedBy(Names.mend(key, WHOLE)));
      }
      file.withObject(INSIDE.getOrDefault(key, "")).set(key, given.getValue());
    }
    Table read = new TableReader(rules).read(file);
    return read.layout().equals(before.layout())
        ? read
        : read.withObservations(Observations.NOTHING);
  }

  private Set<String> textKeys() {
    return Stream.of(rules.declared(table.packs(), Manifest::memory), rules.memory(table, null))
        .flatMap(fields -> fields.values().stream())
        .filter(field -> field.type() == Field.Type.TEXT)
        .map(Field::key)
        .collect(Collectors.toSet());
  }
}
