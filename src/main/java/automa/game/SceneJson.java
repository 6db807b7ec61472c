package automa.game;

import static java.util.Objects.requireNonNull;

import automa.format.Json;
import automa.format.PlainJson;
import automa.model.Figure;
import automa.view.PlanJson;
import automa.view.Words;
import automa.words.Names;
import automa.words.Text;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** A scene in words, as the page and the terminal show it. */
public record SceneJson(GameState moment, Scene scene, Words words) {
  public ObjectNode tree() {
    ObjectNode json = Json.object().put("kind", Names.word(scene.kind()));
    json.put("turn", moment.round().number())
        .put("side", moment.round().players() ? "player" : "automa");
    json.put("chi", scene.after().table().automa().chi());
    json.put(
        "base",
        PlainJson.number(
            words
                .scale()
                .of(requireNonNull(words.scale().settings().base().get(words.scale().units())))));
    moment
        .table()
        .pieces()
        .forEach(
            piece ->
                json.withObjectProperty("radii")
                    .put(piece.name(), PlainJson.number(words.scale().radius(piece))));
    texts(json.putArray("notices"), moment.notices());
    texts(json.putArray("notes"), moment.goes().isEmpty() ? List.of() : moment.go().notes());
    moment.table().find(scene.actor()).ifPresent(actor -> actor(json.putObject("actor"), actor));
    ArrayNode steps = json.putArray("steps");
    scene.lines().forEach(line -> step(steps.addObject(), line));
    json.put("question", words.say(scene.prompt().text()));
    ArrayNode hints = json.putArray("hints");
    scene.prompt().hints().forEach(hint -> hints.add(words.say(hint)));
    ArrayNode rows = json.putArray("rows");
    scene
        .prompt()
        .rows()
        .forEach(
            row -> buttons(rows.addObject().put("label", words.say(row.label())), row.buttons()));
    scene.waiting().keySet().forEach(json.putArray("waiting")::add);
    scene.waiting().entrySet().stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .forEach(json.putArray("level")::add);
    return json;
  }

  private void actor(ObjectNode json, Figure actor) {
    json.put("name", actor.name())
        .put("rank", words.say("{0}", actor.profile().rank()))
        .put("colour", actor.profile().colour());
    ArrayNode traits = json.putArray("traits");
    actor.profile().traits().forEach(trait -> traits.add(trait.name()));
  }

  private void step(ObjectNode json, Scene.Line line) {
    json.setAll((ObjectNode) Json.tree(PlanJson.step(line.step(), line.text(), words)));
    json.put("character", line.activation().character())
        .put("number", line.activation().done().size() + 1);
    if (line.step().travel() != null) {
      json.put("length", words.say("{0}", line.step().travel().length()));
    }
    int chi = line.before().table().automa().chi();
    json.put(
        "cost",
        line.step().chi() == 0 ? "" : words.say("plan.chi-change", chi, chi + line.step().chi()));
    buttons(json, line.instead());
  }

  private void buttons(ObjectNode json, List<Scene.Button> buttons) {
    ArrayNode list = json.putArray("buttons");
    buttons.forEach(
        button -> list.addObject().put("id", button.id()).put("label", words.say(button.label())));
  }

  private void texts(ArrayNode list, List<Text> texts) {
    texts.forEach(text -> list.add(words.say("{0}", text)));
  }
}
