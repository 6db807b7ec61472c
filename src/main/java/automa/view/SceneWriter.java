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
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.State;
import automa.model.Text;
import automa.model.Trait;
import automa.space.Question;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a prompt into words. */
public record SceneWriter(Outcome shown, Words words) {
  public Scene scene(List<Text> notices) {
    GameState state = shown.state();
    Prompt prompt = shown.prompt();
    List<String> question = say(question(prompt).stream());
    List<String> waiting = List.copyOf(prompt.waiting().keySet());
    return new Scene(
        kind(prompt.need()),
        state.turn().number(),
        state.turn().side(),
        prompt.after().table().automa().chi(),
        prompt.after().table().player().chi(),
        say(
            Stream.concat(
                notices.stream().map(Phrase::just),
                state.reminders().stream().map(ChangeView::words))),
        say(notes()),
        state.table().find(prompt.actor()).map(this::actor).orElse(null),
        reacting(),
        IntStream.range(0, prompt.steps().size()).mapToObj(this::step).toList(),
        question.get(0),
        question.subList(1, question.size()),
        prompt.need() instanceof Need.FightResult fight && fight.totals() != null
            ? new FightView(fight.totals(), words).sums(fight.fight().isShot())
            : null,
        rows(),
        waiting,
        waiting.stream().filter(prompt.waiting()::get).toList(),
        false);
  }

  private static Scene.Kind kind(Need need) {
    return requireNonNull(
        Map.of(
                Need.Roll.class,
                Scene.Kind.DICE,
                Need.Ask.class,
                Scene.Kind.QUESTION,
                Need.CarryOut.class,
                Scene.Kind.ORDER,
                Need.FightResult.class,
                Scene.Kind.FIGHT,
                Need.PlayersMove.class,
                Scene.Kind.PLAYER,
                Need.GameOver.class,
                Scene.Kind.OVER,
                Need.Fault.class,
                Scene.Kind.FAULT)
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
  public static List<Phrase> question(Prompt prompt) {
    Need need = prompt.need();
    if (need instanceof Need.Roll roll) {
      return with(
          Phrase.of("game.successes"),
          roll.rows().size() == 1 ? roll.rows().get(0).dice().why() : List.of());
    }
    if (need instanceof Need.Ask asked) {
      return Stream.concat(
              with(asked.question().text(), asked.question().hints()).stream(),
              Stream.of(Phrase.of("ask.first-of-equals"))
                  .filter(any -> asked.question().kind() == Question.Kind.NEAREST))
          .toList();
    }
    if (need instanceof Need.FightResult fight) {
      List<Phrase> wanted =
          fight.wanted().stream().map(effect -> Phrase.of("effect." + effect)).toList();
      return with(
          Phrase.of("game.fight"),
          wanted.isEmpty()
              ? List.of()
              : List.of(Phrase.of("game.preference", prompt.actor(), wanted)));
    }
    if (need instanceof Need.PlayersMove move) {
      return move.reaction()
          ? List.of(Phrase.of("game.your-reaction"), Phrase.of("game.your-reaction-hint"))
          : with(Phrase.of("game.your-turn"), progress(prompt.after()));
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

  /** How far the player's own go has got. */
  private static List<Phrase> progress(GameState state) {
    List<Phrase> lines = new ArrayList<>();
    List<String> acted = new ArrayList<>();
    for (Figure figure : state.table().player().inPlay()) {
      Integer actions = figure.find(Figure.ACTIONS);
      if (figure.has(State.ACTIVATED) && actions != null && actions > 0) {
        lines.add(Phrase.of("game.is-acting", figure.name(), Phrase.of("plan.actions", actions)));
      } else if (figure.has(State.ACTIVATED)) {
        acted.add(figure.name());
      }
    }
    if (state.turn().turnover()) {
      lines.add(Phrase.of("game.last-to-act"));
    } else if (!acted.isEmpty()) {
      lines.add(Phrase.of("game.has-acted", acted));
    }
    return lines;
  }

  private static List<Phrase> with(Phrase first, List<Phrase> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  /** The actor's own count of actions, and what the roll that began it all came to. */
  private Stream<Phrase> notes() {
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
        own, acting.stream().limit(1).flatMap(each -> each.notes().stream().skip(1)));
  }

  /** Buttons with no heading stand alone, unless they are of one kind. */
  private List<Scene.Row> rows() {
    Map<Object, Scene.Row> rows = new LinkedHashMap<>();
    for (Button button : Button.under(shown, words.scale())) {
      rows.computeIfAbsent(
              button.row().equals(Phrase.NONE) ? button.kind() : button.row(),
              unused ->
                  new Scene.Row(
                      words.say(button.row()),
                      button.kind(),
                      new ArrayList<>(),
                      unlikely(button.input())))
          .buttons()
          .add(key(button));
    }
    return List.copyOf(rows.values());
  }

  /**
   * A target that the map shows out of reach, or anything but the dice of a figure that is picked.
   */
  private boolean unlikely(Input input) {
    GameState state = shown.state();
    return shown.prompt().need() instanceof Need.PlayersMove move
        && (input instanceof Input.Attack || input instanceof Input.Failed)
        && (state.table().player().find(state.turn().pick()).isPresent()
            || (input instanceof Input.Attack attack
                && state.table().layout() instanceof Layout.Mapped
                && !move.inReach().contains(attack.target())));
  }

  private Scene.Actor actor(Figure actor) {
    return new Scene.Actor(
        actor.name(),
        words.say("{0}", actor.rank()),
        actor.get(Figure.COLOUR),
        actor.traits().stream().map(Trait::name).toList());
  }

  private Scene.Order step(int at) {
    GameEvent.Stepped made = shown.prompt().steps().get(at).made();
    Step step = made.step();
    Map<String, Object> decided = PlanJson.step(made, words);
    int chi = made.table().automa().chi();
    return new Scene.Order(
        made.activation().character(),
        made.activation().done().size() + 1,
        String.valueOf(decided.remove("text")),
        String.valueOf(decided.remove("why")),
        step.chi() == 0 ? "" : words.say("plan.chi-change", chi, chi + step.chi()),
        words.say(ChangeView.beyond(made)),
        step.travel() == null ? "" : words.say("{0}", step.travel().length()),
        Button.beside(shown.prompt(), at).stream().map(this::key).toList(),
        decided);
  }

  private Scene.Key key(Button button) {
    return new Scene.Key(button.id(), button.kind(), words.say(button.label()));
  }

  private List<String> say(Stream<Phrase> phrases) {
    return phrases.map(words::say).toList();
  }
}
