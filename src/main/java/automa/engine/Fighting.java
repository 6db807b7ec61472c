package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.FightWon;
import automa.facts.Order;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Length;
import automa.model.Odds;
import automa.model.Point;
import automa.model.Side;
import automa.model.Span;
import automa.model.Table;
import java.util.List;
import java.util.Optional;

/** The end of a fight: its result as the player tells it, or as its dice decide it. */
record Fighting(Transition game) {
  Need.FightResult need(Fight fight) {
    Table table = game.table();
    if (fight.opponent().isEmpty()) {
      return new Need.FightResult(
          fight,
          List.of(),
          table.opponentsOf(fight.character()).stream().map(Figure::name).toList(),
          null);
    }
    return game.engine.attended()
        ? new Need.FightResult(
            fight,
            game.planner.preference(table, fight.character(), fight.opponent()).answer(),
            List.of(),
            fight.canBeRolled() ? totals(fight).answer() : null)
        : new Need.FightResult(fight, List.of(), List.of(), null);
  }

  /** One who has a gun, and is not known to be in contact, is taken to have fired it. */
  void name(String attacker) {
    Fight fight = awaited();
    Table table = game.table();
    Figure figure = table.figure(attacker);
    boolean shot =
        figure.range() != null
            && game.planner
                    .knowledge(table)
                    .ruler()
                    .touch(figure, table.figure(fight.character()))
                    .span()
                    .most()
                > 0;
    game.state = game.state.withFight(fight.against(attacker, shot ? Verbs.SHOOT : Verbs.MELEE));
  }

  /** It does just what it says, whatever the prices and wounds. */
  void tell(Input.FightResult result) {
    String character = end().character();
    if (result.effect() != null) {
      if (!result.loser().equals(character)) {
        game.take(
            game.planner.preference(game.table(), character, result.loser()),
            game.table().sideOf(character));
      }
      game.apply(result.effect().on(result.loser()));
    }
  }

  void roll(List<Integer> given) {
    Fight fight = awaited();
    FightTotals totals = game.take(totals(fight), game.table().sideOf(fight.attacker()));
    end();
    List<Integer> faces = given.isEmpty() ? game.roll(2) : given;
    Odds odds = totals.odds();
    int margin = faces.get(0) + odds.attack() - faces.get(1) - odds.defence();
    String winner = margin >= 0 ? fight.attacker() : fight.defender();
    String loser = margin >= 0 ? fight.defender() : fight.attacker();
    if (margin == 0) {
      game.events.add(new GameEvent.Fought(totals, faces, 0, null));
      return;
    }
    Side side = game.table().sideOf(winner);
    Ruling<List<Effect>> wanted = game.planner.preference(game.table(), winner, loser);
    Ruling<Optional<Order.Draft>> result =
        game.planner.result(
            game.table(),
            winner,
            new FightWon(
                loser,
                fight.isShot() ? Verbs.SHOOT : Verbs.MELEE,
                margin > 0,
                fight.isFree(),
                Math.abs(margin)),
            wanted.answer());
    game.events.add(
        new GameEvent.Fought(
            totals, faces, margin, result.answer().map(Planner::effect).orElse(null)));
    result
        .answer()
        .ifPresent(
            order -> {
              // What the automa's rules chain to a win is not for the player's figures.
              if (game.engine.runs(side)) {
                game.take(wanted, side);
              }
              inflict(order, winner, loser);
            });
    game.take(result, side);
  }

  private void inflict(Order.Draft order, String winner, String loser) {
    Effect effect = Planner.effect(order);
    Length most = order.course().most();
    if (effect != Effect.PUSHED || most == null) {
      game.apply(effect.on(loser));
      return;
    }
    Table table = game.table();
    double length = game.planner.scale(table).of(most);
    Change.Move push =
        game.planner.changes(table, table.sideOf(winner)).push(loser, winner, length);
    Point end = push.to();
    double gone = end == null ? length : end.distanceTo(requireNonNull(table.figure(loser).at()));
    game.note("fight.push", loser, Span.exactly(gone), winner);
    game.apply(push);
  }

  private Ruling<FightTotals> totals(Fight fight) {
    return game.planner.totals(
        game.table(),
        fight,
        game.state.switches(),
        !game.engine.runs(game.table().sideOf(fight.opponent())));
  }

  private Fight awaited() {
    return requireNonNull(game.state.fight());
  }

  private Fight end() {
    Fight fight = awaited();

    game.state = game.state.withFight(null);
    return fight;
  }
}
