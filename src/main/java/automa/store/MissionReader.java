package automa.store;

import static java.util.Objects.requireNonNull;

import automa.engine.Input;
import automa.engine.ScriptEntry;
import automa.facts.Event;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Mission;
import automa.model.Names;
import automa.model.Objective;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a table's objectives, seeds, settings and script. */
record MissionReader(Table table, DeclaredNames declared, ManifestValues own) {
  Mission read(Fields given) {
    Value settings = given.get("settings");
    return table
        .mission()
        .withObjectives(objectives(given.get("objectives")))
        .withCalled(given.get("called").choice(List.of("automa", "player", "draw")).orElse(""))
        .withTurn(given.get("turn").whole(1, Limits.NUMBER).orElse(1))
        .withDecks(decks(given.get("decks")))
        .withSeed(given.get("seed").seed().orElse(0L))
        .withDiceSeed(given.get("diceSeed").seed().orElse(0L))
        .withSettings(
            settings.empty()
                ? Map.of()
                : own.read(settings, own.rules().settingFields(table.packs()), Set::of));
  }

  /** A save keeps its cards whatever the manifests now say. */
  private Map<String, List<String>> decks(Value mapping) {
    Map<String, List<String>> decks = new LinkedHashMap<>();
    for (Value entry : mapping.entries()) {
      Map<String, List<String>> known = own.rules().known(table.packs(), Manifest::decks);
      if (own.saved()) {
        decks.put(entry.label(), entry.words(Value::text));
        continue;
      }
      for (String name :
          entry.saying(entry.label()).choice(known.keySet(), "table.unknown-deck").stream()
              .toList()) {
        Set<String> cards = new LinkedHashSet<>(requireNonNull(known.get(name)));
        decks.put(name, entry.words(card -> card.required().choice(cards)));
      }
    }
    return decks;
  }

  private List<Objective> objectives(Value list) {
    Map<String, Objective.Target> kinds = own.rules().known(List.of(), Manifest::objectives);
    DeclaredNames seen = new DeclaredNames();
    List<Objective> objectives = new ArrayList<>();
    for (Value entry : list.items()) {
      Fields fields = entry.fields("kind", "target", "notes");
      Optional<String> kind = fields.get("kind").required().choice(kinds.keySet());
      Optional<String> target = declared.resolve(fields.get("target"));
      if (kind.isPresent() && target.isPresent()) {
        Objective.Target wanted = requireNonNull(kinds.get(kind.get()));
        if (!table.names(wanted).contains(target.get())) {
          String key = "objective.not-" + Names.word(wanted);
          fields.get("target").wrong(null, key, kind.get(), target.get());
        }
        seen.declare(kind.get() + " " + target.get(), entry);
        objectives.add(new Objective(kind.get(), target.get()));
      }
    }
    return objectives;
  }

  Optional<ScriptEntry> scriptEntry(Value entry) {
    Fields fields = entry.fields("turn", "move", "to", "facing", "event", "character", "notes");
    int turn = fields.get("turn").required().whole(1, Limits.NUMBER).orElse(1);
    boolean moves = Stream.of("move", "to", "facing").anyMatch(fields::has);
    if (moves == Stream.of("event", "character").anyMatch(fields::has)) {
      return entry.wrong(null, "script.move-or-event");
    }
    if (moves) {
      Value to = fields.get("facing").absent() ? fields.get("to").required() : fields.get("to");
      return character(fields.get("move"))
          .map(name -> new ScriptEntry(turn, move(name, to, fields.get("facing"))));
    }
    Map<String, Boolean> events = own.rules().declared(table.packs(), Manifest::events);
    Value about = fields.get("character");
    String event =
        fields.get("event").required().choice(events.keySet(), "script.unknown-event").orElse(null);
    if (event == null) {
      return Optional.empty();
    }
    String who =
        events.getOrDefault(event, false) || !about.absent() ? character(about).orElse("") : "";
    return Optional.of(new ScriptEntry(turn, new Input.Report(new Event(event, who), Phrase.NONE)));
  }

  private Input move(String name, Value to, Value facing) {
    List<Change> changes = new ArrayList<>();
    if (!to.absent()) {
      Point place = own.values().point(to).orElse(null);
      own.values().checkPlace(to, place, name, true);
      changes.add(new Change.Move(name, place));
    }
    FieldReader.facing(facing)
        .ifPresent(degrees -> changes.add(new Change.SetField<>(name, Figure.FACING, degrees)));
    return new Input.Edit(changes, Phrase.NONE);
  }

  private Optional<String> character(Value name) {
    return declared
        .resolve(name)
        .flatMap(found -> name.allow(found, table.find(found).isPresent(), "script.not-character"));
  }
}
