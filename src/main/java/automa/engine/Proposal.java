package automa.engine;

import automa.facts.Activation;
import automa.facts.Verbs;
import automa.knowledge.Question;
import automa.model.Change;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the steps that can be ordered before the engine must be told anything more. */
final class Proposal {
  private final Transition game;
  private final Planner planner;
  private final List<Prompt.Proposed> steps = new ArrayList<>();

  /** The attack that has been chosen, while its traits are being used. */
  private @Nullable Step attack;

  /** Where the steps that belong together began: an attack's traits stand or fall with it. */
  private int first;

  Proposal(Transition game) {
    this.game = game;
    this.planner = game.planner;
  }

  Prompt prompt() {
    String actor = "";
    while (game.state.fight() == null
        && !game.state.acting().isEmpty()
        && game.state.reaction() != GameState.Reaction.UNDER_WAY) {
      Activation activation = game.state.current().activation();
      actor = activation.character();
      Ruling<Optional<Choice>> ruling = planner.step(game.table(), activation, attack);
      Question question =
          ruling.settled() || !game.engine.attended()
              ? null
              : new QuestionChooser(planner, game.table(), activation)
                  .about(ruling.doubts())
                  .orElse(null);
      if (question == null) {
        game.take(ruling).ifPresentOrElse(choice -> take(choice, activation), this::finish);
        continue;
      }
      takeBackAttack();
      if (question.answers().size() > 1) {
        return game.prompt(actor, steps, new Need.Answer(question), Map.of());
      }
      game.tell(question.answers().get(0).says());
    }
    GameState.Fight fight = game.state.fight();
    return fight == null
        ? game.prompt(actor, steps, new Need.CarryOut(), Map.of())
        : game.prompt(fight.character(), steps, result(game, fight), Map.of());
  }

  static Need result(Transition game, GameState.Fight fight) {
    Table table = game.table();
    if (fight.opponent().isEmpty()) {
      return new Need.FightResult(
          fight,
          List.of(),
          table.opponentsOf(fight.character()).stream().map(Figure::name).toList());
    }
    List<Effect> wanted =
        game.engine.attended()
            ? game.planner.preference(table, fight.character(), fight.opponent()).answer()
            : List.of();
    return new Need.FightResult(fight, wanted, List.of());
  }

  private void takeBackAttack() {
    if (attack != null) {
      game.state = steps.get(first).without();
      game.events.subList(steps.get(first).events(), game.events.size()).clear();
      steps.subList(first, steps.size()).clear();
      attack = null;
    }
  }

  private void take(Choice choice, Activation activation) {
    Table table = game.table();
    String actor = activation.character();
    Optional<Change> look =
        choice.step().is(Verbs.MEASURE) && game.engine.attended()
            ? planner.knowledge(table).lookAround(actor)
            : Optional.empty();
    if (look.isPresent()) {
      game.apply(look.get());
      return;
    }
    Step step = planner.make(table, activation, choice.step());
    GameEvent.Stepped made = new GameEvent.Stepped(step, table, activation);
    if (attack == null) {
      first = steps.size();
      steps.add(new Prompt.Proposed(made, game.state, game.events.size()));
    } else {
      steps.add(new Prompt.Proposed(made, steps.get(first).without(), steps.get(first).events()));
    }
    attack = choice.attack();
    game.events.add(made);
    game.progress(activation.after(step.verb(), step.target(), step.actions()));
    step.changes().forEach(said -> game.apply(said.what()));
    if (step.travel() != null) {
      game.thingsMoved();
    }
    if (step.endsList() || !game.table().inPlay(actor)) {
      finish();
    }
    if (step.is(Verbs.RALLY)) {
      int actions = planner.ruleSet().settings().rally().extraActions();
      game.state =
          game.state.starting(
              step.targets().stream()
                  .map(
                      extra ->
                          GameState.Acting.of(
                              Activation.start(extra, Activation.Kind.RALLIED, actions)))
                  .toList());
    }
    if (Verbs.isAttack(step.verb()) && table.inPlay(step.target())) {
      game.state = game.state.fighting(new GameState.Fight(actor, step.target()));
    }
    game.dropTheFallen();
  }

  private void finish() {
    attack = null;
    game.endActivation();
  }
}
