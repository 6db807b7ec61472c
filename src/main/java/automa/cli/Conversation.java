package automa.cli;

import automa.format.Json;
import automa.game.Commands;
import automa.game.Engine;
import automa.game.GameRules;
import automa.game.GameState;
import automa.game.QuickAsk;
import automa.game.Scene;
import automa.game.SceneJson;
import automa.game.UndoNotices;
import automa.view.Words;
import automa.words.Language;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** The page's scenes, shown in a terminal. Nothing is saved. */
record Conversation(GameRules rules, Language language, Menu menu) {
  private static final String UNDO = "undo";
  private static final String INSTEAD = "instead";
  private static final String ASIDE = " ";

  void quick(long seed) throws IOException {
    Words words = new Words(language);
    SplittableRandom seeds = new SplittableRandom(seed);
    Set<String> states = new HashSet<>();
    while (true) {
      List<Menu.Item<String>> items = new ArrayList<>();
      QuickAsk.KINDS.forEach(kind -> items.add(item("", words.say("page.kind." + kind), kind)));
      QuickAsk.STATES.forEach(
          state ->
              items.add(
                  item(
                      words.say("page.quick-states"),
                      (states.contains(state) ? "✓ " : "") + words.say("page.state." + state),
                      state)));
      menu.show(List.of(words.say("page.quick-title") + "  " + words.say("terminal.quit")));
      String chosen = menu.choose(items);
      if (QuickAsk.KINDS.contains(chosen)) {
        play(new QuickAsk(rules, language).opening(chosen, states, seeds.nextLong()), true);
      } else if (!states.remove(chosen)) {
        states.add(chosen);
      }
    }
  }

  void play(GameState opening, boolean oneGo) throws IOException {
    Engine engine = new Engine(rules);
    Words words = rules.words(language, opening.table().units());
    Deque<GameState> history = new ArrayDeque<>();
    GameState moment = engine.settle(opening);
    while (true) {
      Scene scene = engine.scene(moment);
      Commands commands = new Commands(rules, moment, scene);
      if (scene.buttons().anyMatch(button -> button.id().equals("by-eye"))) {
        // A terminal has no tokens to drag to where the player's figures have gone.
        moment = commands.tap("by-eye");
        continue;
      }
      JsonNode shown = new SceneJson(moment, scene, words).tree();
      menu.show(steps(shown, words));
      if (scene.kind() == Scene.Kind.OVER || (oneGo && QuickAsk.finished(scene))) {
        menu.show(
            scene.kind() == Scene.Kind.FIGHT
                ? List.of("")
                : List.of(shown.path("question").asText()));
        return;
      }
      String id = choose(shown, words, !history.isEmpty());
      if (id.equals(UNDO)) {
        GameState back = history.pop();
        moment = back.noticing(new UndoNotices(rules).undo(moment, scene, engine.scene(back)));
      } else {
        history.push(moment);
        moment =
            id.startsWith("pick:")
                ? commands.apply(
                    Json.object()
                        .put("command", "pick")
                        .put("character", id.substring("pick:".length())))
                : engine.settle(commands.tap(id));
      }
    }
  }

  private static List<String> steps(JsonNode scene, Words words) {
    List<String> lines = new ArrayList<>();
    scene.path("notices").forEach(notice -> lines.add("! " + notice.asText()));
    JsonNode actor = scene.path("actor");
    if (actor.has("name")) {
      lines.add(
          words.say(
              "terminal.heading",
              words.say("plan.who", actor.path("name").asText(), actor.path("rank").asText()),
              scene.path("turn").asInt(),
              scene.path("chi").asInt()));
    }
    scene.path("notes").forEach(note -> lines.add("  " + note.asText()));
    for (JsonNode step : scene.path("steps")) {
      String who =
          step.path("character").equals(actor.path("name"))
              ? ""
              : words.say("log.step", step.path("character").asText(), "");
      lines.add(
          ("  "
                  + step.path("number")
                  + ". "
                  + who
                  + step.path("text").asText()
                  + "   "
                  + step.path("cost").asText())
              .stripTrailing());
      lines.add("     " + step.path("why").asText());
    }
    return lines;
  }

  private String choose(JsonNode scene, Words words, boolean canUndo) throws IOException {
    List<String> lines = new ArrayList<>(List.of(scene.path("question").asText()));
    scene.path("hints").forEach(hint -> lines.add("  " + hint.asText()));
    lines.removeIf(String::isEmpty);
    menu.show(lines);
    List<Menu.Item<String>> items = new ArrayList<>();
    scene.path("rows").forEach(row -> items.addAll(buttons(row.path("label").asText(), row)));
    if (!scene.path("steps").isEmpty() || !scene.path("waiting").isEmpty()) {
      items.add(
          new Menu.Item<>(
              ASIDE,
              'x',
              words.say(scene.path("steps").isEmpty() ? "page.pick" : "page.instead"),
              INSTEAD));
    }
    if (canUndo) {
      items.add(new Menu.Item<>(ASIDE, 'u', words.say("page.undo"), UNDO));
    }
    String id = menu.choose(items);
    if (!id.equals(INSTEAD)) {
      return id;
    }
    items.clear();
    scene.path("steps").forEach(step -> items.addAll(buttons(step.path("text").asText(), step)));
    scene
        .path("waiting")
        .forEach(name -> items.add(item("", Words.plain(name.asText()), "pick:" + name.asText())));
    items.add(new Menu.Item<>(ASIDE, 'x', words.say("page.cancel"), INSTEAD));
    id = menu.choose(items);
    return id.equals(INSTEAD) ? choose(scene, words, canUndo) : id;
  }

  /** In the first row of dice, each count of successes is its own key. */
  private static List<Menu.Item<String>> buttons(String heading, JsonNode row) {
    return row.path("buttons")
        .valueStream()
        .map(
            button -> {
              String id = button.path("id").asText();
              char key =
                  id.matches("successes:0:\\d")
                      ? id.charAt(id.length() - 1)
                      : id.equals("roll:0") ? 'r' : 0;
              return new Menu.Item<>(heading, key, button.path("label").asText(), id);
            })
        .toList();
  }

  private static Menu.Item<String> item(String heading, String label, String value) {
    return new Menu.Item<>(heading, (char) 0, label, value);
  }
}
