package automa.game;

import automa.engine.Dice;
import automa.engine.Next;
import automa.engine.RollResult;
import automa.engine.Rounds;
import automa.engine.Ruling;
import automa.facts.Activation;
import automa.facts.Roll;
import automa.model.Figure;
import automa.model.Mark;
import automa.model.Observations;
import automa.model.Table;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import automa.words.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The start of a go: who is next, and how its dice fall. */
final class Rolling {
  private final GameRules rules;
  private final GameState moment;
  private final Activation.Kind kind;
  private final Next next;
  private final String actor;
  private final List<String> able;

  /** The dice to roll if the real table is as the answer says. */
  private record Throw(Question.Answer given, Dice dice) {}

  Rolling(GameRules rules, GameState moment) {
    this.rules = rules;
    this.moment = moment;
    kind = moment.round().players() ? Activation.Kind.REACTION : Activation.Kind.OWN;
    able = candidates(rules, moment);
    next =
        kind == Activation.Kind.OWN
            ? rules.planner().next(moment.table()).answer()
            : new Next(able.isEmpty() ? "" : able.get(0), able);
    actor = able.contains(moment.round().pick()) ? moment.round().pick() : next.character();
  }

  /** Those whom the player could pick to go now. */
  static List<String> candidates(GameRules rules, GameState moment) {
    Table table = moment.table();
    int failures = Math.max(1, moment.round().failures());
    return table.automa().inPlay().stream()
        .filter(
            figure ->
                moment.round().players()
                    ? rules.planner().reactionDice(table, figure.name(), failures).answer().count()
                        > 0
                    : !figure.is(Mark.ACTIVATED))
        .map(Figure::name)
        .sorted(Comparator.comparing(Names::key))
        .toList();
  }

  Scene scene() {
    if (actor.isEmpty()) {
      return new PlayersTurn(rules, moment).scene();
    }
    Ruling<Dice> dice = dice(moment);
    List<Throw> ways = ways(dice);
    Optional<Question> question =
        ways.isEmpty() ? questions().about(dice.doubts()) : Optional.empty();
    Scene.Prompt prompt =
        question
            .map(asked -> asked.prompt(rules, moment))
            .orElseGet(() -> prompt(ways.isEmpty() ? plainly(dice) : ways));
    Map<String, Boolean> waiting = new LinkedHashMap<>();
    able.stream()
        .filter(other -> !other.equals(actor))
        .forEach(other -> waiting.put(other, next.level().contains(other)));
    return new Scene(
        question.isPresent() ? Scene.Kind.QUESTION : Scene.Kind.DICE,
        actor,
        List.of(),
        prompt,
        moment,
        waiting);
  }

  /** Takes dice as they fell, for the row of the scene that the player names. */
  GameState take(int row, List<Integer> faces) {
    List<Throw> ways = ways(dice(moment));
    if (row >= ways.size()) {
      throw Refusal.of("game.not-now");
    }
    Throw way = ways.get(row);
    if (faces.size() > way.dice().count()) {
      throw Refusal.of("for.too-many-dice", actor, way.dice().count(), faces.size());
    }
    return fallen(rules.tell(moment, way.given().says()), faces);
  }

  /** One row for each band of distance that changes the dice, so that one tap tells both. */
  private List<Throw> ways(Ruling<Dice> dice) {
    if (dice.settled()) {
      return plainly(dice);
    }
    List<Throw> ways = new ArrayList<>();
    for (Question.Answer band : questions().bandsOfTheNearest(dice.doubts())) {
      Ruling<Dice> given = dice(rules.tell(moment, band.says()));
      if (!given.settled()) {
        return List.of();
      }
      ways.add(new Throw(band, given.answer()));
    }
    return ways;
  }

  private static List<Throw> plainly(Ruling<Dice> dice) {
    return List.of(
        new Throw(new Question.Answer(Scene.Row.NO_LABEL, Observations.NOTHING), dice.answer()));
  }

  private Scene.Prompt prompt(List<Throw> ways) {
    Figure figure = moment.table().figure(actor);
    int quality = rules.planner().scale(moment.table()).quality(figure);
    List<Scene.Row> rows = new ArrayList<>();
    Integer rolled = kind == Activation.Kind.OWN ? figure.actions() : null;
    if (rolled != null) {
      rows.add(
          Scene.Row.of(
              new Scene.Button(
                  "go",
                  Phrase.of("game.already-rolled", rolled),
                  () -> begin(moment, new RollResult(List.of(), rolled, 0, false, List.of())))));
    }
    for (int row = 0; row < ways.size(); row++) {
      Throw way = ways.get(row);
      Phrase dice = Phrase.of("plan.dice", way.dice().count(), quality);
      rows.add(
          new Scene.Row(
              ways.size() == 1 ? dice : Phrase.of("game.dice-if", way.given().label(), dice),
              buttons(row, way)));
    }
    return new Scene.Prompt(
        Phrase.of("game.successes"), ways.size() == 1 ? ways.get(0).dice().why() : List.of(), rows);
  }

  private List<Scene.Button> buttons(int row, Throw way) {
    Observations says = way.given().says();
    int dice = way.dice().count();
    List<Scene.Button> buttons = new ArrayList<>();
    for (int successes = 0; successes <= dice; successes++) {
      Roll roll = new Roll(successes, dice - successes);
      buttons.add(
          new Scene.Button(
              "successes:" + row + ":" + successes,
              dice == 0 ? Phrase.of("game.no-dice") : Scene.name(successes),
              says,
              () -> {
                GameState observations = rules.tell(moment, says);
                return begin(
                    observations,
                    rules
                        .planner()
                        .judge(observations.table(), Activation.start(actor, kind, 0), roll)
                        .answer());
              }));
    }
    if (dice > 0) {
      buttons.add(
          new Scene.Button(
              "roll:" + row,
              Phrase.of("game.roll"),
              says,
              () -> fallen(rules.tell(moment, says).rolled(), moment.cup().faces(dice))));
    }
    return buttons;
  }

  private GameState fallen(GameState observations, List<Integer> faces) {
    return begin(
        observations,
        rules
            .planner()
            .judge(observations.table(), Activation.start(actor, kind, 0), faces)
            .answer());
  }

  private GameState begin(GameState observations, RollResult roll) {
    Phrase actions = Phrase.of("plan.actions", roll.successes());
    Phrase outcome =
        roll.faces().isEmpty() ? actions : Phrase.of("game.rolled", roll.faces(), actions);
    List<Text> notes =
        GameState.joined(List.of(outcome), roll.reminders()).stream()
            .map(phrase -> rules.text(observations, phrase))
            .toList();
    boolean own = kind == Activation.Kind.OWN;
    Table table =
        own
            ? new Rounds(rules.planner())
                .begin(
                    observations.table().with(observations.table().figure(actor).withActions(null)),
                    actor)
                .answer()
            : observations.table();
    GameState.Round round =
        new GameState.Round(observations.round().number(), !own, roll.turnover(), "", 0);
    GameState.Acting go =
        new GameState.Acting(
            Activation.start(actor, kind, roll.successes()), notes, own && roll.failures() > 0);
    GameState begun =
        rules.log(
            observations.with(table).with(round).starting(List.of(go)),
            own ? "log.step" : "log.reacts",
            actor,
            outcome);
    return roll.turnover() ? rules.log(begun, "log.turnover") : begun;
  }

  private Ruling<Dice> dice(GameState given) {
    return kind == Activation.Kind.OWN
        ? rules.planner().dice(given.table(), actor)
        : rules.planner().reactionDice(given.table(), actor, given.round().failures());
  }

  private QuestionChooser questions() {
    return new QuestionChooser(rules.planner(), moment.table(), Activation.start(actor, kind, 0));
  }
}
