package automa.view;

import static java.util.Objects.requireNonNull;

import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.Input;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Step;
import automa.facts.Activation;
import automa.format.Json;
import automa.format.PlainJson;
import automa.model.Figure;
import automa.model.Scale;
import automa.model.Table;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Text;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A prompt in words, as the page and the terminal show it. */
public record SceneJson(Outcome shown, Words words) {
  public ObjectNode tree(List<Text> notices) {
    GameState state = shown.state();
    Prompt prompt = shown.prompt();
    ObjectNode json = Json.object().put("kind", kind(prompt.need()));
    json.put("turn", state.turn().number()).put("side", Names.word(state.turn().side()));
    json.put("chi", prompt.after().table().automa().chi());
    json.setAll(sizes(state.table(), words.scale()));
    say(
        json.putArray("notices"),
        Stream.concat(
                notices.stream().map(Phrase::just),
                state.reminders().stream().map(ChangeView::words))
            .toList());
    say(json.putArray("notes"), notes());
    state.table().find(prompt.actor()).ifPresent(actor -> actor(json.putObject("actor"), actor));
    if (reacting()) {
      json.put("reaction", true);
    }
    ArrayNode steps = json.putArray("steps");
    IntStream.range(0, prompt.steps().size()).forEach(i -> step(steps.addObject(), i));
    List<Phrase> question = question(prompt);
    json.put("question", words.say(question.get(0)));
    say(json.putArray("hints"), question.subList(1, question.size()));
    if (prompt.need() instanceof Need.FightResult fight && fight.totals() != null) {
      json.set(
          "fight", Json.tree(new FightView(fight.totals(), words).scene(fight.fight().isShot())));
    }
    rows(json.putArray("rows"));
    prompt.waiting().keySet().forEach(json.putArray("waiting")::add);
    prompt.waiting().entrySet().stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .forEach(json.putArray("level")::add);
    return json;
  }

  /** The usual base's diameter, and each piece's radius, for drawing a map. */
  public static ObjectNode sizes(Table table, Scale scale) {
    ObjectNode json =
        Json.object()
            .put(
                "base",
                PlainJson.number(
                    scale.of(requireNonNull(scale.settings().base().get(scale.units())))));
    table
        .pieces()
        .forEach(
            piece ->
                json.withObjectProperty("radii")
                    .put(piece.name(), PlainJson.number(scale.radius(piece))));
    return json;
  }

  private static String kind(Need need) {
    return requireNonNull(
        Map.of(
                Need.Roll.class,
                "dice",
                Need.Answer.class,
                "question",
                Need.CarryOut.class,
                "order",
                Need.FightResult.class,
                "fight",
                Need.PlayersMove.class,
                "player",
                Need.GameOver.class,
                "over",
                Need.Fault.class,
                "fault")
            .get(need.getClass()));
  }

  private boolean reacting() {
    String actor = shown.prompt().actor();
    return (shown.prompt().need() instanceof Need.Roll roll
            && roll.kind() == Activation.Kind.REACTION)
        || shown.state().acting().stream()
            .anyMatch(
                each ->
                    each.character().equals(actor)
                        && each.activation().kind() == Activation.Kind.REACTION);
  }

  /** The question, and then its hints. */
  private static List<Phrase> question(Prompt prompt) {
    Need need = prompt.need();
    if (need instanceof Need.Roll roll) {
      return with(
          Phrase.of("game.successes"),
          roll.rows().size() == 1 ? roll.rows().get(0).dice().why() : List.of());
    }
    if (need instanceof Need.Answer asked) {
      return with(asked.question().text(), asked.question().hints());
    }
    if (need instanceof Need.FightResult fight) {
      List<Phrase> wanted =
          fight.wanted().stream().map(effect -> Phrase.of("effect." + Names.word(effect))).toList();
      return with(
          Phrase.of("game.fight"),
          wanted.isEmpty()
              ? List.of()
              : List.of(Phrase.of("game.preference", prompt.actor(), wanted)));
    }
    if (need instanceof Need.PlayersMove move) {
      return move.reaction()
          ? List.of(Phrase.of("game.your-reaction"), Phrase.of("game.your-reaction-hint"))
          : List.of(Phrase.of("game.your-turn"));
    }
    if (need instanceof Need.GameOver over) {
      String ending = over.winner() == null ? "draw" : Names.word(over.winner());
      return over.why().isEmpty()
          ? List.of(Phrase.of("game.over." + ending))
          : List.of(Phrase.of("step.both", over.why().get(0), Phrase.of("game.over." + ending)));
    }
    if (need instanceof Need.Fault fault) {
      return with(
          Phrase.of("game.fault"), fault.refusal().mistakes().stream().map(Phrase::just).toList());
    }
    return List.of(
        prompt.steps().isEmpty() ? Phrase.of("game.does-nothing", prompt.actor()) : Phrase.NONE);
  }

  private static List<Phrase> with(Phrase first, List<Phrase> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  /** The actor's own count of actions, and what the roll that began it all came to. */
  private List<Phrase> notes() {
    List<GameState.Acting> acting = shown.state().acting();
    Stream<GameState> seen =
        Stream.concat(
            Stream.of(shown.state(), shown.prompt().after()),
            shown.prompt().steps().stream().map(Prompt.Proposed::without));
    Stream<Phrase> own =
        seen.flatMap(state -> state.acting().stream())
            .filter(each -> each.character().equals(shown.prompt().actor()))
            .limit(1)
            .flatMap(each -> each.notes().stream().limit(1));
    return Stream.concat(
            own, acting.stream().limit(1).flatMap(each -> each.notes().stream().skip(1)))
        .toList();
  }

  /** Buttons with no heading stand alone, unless they answer one question. */
  private void rows(ArrayNode rows) {
    Map<Object, ObjectNode> byHeading = new HashMap<>();
    for (Button button : Button.under(shown, words.scale())) {
      Input input = button.input();
      boolean shortCut =
          shown.prompt().need() instanceof Need.PlayersMove
              && (input instanceof Input.FightResult || input instanceof Input.NameAttacker);
      ObjectNode row =
          byHeading.computeIfAbsent(
              button.row().equals(Phrase.NONE)
                  ? (input instanceof Input.Before ? input : input.getClass())
                  : button.row(),
              unused -> rows.addObject().put("label", words.say(button.row())));
      button(row.put("folded", shortCut), button);
    }
  }

  private void actor(ObjectNode json, Figure actor) {
    json.put("name", actor.name())
        .put("rank", words.say("{0}", actor.rank()))
        .put("colour", actor.get(Figure.COLOUR));
    ArrayNode traits = json.putArray("traits");
    actor.traits().forEach(trait -> traits.add(trait.name()));
  }

  private void step(ObjectNode json, int at) {
    GameEvent.Stepped made = shown.prompt().steps().get(at).made();
    Step step = made.step();
    json.setAll((ObjectNode) Json.tree(PlanJson.step(made, words)));
    json.put("character", made.activation().character())
        .put("number", made.activation().done().size() + 1);
    if (step.travel() != null) {
      json.put("length", words.say("{0}", step.travel().length()));
    }
    int chi = made.table().automa().chi();
    json.put("cost", step.chi() == 0 ? "" : words.say("plan.chi-change", chi, chi + step.chi()));
    json.put("effects", words.say(ChangeView.beyond(made)));
    Button.beside(shown.prompt(), at).forEach(button -> button(json, button));
  }

  private void button(ObjectNode owner, Button button) {
    owner
        .withArrayProperty("buttons")
        .addObject()
        .put("id", button.id())
        .put("label", words.say(button.label()));
  }

  private void say(ArrayNode list, List<Phrase> phrases) {
    phrases.forEach(phrase -> list.add(words.say(phrase)));
  }
}
