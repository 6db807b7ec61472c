package automa.engine;

import automa.Fixtures;
import automa.app.Automa;
import automa.app.Commands;
import automa.model.Language;
import automa.model.Table;
import automa.store.Json;
import automa.view.Button;
import automa.view.SceneWriter;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A game in memory, played by tapping. */
final class Playing {
  final Automa automa;
  Outcome now;

  Playing(Automa automa, Table table) {
    this.automa = automa;
    now = automa.engine().start(GameState.opening(table, 1));
  }

  Playing(String yaml) {
    this(Fixtures.SHIPPED, Fixtures.table(yaml));
  }

  GameState state() {
    return now.state();
  }

  void show(GameState state) {
    now = automa.engine().resume(state);
  }

  Playing send(Input input) {
    now = automa.engine().advance(now, input);
    return this;
  }

  Playing command(String json) {
    return send(new Commands(automa.rules(), now).read(Fixtures.parse(json.replace('\'', '"'))));
  }

  /** Each is a button's id, the start of its English label, or "ROW: LABEL". */
  Playing tap(String... buttons) {
    for (String wanted : buttons) {
      send(
          Button.all(now, words().scale())
              .filter(
                  each ->
                      each.id().equals(wanted)
                          || words().say(each.label()).startsWith(wanted)
                          || (words().say(each.row()) + ": " + words().say(each.label()))
                              .equals(wanted))
              .findFirst()
              .orElseThrow(() -> new AssertionError("No " + wanted + " in " + json()))
              .input());
    }
    return this;
  }

  String kind() {
    return json().path("kind").asText();
  }

  String question() {
    return json().path("question").asText();
  }

  List<String> ids() {
    return json().findValuesAsText("id");
  }

  /** Without the offer to react. */
  List<String> answers() {
    return Button.under(now, words().scale()).stream()
        .filter(button -> !button.id().equals("react"))
        .map(button -> words().say(button.label()))
        .toList();
  }

  List<String> steps() {
    return now.prompt().steps().stream().map(proposed -> Fixtures.brief(proposed.step())).toList();
  }

  JsonNode json() {
    return (ObjectNode) Json.tree(new SceneWriter(now, words()).scene(List.of()));
  }

  private Words words() {
    return automa.words(Language.EN, state().table().units());
  }
}
