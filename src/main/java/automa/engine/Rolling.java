package automa.engine;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Roll;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.space.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The start of an activation: who is next, and how its dice fall. */
record Rolling(Transition game) {
  /** Those who could roll now: to activate in their own go, and to react in the other side's. */
  List<String> candidates() {
    Table table = game.table();
    return table.gang(side()).inPlay().stream()
        .filter(
            figure ->
                kind() == Activation.Kind.OWN
                    ? !figure.has(State.ACTIVATED)
                    : dice(table, figure.name()).answer().count() > 0)
        .map(Figure::name)
        .toList();
  }

  /** Empty when nobody can roll. */
  Optional<Prompt> prompt() {
    List<String> able = candidates();
    if (able.isEmpty()) {
      return Optional.empty();
    }
    Next next = next(able);
    String actor = next.character();
    Map<String, Boolean> waiting = new LinkedHashMap<>();
    if (game.engine.attended()) {
      able.stream()
          .filter(other -> !other.equals(actor))
          .sorted(Names.ORDER)
          .forEach(other -> waiting.put(other, next.level().contains(other)));
    }
    Need need = need(actor);
    return Optional.of(game.prompt(actor, List.of(), need, waiting));
  }

  private Next next(List<String> able) {
    String pick = game.state.turn().pick();
    if (able.contains(pick)) {
      return new Next(pick, List.of());
    }
    return kind() == Activation.Kind.OWN
        ? game.take(game.planner.next(game.table(), side()), side())
        : new Next(Collections.min(able, Names.ORDER), able);
  }

  private Need need(String actor) {
    Table table = game.table();
    Ruling<DiceCount> dice = dice(table, actor);
    List<Need.DiceRow> rows =
        List.of(new Need.DiceRow(new Question.Answer(Phrase.NONE, Observations.NOTHING), dice));
    if (!dice.settled() && game.engine.attended()) {
      Activation idle = Activation.start(actor, kind(), 0);
      QuestionChooser questions = new QuestionChooser(game.planner, table, idle);
      List<Need.DiceRow> bands = bands(actor, questions.bandsOfTheNearest(dice.doubts()));
      Optional<Question> question =
          bands.isEmpty() ? game.planner.question(table, idle, dice.doubts()) : Optional.empty();
      if (question.isPresent()) {
        return new Need.Ask(question.get());
      }
      rows = bands.isEmpty() ? rows : bands;
    }
    return new Need.Roll(
        kind(),
        rows,
        kind() == Activation.Kind.OWN ? table.figure(actor).find(Figure.ACTIONS) : null);
  }

  /** Empty unless each band settles the dice. */
  private List<Need.DiceRow> bands(String actor, List<Question.Answer> bands) {
    Table table = game.table();
    List<Need.DiceRow> rows = new ArrayList<>();
    for (Question.Answer band : bands) {
      Ruling<DiceCount> given =
          dice(game.planner.knowledge(table).tell(band.says()).applyTo(table), actor);
      if (!given.settled()) {
        return List.of();
      }
      rows.add(new Need.DiceRow(band, given));
    }
    return rows;
  }

  void take(String actor, Need.Roll need, Input input) {
    Activation idle = Activation.start(actor, need.kind(), 0);
    if (input instanceof Input.Actions actions) {
      begin(actor, game.take(need.rows().get(0).ruling(), side()), actions.count(), null);
      return;
    }
    Need.DiceRow row = need.rows().get(((Input.Rolled) input).row());
    game.tell(row.given());
    int dice = game.take(row.ruling(), side()).count();
    RollResult roll;
    if (input instanceof Input.Successes successes) {
      roll =
          game.take(
              game.planner.judge(
                  game.table(), idle, new Roll(successes.count(), dice - successes.count())),
              side());
    } else {
      List<Integer> faces = input instanceof Input.Faces fallen ? fallen.faces() : game.roll(dice);
      if (faces.size() > dice) {
        throw Refusal.of("for.too-many-dice", actor, dice, faces.size());
      }

      roll = game.take(game.planner.judge(game.table(), idle, faces), side()).outOf(dice);
    }
    begin(actor, row.dice(), roll.successes(), roll);
  }

  private void begin(String actor, DiceCount dice, int actions, @Nullable RollResult roll) {
    Activation activation = Activation.start(actor, kind(), actions);
    Side side = side();
    boolean own = kind() == Activation.Kind.OWN;
    GameEvent.Began began = new GameEvent.Began(game.table(), activation, dice, roll);
    game.events.add(began);
    if (own) {
      game.apply(new Change.SetField<>(actor, Figure.BONUS_DICE, 0));
      game.apply(new Change.SetField<>(actor, Figure.ACTIONS, null));
      activate(actor);
    }
    int failures = own && roll != null && roll.exposed() ? Math.max(1, roll.failures()) : 0;
    // The player is only offered the reaction; the rules take it.
    boolean offered = failures > 0 && !game.engine.runs(side.other());
    List<Phrase> notes = new ArrayList<>(List.of(began.summary()));
    notes.addAll(roll == null ? List.of() : roll.reminders());
    GameState.Turn turn = game.state.turn();
    game.state =
        game.state
            .withTurn(
                new GameState.Turn(
                    turn.number(),
                    turn.side(),
                    own ? roll != null && roll.turnover() : turn.turnover(),
                    "",
                    offered ? 0 : failures))
            .starting(
                List.of(
                    new GameState.Acting(
                        activation,
                        notes,
                        offered ? GameState.Reaction.OFFERED : GameState.Reaction.NONE)));
  }

  void activate(String actor) {
    game.apply(Change.mark(actor, State.ACTIVATED, true));
    new Expiry(game).activates(actor);
    game.consult(AgendaGroup.START, game.table().sideOf(actor), Activation.of(actor));
  }

  private Activation.Kind kind() {
    return game.engine.runs(game.state.turn().side()) && game.state.turn().failures() == 0
        ? Activation.Kind.OWN
        : Activation.Kind.REACTION;
  }

  private Side side() {
    Side going = game.state.turn().side();
    return kind() == Activation.Kind.OWN ? going : going.other();
  }

  private Ruling<DiceCount> dice(Table table, String actor) {
    return kind() == Activation.Kind.OWN
        ? game.planner.dice(table, actor)
        : game.planner.reactionDice(table, actor, Math.max(1, game.state.turn().failures()));
  }
}
