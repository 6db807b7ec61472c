package automa.engine;

import automa.facts.AgendaGroup;
import automa.facts.GameTurn;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Mission;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.State;
import java.util.Optional;
import java.util.stream.Stream;

/** Passes the go from one side to the other. */
record Turns(Transition game) {
  /** Drops whatever an input has made pointless, and ends each go that is spent. */
  void settle() {
    game.dropTheFallen();
    for (int goes = 0; goes < 2 && spent() && !over(); goes++) {
      pass();
    }
  }

  Optional<Need.GameOver> ending() {
    return game.engine.mode() == Engine.Mode.ADVICE
        ? Optional.empty()
        : game.planner.ending(game.table(), game.state.turn().number()).answer();
  }

  /** A broken rule holds the turn where it is, for the prompt to report. */
  private boolean over() {
    try {
      return ending().isPresent();
    } catch (Refusal broken) {
      return true;
    }
  }

  void pass() {
    GameState.Turn turn = game.state.turn();
    game.events.add(new GameEvent.GoEnded(turn.side(), game.table()));
    if (game.engine.runs(turn.side())) {
      endGo(turn.side());
    }
    boolean last = turn.side() != game.engine.first();
    if (last) {
      newTurn(turn.number());
    }
    new Expiry(game).activation();
    game.state =
        game.state.withTurn(
            GameState.Turn.start(turn.number() + (last ? 1 : 0), turn.side().other()));
    game.events.add(new GameEvent.GoBegan(game.state.turn()));
  }

  private boolean spent() {
    GameState state = game.state;
    Side side = state.turn().side();
    return game.engine.runs(side)
        && state.acting().isEmpty()
        && state.fight() == null
        && (state.turn().turnover()
            || game.table().gang(side).inPlay().stream()
                .allMatch(figure -> figure.has(State.ACTIVATED)));
  }

  /** The seed moves on too, so that a character in the same place may choose differently. */
  private void endGo(Side side) {
    Mission mission = game.table().mission();
    if (!game.table().packs().isEmpty()) {
      game.apply(
          new Change.SetTable(game.table().withMission(mission.withSeed(mission.seed() + 1))));
    }
    consult(AgendaGroup.TURN_END, side, game.state.turn().number());
  }

  private void consult(AgendaGroup group, Side side, int turn) {
    try {
      game.consult(group, side, null, new GameTurn(turn));
    } catch (Refusal refusal) {
      // A broken rule must not keep the turn from ending.
      game.events.add(new GameEvent.RuleFailed(refusal));
    }
  }

  /** Rules cannot see those who are out, nor successes that were rolled and never spent. */
  private void newTurn(int ended) {
    if (ended > 0) {
      new Expiry(game).turn();
    }
    for (Figure figure : game.table().figures().toList()) {
      if (figure.has(State.OUT)) {
        Stream.of(State.ACTIVATED, State.FOCUSED)
            .filter(figure::has)
            .forEach(mark -> game.apply(Change.mark(figure.name(), mark, false)));
      }
      if (figure.find(Figure.ACTIONS) != null) {
        game.apply(new Change.SetField<>(figure.name(), Figure.ACTIONS, null));
      }
    }
    Stream.of(Side.values())
        .filter(game.engine::runs)
        .forEach(side -> consult(AgendaGroup.NEW_TURN, side, ended + 1));
  }
}
