package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Attack;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Side;
import automa.model.Table;
import java.util.List;

/** The end of a fight: its result as the player tells it, or as its dice decide it. */
record Fighting(Transition game) {
  Need.FightResult need(Fight fight) {
    Table table = game.table();
    List<String> effects = game.planner.ruleSet().effects(table.packs());
    if (fight.opponent().isEmpty()) {
      return new Need.FightResult(fight, effects, List.of(), suspects(), null);
    }
    return game.engine.attended()
        ? new Need.FightResult(
            fight,
            effects,
            game.planner.preference(table, fight.character(), fight.opponent()).answer(),
            fight.isPlayersAttack() ? suspects() : List.of(),
            fight.canBeRolled() && game.engine.mode() == Engine.Mode.GAME
                ? totals(fight).answer()
                : null)
        : new Need.FightResult(fight, effects, List.of(), List.of(), null);
  }

  private List<String> suspects() {
    return game.table().player().inPlay().stream().map(Figure::name).toList();
  }

  /** Where the rules run the defender, its defence comes first. */
  void begin(Fight fight, boolean inADefence) {
    game.state = game.state.withFight(fight);
    if (fight.attacking() && !inADefence) {
      defend(Activation.start(fight.opponent(), Activation.Kind.DEFENCE, 0));
    }
  }

  void defend(Activation defence) {
    if (game.decidesFor(defence.character())) {
      game.state = game.state.during(List.of(defence));
    }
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
    game.state =
        game.state.withFight(
            fight.withOpponent(attacker).withVerb(shot ? Verbs.SHOOT : Verbs.MELEE));
  }

  /** It does what it says, whatever the prices and wounds. */
  void tell(Input.FightResult result) {
    Fight fight = end();
    String loser = result.loser();
    if (result.effect() != null) {
      if (!loser.equals(fight.character())) {
        game.take(
            game.planner.preference(game.table(), fight.character(), loser),
            game.table().sideOf(fight.character()));
      }
      new Inflicting(game, fight, loser).told(result.effect());
    }
    after(fight);
  }

  void roll(List<Integer> given) {
    Fight fight = awaited();
    FightTotals totals = game.take(totals(fight), game.table().sideOf(fight.attacker()));
    end();
    List<Integer> faces = given.isEmpty() ? game.roll(2) : given;
    int attack = faces.get(0) + totals.odds().attack();
    int defence = faces.get(1) + totals.odds().defence();
    int fought = game.events.size();
    String effect = null;
    if (attack != defence) {
      int won = attack > defence ? 0 : 1;
      Inflicting inflicting =
          new Inflicting(game, fight, won == 0 ? fight.defender() : fight.attacker());
      effect =
          inflicting.rolled(
              inflicting.won(
                  Math.max(attack, defence),
                  Math.min(attack, defence),
                  faces.get(won),
                  faces.get(1 - won)));
    }
    game.events.add(fought, new GameEvent.Fought(totals, faces, attack - defence, effect));
    after(fight);
  }

  private void after(Fight fight) {
    int actions = (fight.attacking() ? fight.own() : fight.theirs()).actions();
    game.consult(
        AgendaGroup.AFTER_FIGHT,
        Side.AUTOMA,
        null,
        new Attack(fight.isShot() ? Verbs.SHOOT : Verbs.MELEE, fight.defender(), actions));
    goOn(fight);
  }

  /** To the attack's next target, if it has one. */
  void goOn(Fight ended) {
    ended.next(game.table()).ifPresent(next -> begin(next, false));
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
