package automa.cli;

import static java.util.Objects.requireNonNull;

import automa.app.Games;
import automa.app.QuickAsk;
import automa.app.Snapshot;
import automa.engine.Outcome;
import automa.model.Language;
import automa.store.Json;
import automa.store.SavedGame;
import automa.view.Briefing;
import automa.view.Button;
import automa.view.Scene;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The page's scenes, shown in a terminal. */
record Conversation(Language language, Words words, Menu menu) {
  private static final String ASIDE = " ";
  private static final ObjectNode UNDO = Json.object().put("command", "undo");

  void quick(QuickAsk quick, long seed) throws IOException {

    SplittableRandom seeds = new SplittableRandom(seed);
    Set<String> states = new HashSet<>();
    while (true) {
      List<Menu.Item<String>> items = new ArrayList<>();
      QuickAsk.KINDS.forEach(kind -> items.add(item("", words.say("page.kind." + kind), kind)));
      for (String state : QuickAsk.STATES) {
        String label = (states.contains(state) ? "✓ " : "") + words.say("page.state." + state);
        items.add(item(words.say("page.quick-states"), label, state));
      }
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
    Deque<Outcome> history = new ArrayDeque<>(List.of(first));
    for (Scene scene = quick.scene(first); show(scene); scene = quick.scene(history.element())) {
      ObjectNode command = choose(scene, history.size() > 1);
      if (command.equals(UNDO)) {
        history.pop();
      } else {
        history.push(quick.tap(history.element(), command.path("button").asText()));
      }
    }
  }

  /** A terminal has no tokens to drag, so a new game puts its map away at the player's turn. */
  void play(Games games, boolean fresh) throws IOException {
    Snapshot first = games.snapshot();
    Briefing.of(first.table(), first.automa().rules(), first.words(language))
        .ifPresent(
            briefing ->
                menu.show(
                    Stream.concat(briefing.opening().stream(), briefing.setUp().stream())
                        .toList()));
    for (boolean undone = false; ; ) {
      Snapshot snapshot = games.snapshot();
      Scene scene = snapshot.scene(language);
      Optional<Scene.Row> byEye =
          fresh && !undone
              ? scene.rows().stream().filter(row -> row.kind() == Button.Kind.BY_EYE).findFirst()
              : Optional.empty();
      if (byEye.isEmpty() && !show(scene)) {
        return;
      }
      ObjectNode command =
          byEye.isPresent()
              ? tap(byEye.get().buttons().get(0))
              : choose(scene, snapshot.entry().undo() != SavedGame.NONE);
      undone = command.equals(UNDO);
      games.command(command.deepCopy().put("revision", snapshot.entry().revision()));
    }
  }

  /** False if there is nothing more to ask. */
  private boolean show(Scene scene) {

    List<String> lines = new ArrayList<>();
    scene.notices().forEach(notice -> lines.add("! " + notice));
    Scene.Actor actor = scene.actor();
    if (actor != null) {
      String who = words.say("plan.who", actor.name(), actor.rank());
      lines.add(words.say("terminal.heading", who, scene.turn(), scene.chi()));
    }
    scene.notes().forEach(note -> lines.add("  " + note));
    for (Scene.Order step : scene.steps()) {
      boolean own = actor != null && step.character().equals(actor.name());
      String who = own ? "" : words.say("log.step", step.character(), "");
      lines.add("  " + step.number() + ". " + who + step.text() + "   " + step.cost());
      lines.add("     " + step.why() + " " + step.effects());
    }
    if (scene.fight() != null) {
      for (Scene.Fighter side : scene.fight().sides()) {
        lines.add("  " + words.say("fight.total", side.name(), side.total(), side.parts()));
      }
      lines.addAll(List.of("  " + scene.fight().odds(), "  " + scene.fight().note()));
    }
    boolean over = scene.finished() || scene.kind() == Scene.Kind.OVER;
    if (over) {
      lines.add(scene.kind() == Scene.Kind.FIGHT ? "" : scene.question());
    }
    menu.show(lines.stream().map(String::stripTrailing).toList());
    return !over;
  }

  /** Gives the command that the player has chosen. */
  private ObjectNode choose(Scene scene, boolean canUndo) throws IOException {

    menu.show(
        Stream.concat(Stream.of(scene.question()), scene.hints().stream().map(hint -> "  " + hint))
            .filter(line -> !line.isEmpty())
            .toList());
    List<Menu.Item<ObjectNode>> items = new ArrayList<>();
    List<Menu.Item<ObjectNode>> instead = new ArrayList<>();
    ObjectNode aside = Json.object();
    ObjectNode dice = Json.object().put("command", "dice");
    for (Scene.Row row : scene.rows()) {
      // In the first row of dice, each count of successes is its own key.
      boolean rolls =
          Set.of(Button.Kind.SUCCESSES, Button.Kind.ROLL_FIGHT).contains(row.kind())
              && items.stream().allMatch(item -> item.key() == 0);
      for (Scene.Key button : row.buttons()) {
        int place = row.buttons().indexOf(button);
        char key = button.kind() == Button.Kind.SUCCESSES ? Character.forDigit(place, 10) : 'r';
        items.add(new Menu.Item<>(row.label(), rolls ? key : 0, button.label(), tap(button)));
      }
    }
    for (Scene.Order step : scene.steps()) {
      step.buttons().forEach(button -> instead.add(item(step.text(), button.label(), tap(button))));
    }
    for (String name : scene.waiting()) {
      ObjectNode pick = Json.object().put("command", "pick").put("character", name);
      instead.add(item("", Words.plain(name), pick));
    }
    if (!instead.isEmpty()) {
      String label = words.say(scene.steps().isEmpty() ? "page.pick" : "page.instead");
      items.add(new Menu.Item<>(ASIDE, 'x', label, aside));
    }
    if (scene.fight() != null) {
      items.add(new Menu.Item<>(ASIDE, '=', words.say("terminal.dice"), dice));
    }
    if (canUndo) {
      items.add(new Menu.Item<>(ASIDE, 'u', words.say("page.undo"), UNDO));
    }
    instead.add(new Menu.Item<>(ASIDE, 'x', words.say("page.cancel"), aside));
    ObjectNode chosen = menu.choose(items);
    if (chosen.equals(dice)) {
      for (Scene.Fighter side : requireNonNull(scene.fight()).sides()) {
        String whose = words.say("page.die-of", side.name());
        List<Menu.Item<Integer>> faces =
            Stream.of(1, 2, 3, 4, 5, 6).map(face -> item(whose, face.toString(), face)).toList();
        dice.withArrayProperty("faces").add(menu.choose(faces));
      }
    }
    chosen = chosen.equals(aside) ? menu.choose(instead) : chosen;
    return chosen.equals(aside) ? choose(scene, canUndo) : chosen;
  }

  private static ObjectNode tap(Scene.Key button) {
    return Json.object().put("command", "tap").put("button", button.id());
  }

  private static <T> Menu.Item<T> item(String heading, String label, T value) {
    return new Menu.Item<>(heading, (char) 0, label, value);
  }
}
