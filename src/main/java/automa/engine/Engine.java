package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.AgendaGroup;
import automa.model.Change;
import automa.model.Layout;
import automa.model.Manifest;
import automa.model.Mission;
import automa.model.Observations;
import automa.model.Refusal;
import automa.model.Side;
import automa.space.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one state machine: from a state and an input to the next state, its events and its prompt.
 *
 * @param first the side that goes first in each turn, and that the rules run
 */
public record Engine(Planner planner, Mode mode, Side first) {
  /** Who is there to answer. */
  public enum Mode {
    /** A person plays the player's gang, and can be asked about the table. */
    GAME,
    /** The same person, asking about a single activation. */
    ONE_ACTIVATION,
    /** Nobody can be asked: an open decision gives a measure step, and the game never ends. */
    ADVICE,
    /** The rules run both gangs. */
    SELF_PLAY
  }

  public Engine(Planner planner, Mode mode) {
    this(planner, mode, Side.AUTOMA);
  }

  /** Opens a game, which may already be past the end of a go. */
  public Outcome start(GameState opening) {
    Transition game = new Transition(this, opening, List.of());
    Mission mission = opening.table().mission();
    boolean chance =
        planner.ruleSet().rollsDice()
            || !planner.ruleSet().declared(mission.packs(), Manifest::decks).isEmpty();
    if (chance && mission.seed() == 0 && mission.diceSeed() == 0) {
      game.apply(
          new Change.SetTable(
              opening.table().withMission(mission.withDiceSeed(opening.dice().seed()))));
    }
    return finish(game);
  }

  /** Takes up a stored state, with the prompt that these rules give it. */
  public Outcome resume(GameState state) {
    return new Outcome(state, List.of(), withNextRoll(prompt(state)));
  }

  public Outcome advance(GameState state, Input input) {
    return advance(resume(state), input);
  }

  /** The same, for a caller that has the state's prompt already. */
  public Outcome advance(Outcome last, Input input) {
    if (!last.accepts(input)) {
      throw Refusal.of("game.not-now");
    }
    Prompt prompt = last.prompt();
    if (prompt.need() instanceof Need.CarryOut
        && (input instanceof Input.Rolled || input instanceof Input.Actions)) {
      return then(advance(last, new Input.Done()), input);
    }
    Transition game = new Transition(this, last.state(), List.of());
    Input bare = input;
    if (input instanceof Input.Before before) {
      bare = before.input();
    } else if (input instanceof Input.AtStep at) {
      Prompt.Proposed step = prompt.steps().get(at.step());
      game = new Transition(this, step.without(), prompt.events().subList(0, step.events()));
      bare = at.input();
    } else if (!(input instanceof Input.Pick
        || input instanceof Input.Dismiss
        || input instanceof Input.Switch
        || (input instanceof Input.Amendment && prompt.steps().isEmpty()))) {
      game = new Transition(this, prompt.after(), prompt.events());
    }
    game.events.add(
        new GameEvent.Took(
            bare, game.state.acting().isEmpty() ? "" : game.state.current().character()));
    take(game, prompt, bare);
    if (!(bare instanceof Input.Switch || bare instanceof Input.Dismiss)
        && (game.state.fight() == null || bare instanceof Input.AttackKind)) {
      game.state = game.state.withSwitches(List.of());
    }
    return finish(game);
  }

  /** Rolls the dice too, if they come next and nothing need be said to settle their number. */
  public Outcome rolling(Outcome last) {
    return last.prompt().need() instanceof Need.Roll roll && roll.rows().size() == 1
        ? then(
            last, roll.rolled() != null ? new Input.Actions(roll.rolled()) : new Input.RollForMe(0))
        : last;
  }

  private Outcome then(Outcome first, Input input) {
    Outcome second = advance(first, input);
    return new Outcome(
        second.state(),
        Stream.concat(first.events().stream(), second.events().stream()).toList(),
        second.prompt());
  }

  boolean runs(Side side) {
    return side == first || side == Side.NEUTRAL || mode == Mode.SELF_PLAY;
  }

  boolean attended() {
    return mode == Mode.GAME || mode == Mode.ONE_ACTIVATION;
  }

  private static void take(Transition game, Prompt prompt, Input input) {
    PlayersMoves player = new PlayersMoves(game);
    if (input instanceof Input.Rolled || input instanceof Input.Actions) {
      new Rolling(game).take(prompt.actor(), (Need.Roll) prompt.need(), input);
    } else if (input instanceof Input.Pick pick) {
      if (!(prompt.need() instanceof Need.PlayersMove move && move.choices().contains(pick))
          && !new Rolling(game).candidates().contains(pick.character())) {
        throw Refusal.of("game.cannot-pick", pick.character());
      }
      // A second tap on one of the player's own takes the first back.
      boolean again =
          prompt.need() instanceof Need.PlayersMove
              && game.state.turn().pick().equals(pick.character());
      game.state = game.state.withTurn(game.state.turn().picking(again ? "" : pick.character()));
    } else if (input instanceof Input.Choose answer) {
      game.tell(((Need.Ask) prompt.need()).question().answers().get(answer.index()));
    } else if (input instanceof Input.Refuse refuse) {
      game.progress(game.state.current().activation().vetoing(refuse.verb(), refuse.target()));
    } else if (input instanceof Input.Improvise) {
      game.progress(game.state.current().activation().after("other", "", 1));
      game.apply(new Change.Move(game.state.current().character(), null));
    } else if (input instanceof Input.Stop) {
      game.endActivation();
    } else if (input instanceof Input.FightResult result) {
      new Fighting(game).tell(result);
    } else if (input instanceof Input.FightDice dice) {
      new Fighting(game).roll(dice.faces());
    } else if (input instanceof Input.NameAttacker attacker) {
      new Fighting(game).name(attacker.character());
    } else if (input instanceof Input.AttackKind kind) {
      Fight fight = requireNonNull(game.state.fight());
      game.state = game.state.withFight(fight.withVerb(kind.verb()));
    } else if (input instanceof Input.Switch flipped) {
      List<String> switches = new ArrayList<>(game.state.switches());
      if (flipped.on()) {
        switches.add(flipped.modifier().key());
      } else {
        switches.remove(flipped.modifier().key());
      }
      game.state = game.state.withSwitches(switches);
    } else if (input instanceof Input.MoraleDice dice) {
      new Morale(game, dice.side()).rollReminded(dice.faces());
    } else if (input instanceof Input.React) {
      player.react();
    } else if (input instanceof Input.Done) {
      player.endReaction();
    } else if (input instanceof Input.Attack attack) {
      player.attack(attack.target());
    } else if (input instanceof Input.Failed failed) {
      player.fail(failed.dice());
    } else if (input instanceof Input.Activate activate) {
      player.activate(activate.dice());
    } else if (input instanceof Input.EndTurn) {
      player.mayHaveMoved();
      new Turns(game).pass();
    } else if (input instanceof Input.PutMapAway) {
      game.apply(new Change.SetLayout(Layout.Measured.UNMEASURED, Observations.NOTHING));
    } else if (input instanceof Input.Dismiss) {
      game.state = game.state.withReminders(List.of());
    } else if (input instanceof Input.Edit edit) {
      List<Change> changes = game.planner.checked(edit.changes(), game.table());
      for (Change change : changes) {
        // Only the program knows where it has found room.
        if (change instanceof Change.Enter enter
            && enter.at() != null
            && !edit.changes().contains(change)) {
          game.announce(change);
        } else {
          game.apply(change);
        }
      }
    } else if (input instanceof Input.Report report) {
      game.consult(AgendaGroup.EVENT, Side.AUTOMA, null, report.event());
      new Expiry(game).activation();
    } else if (input instanceof Input.Skip) {
      skip(game);
    }
  }

  private static void skip(Transition game) {
    if (game.state.fight() != null && !game.state.defending()) {
      game.state = game.state.withFight(null);
    } else if (!game.state.acting().isEmpty()) {
      game.state = game.state.ended();
      new Expiry(game).activation();
    } else {
      if (game.state.turn().side() == Side.PLAYER) {
        new PlayersMoves(game).mayHaveMoved();
      }
      new Turns(game).pass();
    }
  }

  private Outcome finish(Transition game) {
    new Turns(game).settle();
    return new Outcome(game.state, List.copyOf(game.events), withNextRoll(prompt(game.state)));
  }

  private Prompt withNextRoll(Prompt prompt) {
    if (mode != Mode.GAME || !(prompt.need() instanceof Need.CarryOut)) {
      return prompt;
    }
    Transition game = new Transition(this, prompt.after(), List.of());
    new Turns(game).settle();
    Prompt next = prompt(game.state);
    return next.need() instanceof Need.Roll
        ? new Prompt(
            prompt.actor(),
            prompt.steps(),
            prompt.events(),
            prompt.after(),
            new Need.CarryOut(next),
            prompt.waiting())
        : prompt;
  }

  private Prompt prompt(GameState state) {
    Transition game = new Transition(this, state, List.of());
    try {
      Optional<Need.GameOver> ending = new Turns(game).ending();
      // The player's figures move without a word, so this is asked once their go is over.
      boolean between =
          runs(state.turn().side()) && state.acting().isEmpty() && state.fight() == null;
      if (mode == Mode.GAME && (between || ending.isPresent())) {
        Optional<Question> open = new Ending(planner, state.table()).question();
        if (open.isPresent()) {
          return Prompt.of("", state, new Need.Ask(open.get()));
        }
      }
      if (ending.isPresent()) {
        return Prompt.of("", state, ending.get());
      }
      if (state.reaction() == GameState.Reaction.UNDER_WAY) {
        return new PlayersMoves(game).inAReaction();
      }
      if (runs(state.turn().side()) && state.turn().failures() > 0) {
        Optional<Prompt> reaction = new Rolling(game).prompt();
        if (reaction.isPresent()) {
          return reaction.get();
        }
        game.state = state.withTurn(state.turn().failing(0));
      }
      if (state.fight() != null || !state.acting().isEmpty()) {
        return new Proposal(game).prompt();
      }
      boolean toRoll = runs(state.turn().side()) || state.turn().failures() > 0;
      return (toRoll ? new Rolling(game).prompt() : Optional.<Prompt>empty())
          .orElseGet(new PlayersMoves(game)::inTheirGo);
    } catch (Refusal refusal) {
      return Prompt.of("", state, new Need.Fault(refusal));
    }
  }
}
