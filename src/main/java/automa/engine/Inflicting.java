package automa.engine;

import automa.facts.AgendaGroup;
import automa.facts.FightWon;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.Suffering;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Length;
import automa.model.Phrase;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a fight's loser suffers: the effect that is taken, any lessening of it, and its changes. */
record Inflicting(Transition game, Fight fight, String loser) {
  /** A told result is taken to have been won by the least of these that pays for it. */
  private static final List<Integer> MARGINS = List.of(1, 2, 3, 4, 5, 6, 9, 12, 100);

  private String winner() {
    return loser.equals(fight.character()) ? fight.opponent() : fight.character();
  }

  FightWon won(int total, int loserTotal, int die, int loserDie) {
    return new FightWon(
        loser,
        fight.isShot() ? Verbs.SHOOT : Verbs.MELEE,
        !loser.equals(fight.attacker()),
        fight.isFree(),
        total - loserTotal,
        total,
        loserTotal,
        die,
        loserDie);
  }

  /** Gives the effect that was suffered, or null for none. */
  @Nullable String rolled(FightWon won) {
    Side side = game.table().sideOf(winner());
    Ruling<List<String>> wanted = game.planner.preference(game.table(), winner(), loser);
    Ruling<List<Order.Draft>> allowed =
        game.planner.offers(game.table(), AgendaGroup.RESULT, winner(), won);
    String effect =
        wanted.answer().stream().filter(names(allowed.answer())::contains).findFirst().orElse(null);
    if (effect != null) {
      // What the automa's rules chain to a win is not for the player's figures.
      if (game.engine.runs(side)) {
        game.take(wanted, side);
      }
      effect = lessened(effect, allowed.answer());
      inflict(effect, allowed.answer(), side, false);
    }
    game.take(allowed, side);
    return effect;
  }

  /**
   * The dice are not known, so the effect does what it would on the first that allow it. With an
   * unknown attacker, any of the player's figures stands in.
   */
  void told(String effect) {
    List<String> winners =
        winner().isEmpty()
            ? game.table().player().inPlay().stream().limit(1).map(Figure::name).toList()
            : List.of(winner());
    List<Order.Draft> allowed = List.of();
    for (int roll = 0;
        roll < 36 * MARGINS.size() && !winners.isEmpty() && !names(allowed).contains(effect);
        roll++) {
      // Few rules look at the dice, so every margin is tried before any other dice are.
      int dice = roll / MARGINS.size();
      int loserDie = 1 + dice / 6;
      FightWon won =
          won(loserDie + MARGINS.get(roll % MARGINS.size()), loserDie, 1 + dice % 6, loserDie);
      allowed = game.planner.offers(game.table(), AgendaGroup.RESULT, winners.get(0), won).answer();
    }
    inflict(lessened(effect, allowed), allowed, game.table().sideOf(winner()), true);
  }

  private String lessened(String effect, List<Order.Draft> allowed) {
    if (!game.decidesFor(loser)) {
      return effect;
    }
    Side side = game.table().sideOf(loser);
    List<String> names = names(allowed);
    for (Order.Draft order :
        game.take(
            game.planner.offers(
                game.table(), AgendaGroup.SUFFER, loser, new Suffering(effect, names)),
            side)) {
      String lesser = Planner.effect(order);
      if (names.contains(lesser)
          && !lesser.equals(effect)
          && (long) game.table().gang(side).chi() + order.chi() >= 0) {
        game.note(
            "fight.lessened",
            loser,
            Phrase.of("effect." + lesser),
            Phrase.of("effect." + effect),
            Objects.requireNonNullElse(order.reason(), Phrase.NONE));
        game.carryOut(order, side, game.table());
        return lesser;
      }
    }
    return effect;
  }

  private void inflict(String effect, List<Order.Draft> allowed, Side side, boolean told) {
    Table seen = game.table();
    game.events.add(new GameEvent.Inflicted(winner(), loser, effect));
    List<Order.Draft> orders =
        allowed.stream().filter(order -> Planner.effect(order).equals(effect)).toList();
    List<Change> chained = orders.stream().flatMap(order -> order.changes().stream()).toList();
    boolean asUsual =
        chained.isEmpty()
            || orders.stream().anyMatch(order -> order.verb().equals(Orders.ALLOW_AS_USUAL));
    Length push = orders.isEmpty() ? null : orders.get(0).course().most();
    Optional<Change> usual =
        Effect.named(effect)
            .filter(any -> asUsual)
            .map(
                shipped ->
                    shipped == Effect.PUSHED && push != null
                        ? new Change.Push(loser, winner(), push)
                        : shipped.on(loser))
            .or(
                () ->
                    orders.isEmpty()
                        ? game.planner.ruleSet().change(seen, seen.piece(loser), effect, true)
                        : Optional.empty());
    usual
        .filter(
            change ->
                chained.stream()
                    .noneMatch(
                        other -> other instanceof Change.Wound && change instanceof Change.Wound))
        .ifPresent(
            change -> apply(change, effect, new ChangeCheck(game.planner, side, "", seen), told));
    for (Order.Draft order : orders) {
      if (told && order.verb().equals(Orders.ALLOW_AS_USUAL)) {
        continue;
      }
      game.carryOut(order.withChanges(List.of()), side, seen);
      order
          .changes()
          .forEach(
              change ->
                  apply(
                      change,
                      effect,
                      new ChangeCheck(game.planner, side, order.rule(), seen),
                      told));
    }
  }

  /** Whoever tells a result has made the push, and has said whether a wound was the last. */
  private void apply(Change wanted, String effect, ChangeCheck check, boolean told) {
    Change change =
        !told
            ? wanted
            : wanted instanceof Change.Push
                ? new Change.Move(wanted.piece(), null)
                : wanted instanceof Change.Wound wound
                    ? new Change.Wound(wound.piece(), wound.by(), false)
                    : wanted;
    for (Change part : check.all(List.of(change), game.table())) {
      // The result's own name says this much.
      boolean said =
          part.piece().equals(loser)
              && !(part instanceof Change.Push || part instanceof Change.Move)
              && (part instanceof Change.SetState state
                  ? State.word(state.state()).equals(effect)
                  : Effect.named(effect).isPresent());
      if (said) {
        game.apply(part);
      } else {
        game.announce(part);
      }
    }
  }

  /** A manifest can drop an effect that a rule still allows. */
  private List<String> names(List<Order.Draft> allowed) {
    List<String> declared = game.planner.ruleSet().effects(game.table().packs());
    return allowed.stream().map(Planner::effect).distinct().filter(declared::contains).toList();
  }
}
