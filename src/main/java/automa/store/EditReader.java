package automa.store;

import automa.engine.Input;
import automa.model.Change;
import automa.model.Entry;
import automa.model.Field;
import automa.model.Figure;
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
import automa.model.State;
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
  private static final List<String> LISTS = List.of("automa", "player", "neutrals", "features");

  /** The keys that can be set on the table as a whole. */
  private static final List<String> WHOLE =
      List.of("decks", "memory", "objectives", "picture", "settings", "terrain", "variants");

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
    Piece before = table.piece(piece);
    ObjectNode entry =
        (ObjectNode) Json.tree(Plain.exact(StaleValues.without(table, rules).piece(piece)));
    List<String> places = State.flags(false).stream().map(State::word).toList();
    for (Map.Entry<String, JsonNode> given : set.properties()) {
      String keyword = Names.keyword(given.getKey());
      // A piece is in one place, so going to one takes it from another.
      boolean goes = places.contains(keyword) && given.getValue().asBoolean();
      entry
          .properties()
          .removeIf(
              old ->
                  Names.keyword(old.getKey()).equals(keyword)
                      || (goes && places.contains(old.getKey())));
      entry.set(given.getKey(), given.getValue());
    }
    String load = entry.path("carrying").asText("");
    String list = before instanceof Figure ? table.sideOf(piece).key() : "features";
    List<Piece> read =
        read(
            table.without(piece),
            list,
            List.of(before instanceof Figure ? entry.without("carrying") : entry),
            before.inPlay());
    if (read.size() > 1) {
      Change copies = new Change.Add(table.sideOf(piece), read);
      return new Input.Edit(
          List.of(new Change.Remove(piece), copies), Phrase.of("log.edited", piece));
    }
    String name = read.get(0).name();
    Piece edited =
        read.get(0).with(Entry.NAME, piece).with(Figure.CARRYING, before.get(Figure.CARRYING));
    Table after =
        new StaleValues(table, rules).around(fitting -> withGangMemory(fitting.with(edited)));
    List<Change> changes = placed(before, after.piece(piece));
    changes.add(gangMemory(after));
    Phrase what = Phrase.of("log.edited", name);
    if (!load.equals(before.get(Figure.CARRYING))) {
      changes.add(new Change.Release(piece));
      Stream.of(load)
          .filter(any -> !any.isEmpty())
          .forEach(typed -> changes.add(new Change.Carry(piece, find(typed))));
      what =
          load.isEmpty()
              ? Phrase.of("log.drops", name, before.get(Figure.CARRYING))
              : Phrase.of("log.picks-up", name, find(load));
    } else if (!where(before).equals(where(edited)) && set.size() == 1) {
      what =
          where(edited).isEmpty()
              ? Phrase.of("log.enters", name)
              : Phrase.of("change.give", name, State.label(where(edited)));
    }
    if (!name.equals(piece)) {
      changes.add(new Change.Rename(piece, name, textKeys()));
    }
    return new Input.Edit(changes, what);
  }

  /** Coming on and going off are changes of their own, since more follows from them. */
  private static List<Change> placed(Piece before, Piece edited) {
    String was = where(before);
    String is =
        was.equals(State.CARRIED) && edited.inPlay() && edited.at() == null ? was : where(edited);
    boolean getsUp = was.equals(State.OUT) && is.isEmpty() && edited.at() != null;
    if (getsUp
        || (was.equals(is) && !is.equals(State.CARRIED))
        || (was.isEmpty() && is.equals(State.OUT))) {
      return new ArrayList<>(List.of(new Change.Put(edited)));
    }
    Piece unmoved =
        (was.isEmpty() ? edited.withState(is, null) : edited.withState(was, 0))
            .with(Piece.AT, before.at());
    List<Change> changes = new ArrayList<>(List.of(new Change.Put(unmoved)));
    if (!was.equals(is)) {
      changes.add(
          is.isEmpty()
              ? new Change.Enter(edited.name(), "", edited.at())
              : Change.mark(edited.name(), is, true));
    }
    return changes;
  }

  /** Its state if it is absent, and otherwise empty. */
  private static String where(Piece piece) {
    return State.ABSENT.stream().filter(piece::has).findFirst().orElse("");
  }

  public Input.Edit add(String list, List<ObjectNode> entries) {
    String known = Value.read(Json.tree(list), to -> to.labelled("to").choice(LISTS).orElse(""));
    List<Piece> read = read(table, known, entries, true);
    Change add =
        new Change.Add(
            side(known), read.stream().map(piece -> piece.with(Figure.CARRYING, "")).toList());
    Table after =
        new StaleValues(table, rules).around(fitting -> withGangMemory(add.applyTo(fitting)));
    List<Change> changes = new ArrayList<>(List.of(add, gangMemory(after)));
    read.stream()
        .filter(piece -> !piece.get(Figure.CARRYING).isEmpty())
        .forEach(piece -> changes.add(new Change.Carry(piece.name(), piece.get(Figure.CARRYING))));
    return new Input.Edit(changes, Phrase.of("log.added", read.stream().map(Piece::name).toList()));
  }

  private static Side side(String list) {
    return Stream.of(Side.values())
        .filter(side -> side.key().equals(list))
        .findFirst()
        .orElse(Side.PLAYER);
  }

  /** New pieces for a table. Unless they must be placed, they may leave that to the engine. */
  private List<Piece> read(Table others, String list, List<ObjectNode> entries, boolean placed) {
    return Value.read(Json.tree(entries), given -> read(others, list, given, placed));
  }

  private List<Piece> read(Table others, String list, Value given, boolean placed) {
    DeclaredNames declared = new DeclaredNames();
    others.pieces().forEach(piece -> declared.declare(piece.name(), given));
    PieceReader reader = new PieceReader(values(), declared);
    Side side = side(list);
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
    Table finished = reader.finish(all, placed);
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
        rules
            .change(table, table.piece(character), name, on)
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
