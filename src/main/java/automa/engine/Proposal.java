package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.CallToAct;
import automa.facts.Order;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.space.Question;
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

  private Checkpoint checkpoint;

  private record Checkpoint(GameState state, int events) {}

  Proposal(Transition game) {
    this.game = game;
    this.planner = game.planner;
    checkpoint = new Checkpoint(game.state, 0);
  }

  Prompt prompt() {
    String actor = "";
    while ((game.state.fight() == null || game.state.defending())
        && !game.state.acting().isEmpty()
        && game.state.reaction() != GameState.Reaction.UNDER_WAY) {
      Activation activation = game.state.current().activation();
      actor = activation.character();
      Ruling<Optional<Choice>> ruling = planner.step(game.table(), activation, attack);
      Question question =
          ruling.settled() || !game.engine.attended()
              ? null
              : planner.question(game.table(), activation, ruling.doubts()).orElse(null);
      if (question == null) {
        checkpoint = attack == null ? new Checkpoint(game.state, game.events.size()) : checkpoint;
        game.take(ruling, game.table().sideOf(actor))
            .ifPresentOrElse(choice -> take(choice, activation), this::finish);
        continue;
      }
      takeBackAttack();
      if (question.answers().size() > 1) {
        return game.prompt(actor, steps, new Need.Ask(question), Map.of());
      }
      game.tell(question.answers().get(0));
    }
    Fight fight = game.state.fight();
    return fight == null
        ? game.prompt(actor, steps, new Need.CarryOut(null), Map.of())
        : game.prompt(fight.character(), steps, new Fighting(game).need(fight), Map.of());
  }

  private void takeBackAttack() {
    if (attack != null) {
      game.state = checkpoint.state();
      game.events.subList(checkpoint.events(), game.events.size()).clear();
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
    first = attack == null ? steps.size() : first;
    steps.add(new Prompt.Proposed(made, checkpoint.state(), checkpoint.events()));
    attack = choice.attack();
    game.events.add(made);
    game.progress(activation.after(step.verb(), step.target(), step.actions()));
    step.changes().forEach(said -> game.apply(said.what()));
    if (step.travel() != null) {
      game.moved(actor);
    }
    List<GameState.Acting> called =
        step.calls()
            ? step.targets().stream()
                .map(friend -> call(friend, new CallToAct(step.verb(), actor)))
                .toList()
            : List.of();
    Fight defended = game.state.fight();
    if (defended != null) {
      game.state = game.state.withFight(defended.defendedWith(step));
    }
    if (step.endsList() || !game.table().inPlay(actor)) {
      finish();
    }
    game.state = game.state.starting(called);
    if (step.is(Verbs.TAKE_INSTEAD) && activation.kind() == Activation.Kind.DEFENCE) {
      takeInstead(step.target(), actor);
    }
    Fight.of(made)
        .ifPresent(
            fight -> new Fighting(game).begin(fight, activation.kind() == Activation.Kind.DEFENCE));
    game.dropTheFallen();
  }

  /** The friend has a defence of its own, in which it cannot pass the attack back. */
  private void takeInstead(String friend, String first) {
    game.state = game.state.withFight(requireNonNull(game.state.fight()).takenBy(friend));
    Activation defence =
        Activation.start(friend, Activation.Kind.DEFENCE, 0).after(Verbs.TAKE_INSTEAD, first, 0);
    for (Figure other : game.table().gang(game.table().sideOf(friend)).inPlay()) {
      defence = defence.vetoing(Verbs.TAKE_INSTEAD, other.name());
    }
    new Fighting(game).defend(defence);
  }

  private GameState.Acting call(String friend, CallToAct call) {
    Side side = game.table().sideOf(friend);
    int actions =
        game
            .consult(
                AgendaGroup.CALL, side, Activation.start(friend, Activation.Kind.RALLIED, 0), call)
            .stream()
            .findFirst()
            .map(Order.Draft::number)
            .orElse(0);
    if (game.table().figure(friend).has(State.ACTIVATED)) {
      new Expiry(game).activates(friend);
    }
    Activation activation =
        Activation.start(
            friend, Activation.Kind.RALLIED, Math.max(0, Math.min(Limits.DICE, actions)));
    game.events.add(new GameEvent.Called(game.table(), activation));
    return GameState.Acting.of(activation);
  }

  private void finish() {
    attack = null;
    Activation ended = game.state.current().activation();
    if (game.engine.attended()
        && ended.kind() == Activation.Kind.RALLIED
        && ended.done().isEmpty()) {
      game.note("game.does-nothing", ended.character());
    }
    game.endActivation();
  }
}
