package automa.engine;

import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.model.Dice;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The agent behind decide. It takes unknown dice as successes, and lets every fight come to
 * nothing.
 */
public final class Decider {
  /** A reaction to an unknown roll is planned for the most dice that a player usually fails. */
  private static final int USUAL_FAILURES = 3;

  private final Request request;
  private final @Nullable IntFunction<List<Integer>> dice;
  private final PlanBuilder plan;

  Decider(Request request, PlanBuilder plan) {
    this.request = request;
    this.plan = plan;
    dice = request.seed() == null ? null : Dice.series(request.seed());
  }

  /** The automa's go, or one character's part of it. */
  public static Plan plan(Planner planner, Table table, Request request) {
    return plan(new Engine(planner, Engine.Mode.ADVICE), table, Side.AUTOMA, request);
  }

  /** The same for any side that the engine runs. */
  public static Plan plan(Engine engine, Table table, Side side, Request request) {
    return plan(engine, table, side, request, List.of());
  }

  /** The automa's go, in which every fight has these two dice. */
  public static Plan fight(Planner planner, Table table, Request request, List<Integer> faces) {
    return plan(new Engine(planner, Engine.Mode.ADVICE), table, Side.AUTOMA, request, faces);
  }

  private static Plan plan(
      Engine engine, Table table, Side side, Request request, List<Integer> fightDice) {
    GameState opening = opening(table.seeded(request.seed()), side, request);
    PlanBuilder plan = new PlanBuilder();
    plan.resume(opening);
    Decider agent = new Decider(request, plan);
    Outcome now = engine.start(opening);
    if (request.kind() == Activation.Kind.REACTION
        && !now.prompt().actor().equals(opening.turn().pick())) {
      check(now);
      throw Refusal.of("for.cannot-react", opening.turn().pick());
    }
    while (true) {
      for (GameEvent event : now.events()) {
        if (event instanceof GameEvent.GoEnded ended) {
          return plan.build(table, ended.table());
        }
        plan.add(event);
      }
      Prompt prompt = check(now).prompt();
      if (!fightDice.isEmpty()
          && prompt.need() instanceof Need.FightResult result
          && (result.fight().canBeRolled() || !result.suspects().isEmpty())) {
        if (!result.fight().canBeRolled()) {
          now = engine.advance(now, new Input.NameAttacker(result.suspects().get(0)));
          continue;
        }
        now = engine.advance(now, new Input.FightDice(fightDice));
        if (request.character() != null && now.state().acting().isEmpty()) {
          now.events().stream()
              .takeWhile(event -> !(event instanceof GameEvent.GoEnded))
              .forEach(plan::add);
          return plan.build(table, now.state().table());
        }
        continue;
      }
      if (prompt.need() instanceof Need.GameOver
          || (request.character() != null
              && !(prompt.need() instanceof Need.Roll)
              && prompt.after().acting().isEmpty())) {
        prompt.events().forEach(plan::add);
        return plan.build(table, prompt.after().table());
      }
      now = engine.advance(now, agent.answer(prompt));
    }
  }

  /** What a game would show with these activations in progress. */
  public static Outcome resumed(Planner planner, Table table, List<Activation> acting) {
    return new Engine(planner, Engine.Mode.GAME)
        .resume(GameState.at(table, Side.AUTOMA).during(acting));
  }

  /** Just the steps of that. */
  public static Plan resume(Planner planner, Table table, List<Activation> acting) {
    Outcome shown = check(resumed(planner, table, acting));
    PlanBuilder plan = new PlanBuilder();
    plan.resume(shown.state());
    shown.prompt().events().forEach(plan::add);
    return plan.build(table, shown.prompt().after().table());
  }

  /** What follows from putting a character out. With dice, everyone has them for morale. */
  public static Plan lose(Planner planner, Table table, String character, List<Integer> morale) {
    Input out = new Input.Edit(List.of(Effect.OUT.on(character)), Phrase.NONE);
    return after(
        planner,
        table,
        null,
        morale.isEmpty()
            ? List.of(out)
            : List.of(out, new Input.MoraleDice(table.sideOf(character), morale)));
  }

  /** What follows from winning a fight by a push, which changes nothing that a test can see. */
  public static Plan win(Planner planner, Table table, String winner, String loser) {
    return after(
        planner,
        table,
        Fight.between(winner, loser),
        List.of(new Input.FightResult(loser, Names.word(Effect.PUSHED))));
  }

  private static Plan after(
      Planner planner, Table table, @Nullable Fight fight, List<Input> inputs) {
    GameState state = GameState.at(table, Side.PLAYER).withFight(fight);
    PlanBuilder plan = new PlanBuilder();
    for (Input input : inputs) {
      Outcome outcome = new Engine(planner, Engine.Mode.ADVICE).advance(state, input);
      outcome.events().forEach(plan::add);
      state = outcome.state();
    }
    return plan.build(table, state.table());
  }

  static Outcome check(Outcome outcome) {
    if (outcome.prompt().need() instanceof Need.Fault fault) {
      throw fault.refusal();
    }
    return outcome;
  }

  Input answer(Prompt prompt) {
    if (!(prompt.need() instanceof Need.Roll roll)) {
      return prompt.need().inputs().findFirst().orElseThrow();
    }
    int count = roll.rows().get(0).dice().count();
    Integer known = known(request, prompt.after().table().figure(prompt.actor()));
    List<Integer> faces =
        request.faces().isEmpty() && known == null && dice != null
            ? dice.apply(count)
            : request.faces();
    plan.assumed = faces.isEmpty() && known == null;
    return faces.isEmpty()
        ? new Input.Actions(requireNonNullElse(known, count))
        : new Input.Faces(0, faces);
  }

  private static @Nullable Integer known(Request request, Figure figure) {
    return request.actions() != null ? request.actions() : figure.find(Figure.ACTIONS);
  }

  private static GameState opening(Table table, Side side, Request request) {
    GameState own = GameState.at(table, side);
    if (request.character() == null) {
      return own;
    }
    Figure figure = find(table, side, request.character());
    String name = figure.name();
    if (table.sideOf(name) == Side.NEUTRAL && request.kind() == Activation.Kind.OWN) {
      int actions =
          figure.behaviour().isEmpty() ? 0 : requireNonNullElse(known(request, figure), 1);
      return own.during(List.of(Activation.start(name, Activation.Kind.OWN, actions)));
    }
    GameState.Turn theirs = GameState.Turn.start(own.turn().number(), side.other()).picking(name);
    int failures =
        request.faces().isEmpty()
            ? Math.max(1, requireNonNullElse(known(request, figure), USUAL_FAILURES))
            : request.faces().size();
    return switch (request.kind()) {
      case OWN, RALLIED ->
          GameState.of(
              table.with(figure.marked(State.ACTIVATED, false)), own.turn().picking(name), 0);
      case REACTION -> own.withTurn(theirs.failing(failures));
      case DEFENCE ->
          own.withTurn(theirs).during(List.of(Activation.start(name, request.kind(), 0)));
    };
  }

  private static Figure find(Table table, Side side, String typed) {
    List<Figure> run = new ArrayList<>(table.gang(side).characters());
    run.addAll(table.neutrals().characters());
    for (Figure figure : run) {
      if (Names.key(figure.name()).equals(Names.key(typed))) {
        if (!figure.inPlay()) {
          throw Refusal.of("for.out", figure.name());
        }
        return figure;
      }
    }
    List<String> names = run.stream().map(Figure::name).toList();
    throw new Refusal(Mistake.of("for.unknown", typed).mendedBy(Names.mend(typed, names)));
  }
}
