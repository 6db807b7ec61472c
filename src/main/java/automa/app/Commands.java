package automa.app;

import automa.engine.GameState;
import automa.engine.Input;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Request;
import automa.model.Change;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.store.Arguments;
import automa.store.EditReader;
import automa.store.Json;
import automa.view.Button;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the command of a request as the input that it stands for. */
public record Commands(RuleSet rules, Outcome shown) {

  public Input read(JsonNode request) {
    Arguments arguments = new Arguments(request);
    String command = arguments.text("command");
    return switch (command) {
      case "tap" -> tap(arguments.text("button"));
      case "dice" -> dice(arguments);
      case "pick" -> new Input.Pick(edits(shown.state()).find(arguments.text("character")));
      case "place" -> place(arguments.whole("step", 0, Limits.NUMBER), request.path("at"));
      default ->
          arguments.flag("before")
              ? new Input.Before(amendment(arguments, shown.state()))
              : orderedMove(command, arguments)
                  .orElseGet(() -> amendment(arguments, shown.edited()));
    };
  }

  public Input tap(String id) {
    return Button.find(id, shown, scale()).input();
  }

  /** Each digit is a die, so nothing need stand between them. */
  public static List<Integer> typedFaces(String typed) {
    return Request.faces(Names.narrow(typed).replaceAll("(?<=\\d)(?=\\d)", ","));
  }

  private Input dice(Arguments arguments) {
    JsonNode request = arguments.request();
    List<Integer> faces =
        request.path("faces").isArray()
            ? Request.faces(String.join(",", arguments.texts("faces")))
            : typedFaces(arguments.text("faces"));
    if (!(shown.prompt().need() instanceof Need.FightResult)) {
      return new Input.Faces(
          request.has("row") ? arguments.whole("row", 0, Limits.NUMBER) : 0, faces);
    }
    if (faces.size() != 2) {
      throw Refusal.of("fight.two-dice");
    }
    return new Input.FightDice(faces);
  }

  private Input amendment(Arguments arguments, GameState state) {
    return new Amendments(rules, state.table()).read(arguments);
  }

  /** Takes the steps up to one move, which ends where the player has put it instead. */
  private Input place(int step, JsonNode at) {
    List<Prompt.Proposed> steps = shown.prompt().steps();
    if (step >= steps.size() || end(step).isEmpty()) {
      throw Refusal.of("request.button", "place");
    }
    GameState after =
        step + 1 < steps.size() ? steps.get(step + 1).without() : shown.prompt().after();
    return after(
        step,
        edits(after).edit(mover(step), Json.object().put("dragged", true).set("at", at)).changes());
  }

  /** A token that is dragged to where it was ordered to go has made that move, and no other. */
  private Optional<Input> orderedMove(String command, Arguments arguments) {
    JsonNode set = arguments.request().path("set");
    if (!command.equals("edit")
        || !set.path("at").path(1).isNumber()
        || set.size() > (set.has("dragged") ? 2 : 1)) {
      return Optional.empty();
    }
    String piece = edits(shown.state()).find(arguments.piece());
    Point dropped = Deployment.at(set);
    ToDoubleFunction<Integer> miss =
        step -> end(step).map(dropped::distanceTo).orElse(Double.MAX_VALUE);
    return IntStream.range(0, shown.prompt().steps().size())
        .boxed()
        .filter(step -> mover(step).equals(piece) && miss.applyAsDouble(step) <= scale().slack())
        .min(Comparator.comparingDouble(miss))
        .map(step -> after(step, List.of()));
  }

  /** It has no line in the log but the move's own. */
  private Input after(int step, List<Change> changes) {
    Input input = new Input.Edit(changes, Phrase.NONE);
    return step + 1 < shown.prompt().steps().size() ? new Input.AtStep(step + 1, input) : input;
  }

  private String mover(int step) {
    return shown.prompt().steps().get(step).made().activation().character();
  }

  private Optional<Point> end(int step) {
    return Stream.ofNullable(shown.prompt().steps().get(step).step().travel())
        .flatMap(travel -> travel.path().stream())
        .reduce((first, second) -> second);
  }

  private EditReader edits(GameState state) {
    return new EditReader(rules, state.table());
  }

  private Scale scale() {
    return new Scale(rules.settings(), shown.state().table().units());
  }
}
