package automa.game;

import automa.Fixtures;
import automa.model.Table;
import automa.words.Language;
import automa.words.Phrase;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A game in memory, played by tapping. */
final class Playing {
  final GameRules rules;
  GameState moment;
  Scene scene;

  Playing(GameRules rules, Table table) {
    this.rules = rules;
    show(GameState.opening(table, 1));
  }

  Playing(String yaml) {
    this(Fixtures.SHIPPED.gameRules(), Fixtures.table(yaml));
  }

  void show(GameState next) {
    moment = next;
    scene = new Engine(rules).scene(moment);
  }

  Playing command(String json) {
    show(new Commands(rules, moment, scene).apply(Fixtures.parse(json.replace('\'', '"'))));
    return this;
  }

  /** Each is a button's id, or the start of its English label. */
  Playing tap(String... buttons) {
    for (String wanted : buttons) {
      Scene.Button button =
          scene
              .buttons()
              .filter(each -> each.id().equals(wanted) || say(each.label()).startsWith(wanted))
              .findFirst()
              .orElseThrow(() -> new AssertionError("No " + wanted + " in " + json()));
      show(new Engine(rules).settle(button.press().get()));
    }
    return this;
  }

  String say(Phrase phrase) {
    return rules.words(Language.EN, moment.table().units()).say(phrase);
  }

  String question() {
    return say(scene.prompt().text());
  }

  List<String> answers() {
    return scene.prompt().rows().stream()
        .flatMap(row -> row.buttons().stream())
        .map(button -> say(button.label()))
        .toList();
  }

  List<String> steps() {
    return scene.lines().stream().map(line -> Fixtures.brief(line.step())).toList();
  }

  JsonNode json() {
    return new SceneJson(moment, scene, rules.words(Language.EN, moment.table().units())).tree();
  }
}
