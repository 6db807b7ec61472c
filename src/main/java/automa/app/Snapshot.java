package automa.app;

import static java.util.Objects.requireNonNull;

import automa.engine.Outcome;
import automa.model.Language;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.StaleValues;
import automa.model.Table;
import automa.store.Json;
import automa.store.Plain;
import automa.store.SavedGame;
import automa.store.TableWriter;
import automa.view.Briefing;
import automa.view.Button;
import automa.view.PacksJson;
import automa.view.Scene;
import automa.view.SceneWriter;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A game's present snapshot, with its prompt by some rules. */
public record Snapshot(SavedGame.Entry entry, Automa automa, Outcome outcome) {

  /** As a table file would have it. */
  public Table table() {
    return StaleValues.without(entry.state().asFile(), automa.rules());
  }

  public Words words(Language language) {
    return automa.words(language, entry.state().table().units());
  }

  /** An edit that was taken to follow some steps can be said to have come before them. */
  public Scene scene(Language language) {
    Scene scene = new SceneWriter(outcome, words(language)).scene(entry.notices());
    if (entry.edit() == null) {
      return scene;
    }
    Button.Kind kind = Button.Kind.BEFORE;
    Scene.Key before = new Scene.Key(Names.word(kind), kind, words(language).say("game.before"));
    Scene.Row row = new Scene.Row("", kind, List.of(before), false);
    return scene.withRows(Stream.concat(scene.rows().stream(), Stream.of(row)).toList());
  }

  /** What is remembered, but no longer fits the packs. */
  public List<Phrase> staleValues() {
    Map<String, List<Phrase>> byKey = new TreeMap<>();
    for (StaleValues.Stale stale : new StaleValues(entry.state().table(), automa.rules()).all()) {

      Object owner = stale.owner().isEmpty() ? Phrase.of("page.enemy-gang") : stale.owner();
      Phrase line = Phrase.of("log.step", owner, Plain.of(stale.value()).toString());
      byKey.computeIfAbsent(stale.key(), unused -> new ArrayList<>()).add(line);
    }
    return byKey.entrySet().stream()
        .map(key -> Phrase.of("saves.misfit", key.getKey(), key.getValue()))
        .toList();
  }

  /** What the page shows of a game and of set-up alike. */
  public static ObjectNode json(SavedGame.Entry entry, Table table, RuleSet rules, Words words) {
    ObjectNode json =
        Json.object()
            .put("canUndo", entry.undo() != SavedGame.NONE)
            .put("canRedo", entry.redo() != SavedGame.NONE);
    Scale scale = words.scale();
    json.put("base", scale.of(requireNonNull(scale.settings().base().get(scale.units()))));
    table
        .pieces()
        .forEach(piece -> json.withObjectProperty("radii").put(piece.name(), scale.radius(piece)));
    json.set("table", TableWriter.tree(table.inTurn(1)));
    Briefing.of(table, rules, words)
        .ifPresent(briefing -> json.set("briefing", Json.tree(briefing)));
    json.set("packs", new PacksJson(rules, words).tree());
    return json.set("declared", new PacksJson(rules, words).declared(table));
  }
}
