package automa.cli;

import automa.app.Games;
import automa.app.QuickAsk;
import automa.app.Showing;
import automa.engine.Outcome;
import automa.format.Json;
import automa.format.SavedGame;
import automa.view.Words;
import automa.words.Language;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The page's scenes, shown in a terminal. */
record Conversation(Language language, Menu menu) {
  private static final String UNDO = "undo";
  private static final String INSTEAD = "instead";
  private static final String PICK = "pick:";
  private static final String DICE = "dice:";
  private static final String ASIDE = " ";

  void quick(QuickAsk quick, long seed) throws IOException {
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
        askAboutOne(quick, quick.start(chosen, states, seeds.nextLong()));
      } else if (!states.remove(chosen)) {
        states.add(chosen);
      }
    }
  }

  private void askAboutOne(QuickAsk quick, Outcome first) throws IOException {
    Words words = new Words(language);
    Deque<Outcome> history = new ArrayDeque<>(List.of(first));
    while (true) {
      JsonNode scene = quick.scene(history.element());
      menu.show(steps(scene, words));
      if (scene.path("finished").asBoolean()) {
        menu.show(
            List.of(
                scene.path("kind").asText().equals("fight")
                    ? ""
                    : scene.path("question").asText()));
        return;
      }
      String id = choose(((ObjectNode) scene).without("waiting"), words, history.size() > 1);
      if (id.equals(UNDO)) {
        history.pop();
      } else {
        history.push(quick.tap(history.element(), id));
      }
    }
  }

  /** A terminal has no tokens to drag, so a new game puts its map away at the player's turn. */
  void play(Games games, boolean fresh) throws IOException {
    Words words = new Words(language);
    for (String id = ""; ; ) {
      Showing showing = games.showing();
      JsonNode scene = showing.scene(language);
      if (fresh
          && !id.equals(UNDO)
          && scene.path("rows").findValuesAsText("id").contains("by-eye")) {
        id = "by-eye";
      } else {
        menu.show(steps(scene, words));
        if (scene.path("kind").asText().equals("over")) {
          menu.show(List.of(scene.path("question").asText()));
          return;
        }
        id = choose(scene, words, showing.entry().undo() != SavedGame.NONE);
      }
      ObjectNode command = Json.object().put("revision", showing.entry().revision());
      if (id.equals(UNDO)) {
        command.put("command", UNDO);
      } else if (id.startsWith(PICK)) {
        command.put("command", "pick").put("character", id.substring(PICK.length()));
      } else if (id.startsWith(DICE)) {
        command.put("command", "dice").put("faces", id.substring(DICE.length()));
      } else {
        command.put("command", "tap").put("button", id);
      }
      games.command(command);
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
      lines.add(
          ("     " + step.path("why").asText() + " " + step.path("effects").asText())
              .stripTrailing());
    }
    JsonNode fight = scene.path("fight");
    if (fight.isObject() && !scene.path("finished").asBoolean()) {
      for (JsonNode side : fight.path("sides")) {
        lines.add(
            "  "
                + words.say(
                    "fight.total",
                    side.path("name").asText(),
                    side.path("total").asText(),
                    side.path("parts").valueStream().map(JsonNode::asText).toList()));
      }
      lines.add("  " + fight.path("odds").asText());
      lines.add(("  " + fight.path("note").asText()).stripTrailing());
    }
    return lines;
  }

  private String choose(JsonNode scene, Words words, boolean canUndo) throws IOException {
    List<String> lines = new ArrayList<>(List.of(scene.path("question").asText()));
    scene.path("hints").forEach(hint -> lines.add("  " + hint.asText()));
    lines.removeIf(String::isEmpty);
    menu.show(lines);
    List<Menu.Item<String>> items = new ArrayList<>();
    scene
        .path("rows")
        .valueStream()
        .filter(row -> !row.path("folded").asBoolean())
        .forEach(row -> items.addAll(buttons(row.path("label").asText(), row)));
    if (!scene.path("steps").isEmpty() || !scene.path("waiting").isEmpty()) {
      items.add(
          new Menu.Item<>(
              ASIDE,
              'x',
              words.say(scene.path("steps").isEmpty() ? "page.pick" : "page.instead"),
              INSTEAD));
    }
    if (scene.has("fight")) {
      items.add(new Menu.Item<>(ASIDE, '=', words.say("terminal.dice"), DICE));
    }
    if (canUndo) {
      items.add(new Menu.Item<>(ASIDE, 'u', words.say("page.undo"), UNDO));
    }
    String id = menu.choose(items);
    if (id.equals(DICE)) {
      return dice(scene.path("fight"), words);
    }
    if (!id.equals(INSTEAD)) {
      return id;
    }
    items.clear();
    scene.path("steps").forEach(step -> items.addAll(buttons(step.path("text").asText(), step)));
    scene
        .path("waiting")
        .forEach(name -> items.add(item("", Words.plain(name.asText()), PICK + name.asText())));
    items.add(new Menu.Item<>(ASIDE, 'x', words.say("page.cancel"), INSTEAD));
    id = menu.choose(items);
    return id.equals(INSTEAD) ? choose(scene, words, canUndo) : id;
  }

  private String dice(JsonNode fight, Words words) throws IOException {
    List<String> faces = new ArrayList<>();
    for (JsonNode side : fight.path("sides")) {
      String heading = words.say("page.die-of", side.path("name").asText());
      faces.add(
          menu.choose(
              Stream.of("1", "2", "3", "4", "5", "6")
                  .map(face -> item(heading, face, face))
                  .toList()));
    }
    return DICE + String.join(",", faces);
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
                      : id.equals("roll:0") || id.equals("roll-fight") ? 'r' : 0;
              return new Menu.Item<>(heading, key, button.path("label").asText(), id);
            })
        .toList();
  }

  private static Menu.Item<String> item(String heading, String label, String value) {
    return new Menu.Item<>(heading, (char) 0, label, value);
  }
}
