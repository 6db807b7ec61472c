package automa.engine;

import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Mission;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.State;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Passes the go from one side to the other. */
record Turns(Transition game) {
  /** Drops whatever an input has made pointless, and ends each go that is spent. */
  void settle() {
    game.dropTheFallen();
    deal();
    for (int goes = 0; goes < 2 && spent() && !over(); ) {
      if (!startANeutral()) {
        pass();
        goes++;
      }
    }
  }

  /** A deck is shuffled once, so that its top card stays there whatever else moves on. */
  private void deal() {
    Mission mission = game.table().mission();
    for (Map.Entry<String, List<String>> deck :
        game.planner.ruleSet().declared(game.table().packs(), Manifest::decks).entrySet()) {
      if (mission.decks().getOrDefault(deck.getKey(), List.of()).isEmpty()) {
        game.apply(new Change.SetDeck(deck.getKey(), mission.deck(deck.getKey(), deck.getValue())));
      }
    }
  }

  /** They act one by one once the automa's gang has, even after its turnover. */
  private boolean startANeutral() {
    Optional<Figure> next =
        game.table().neutrals().inPlay().stream()
            .filter(
                figure ->
                    game.state.turn().side() == Side.AUTOMA
                        && !figure.has(State.ACTIVATED)
                        && game.decidesFor(figure.name()))
            .findFirst();
    if (next.isEmpty()) {
      return false;
    }
    String name = next.get().name();
    Activation activation =
        Activation.start(
            name, Activation.Kind.OWN, requireNonNullElse(next.get().find(Figure.ACTIONS), 1));
    game.events.add(new GameEvent.Began(game.table(), activation, DiceCount.NONE, null));
    new Rolling(game).activate(name);
    game.state = game.state.withTurn(game.state.turn().failing(0)).during(List.of(activation));
    game.dropTheFallen();
    return true;
  }

  Optional<Need.GameOver> ending() {
    return game.engine.mode() == Engine.Mode.ADVICE
        ? Optional.empty()
        : game.planner.ending(game.table()).answer();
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
    game.state =
        game.state.withTurn(
            GameState.Turn.start(turn.number() + (last ? 1 : 0), turn.side().other()));
    if (last) {
      newTurn(turn.number());
    }
    new Expiry(game).activation();
    deal();
    game.events.add(new GameEvent.GoBegan(game.state.turn()));
  }

  private boolean spent() {
    GameState state = game.state;
    Side side = state.turn().side();
    if (!state.acting().isEmpty() || state.fight() != null) {
      return false;
    }
    if (!game.engine.runs(side)) {
      return state.turn().turnover()
          && new PlayersMoves(game).acting().isEmpty()
          && (state.turn().failures() == 0 || new Rolling(game).candidates().isEmpty());
    }
    return state.turn().turnover()
        || game.table().gang(side).inPlay().stream()
            .allMatch(figure -> figure.has(State.ACTIVATED));
  }

  /** The seed moves on too, so that a character in the same place may choose differently. */
  private void endGo(Side side) {
    Mission mission = game.table().mission();
    if (!game.table().packs().isEmpty()) {
      game.apply(
          new Change.SetTable(game.table().withMission(mission.withSeed(mission.seed() + 1))));
    }
    consult(AgendaGroup.TURN_END, side);
  }

  private void consult(AgendaGroup group, Side side) {
    try {
      game.consult(group, side, null);
    } catch (Refusal refusal) {
      // A broken rule must not keep the turn from ending.
      game.events.add(new GameEvent.RuleFailed(refusal));
    }
  }

  /**
   * The player's figures and the absent are fresh again, and successes that were never spent are
   * gone.
   */
  private void newTurn(int ended) {
    if (ended > 0) {
      new Expiry(game).turn();
      if (game.planner.about(game.table()).hasRules(AgendaGroup.BETWEEN_TURNS, Side.AUTOMA)
          && !over()) {
        consult(AgendaGroup.BETWEEN_TURNS, Side.AUTOMA);
      }
    }
    for (Figure figure : game.table().figures().toList()) {
      if (!figure.inPlay() || !game.engine.runs(game.table().sideOf(figure.name()))) {
        Stream.of(State.ACTIVATED, State.FOCUSED)
            .filter(figure::has)
            .forEach(mark -> game.apply(Change.mark(figure.name(), mark, false)));
      }
      if (figure.find(Figure.ACTIONS) != null
          && game.table().sideOf(figure.name()) != Side.NEUTRAL) {
        game.apply(new Change.SetField<>(figure.name(), Figure.ACTIONS, null));
      }
    }
    Side.GANGS.stream()
        .filter(game.engine::runs)
        .forEach(side -> consult(AgendaGroup.NEW_TURN, side));
  }
}
