package automa.game;

import static java.util.stream.Collectors.joining;

import automa.engine.Request;
import automa.engine.Rounds;
import automa.facts.Event;
import automa.format.Arguments;
import automa.format.Json;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Limits;
import automa.words.Language;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** The commands that change a game, as a request gives them. */
public record Commands(GameRules rules, GameState shown, Scene scene) {
  private static final List<String> NAMES =
      List.of(
          "tap", "dice", "pick", "chi", "edit", "add", "remove", "moved", "place", "set", "event",
          "undo", "redo");

  public GameState apply(JsonNode request) {
    Arguments arguments = new Arguments(request);
    GameState moment = shown.fresh();
    Edits edits = new Edits(rules, moment);
    String command = arguments.text("command");
    return new Engine(rules)
        .settle(
            switch (command) {
              case "tap" -> tap(arguments.text("button"));
              case "dice" -> dice(moment, arguments);
              case "pick" -> pick(moment, edits.find(arguments.text("character")));
              case "chi" -> chi(moment, arguments.whole("by", -Limits.NUMBER, Limits.NUMBER));
              case "edit" -> edits.edit(edits.find(arguments.piece()), arguments.object("set"));
              case "add" -> edits.add(arguments.text("to"), arguments.object("set"));
              case "remove" -> edits.remove(edits.find(arguments.piece()));
              case "moved" -> moved(moment, edits.find(arguments.piece()));
              case "place" -> place(moment, arguments);
              case "set" -> edits.set(arguments.object("set"));
              case "event" -> event(moment, arguments, edits);
              default ->
                  throw new Refusal(
                      Mistake.of("request.command", command).mendedBy(Names.mend(command, NAMES)));
            });
  }

  public GameState tap(String id) {
    return scene
        .buttons()
        .filter(button -> button.id().equals(id))
        .findFirst()
        .orElseThrow(() -> Refusal.of("request.button", id))
        .press()
        .get();
  }

  private GameState dice(GameState moment, Arguments arguments) {
    if (scene.kind() != Scene.Kind.DICE) {
      throw Refusal.of("game.not-now");
    }
    JsonNode faces = arguments.request().path("faces");
    String typed =
        faces.isArray()
            ? faces.valueStream().map(JsonNode::asText).collect(joining(","))
            : arguments.text("faces");
    int row = arguments.request().has("row") ? arguments.whole("row", 0, Limits.NUMBER) : 0;
    return new Rolling(rules, moment).take(row, Request.faces(typed));
  }

  private GameState pick(GameState moment, String character) {
    if (!Rolling.candidates(rules, moment).contains(character)) {
      throw Refusal.of("game.cannot-pick", character);
    }
    return moment.with(moment.round().picking(character));
  }

  private GameState chi(GameState moment, int by) {
    Gang gang = moment.table().automa();
    int chi = gang.chi() + by;
    if (chi < 0 || chi > Limits.NUMBER) {
      throw Refusal.of("game.no-chi", chi);
    }
    return rules.log(
        moment.with(moment.table().withAutoma(gang.withChi(chi))),
        "plan.chi-change",
        gang.chi(),
        chi);
  }

  /** Takes the scene's steps up to one move, which ends where the player has put it instead. */
  private GameState place(GameState moment, Arguments arguments) {
    int step = arguments.whole("step", 0, Limits.NUMBER);
    if (step >= scene.lines().size()
        || scene.lines().get(step).step().travel() == null
        || !(moment.table().layout() instanceof Layout.Mapped)) {
      throw Refusal.of("request.button", "place");
    }
    GameState after =
        step + 1 < scene.lines().size() ? scene.lines().get(step + 1).before() : scene.after();
    return new Edits(rules, after)
        .edit(
            scene.lines().get(step).activation().character(),
            Json.object().put("dragged", true).set("at", arguments.request().path("at")));
  }

  private GameState event(GameState moment, Arguments arguments, Edits edits) {
    Map<String, Boolean> events = rules.rules().events(moment.table().packs());
    String name = arguments.text("event");
    Boolean aboutOne = events.get(name);
    if (aboutOne == null) {
      throw new Refusal(
          Mistake.of("script.unknown-event", "event", name)
              .mendedBy(Names.mend(name, events.keySet())));
    }
    String character = aboutOne ? edits.find(arguments.text("character")) : "";
    Object label =
        rules.rules().packs().values().stream()
            .map(pack -> "pack." + pack.name() + ".event." + name)
            .filter(rules.words(Language.EN, moment.table().units())::knows)
            .findFirst()
            .<Object>map(Phrase::of)
            .orElse(name);
    GameState after =
        moment.with(
            new Rounds(rules.planner())
                .report(moment.table(), new Event(name, character))
                .answer());
    return aboutOne
        ? rules.log(after, "log.step", character, label)
        : rules.log(after, "{0}", label);
  }

  private GameState moved(GameState moment, String piece) {
    return rules.log(rules.forget(moment, piece), "log.moved", piece);
  }
}
