package automa.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.FightSide;
import automa.facts.Fighter;
import automa.facts.Order;
import automa.facts.TraitInUse;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Phrase;
import automa.model.Side;
import automa.model.Timing;
import automa.model.Trait;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks the rules for a fight's modifiers. It never puts a question to the player. */
record Modifiers(TableContext shared, Fight fight) {
  /** As many actions, and as much chi, as a player is likely to put into one attack. */
  private static final int PLENTY = 3;

  /** With whatever is unknown left out. */
  Ruling<FightTotals> known(List<String> switches, boolean opponentUnknown) {
    Evaluation least = evaluation(false);
    List<Modifier> without = ask(least, opponentUnknown ? guess(false) : fight.theirs());
    List<Modifier> with =
        least.leaned() || opponentUnknown
            ? ask(evaluation(true), opponentUnknown ? guess(true) : fight.theirs())
            : without;
    Figure attacker = shared.table.figure(fight.attacker());
    Figure defender = shared.table.figure(fight.defender());
    return least.ruling(FightTotals.of(attacker, defender, without, with, switches), List.of());
  }

  private Evaluation evaluation(boolean lean) {
    Side side = shared.table.sideOf(fight.attacker());
    return new Evaluation(
        shared, side, new Supposition(shared.known, lean), shared.planner.canAsk());
  }

  /** The least, or the most, that the player's figure may have put into it. */
  private Fight.Effort guess(boolean most) {
    Set<Timing> fitting =
        fight.attacking()
            ? EnumSet.of(Timing.DEFEND)
            : EnumSet.of(Timing.ACTIVATION, fight.isShot() ? Timing.SHOOT : Timing.MELEE);
    int actions = !fight.isPlayersAttack() ? 0 : most ? PLENTY : 1;
    Stream<Trait> traits = shared.table.figure(fight.opponent()).traits().stream();
    Stream<Trait> used = traits.filter(trait -> most && fitting.contains(trait.when()));
    return new Fight.Effort(actions, most ? PLENTY : 0, used.map(Trait::name).toList());
  }

  private List<Modifier> ask(Evaluation rules, Fight.Effort theirs) {
    Function<Facts, List<?>> sides =
        facts ->
            Stream.concat(
                    side(facts, fight.character(), fight.opponent(), fight.own()),
                    side(facts, fight.opponent(), fight.character(), theirs))
                .toList();
    List<Modifier> modifiers = new ArrayList<>();
    for (Order.Draft order :
        rules.fire(AgendaGroup.MODIFIER, Activation.of(fight.attacker()), sides)) {
      String on = requireNonNull(order.target()).name();
      int by = Math.max(-Limits.NUMBER, Math.min(Limits.NUMBER, order.number()));
      Phrase reason = requireNonNullElse(order.reason(), Phrase.just(order.rule()));
      if (by != 0 && List.of(fight.character(), fight.opponent()).contains(on)) {
        modifiers.add(new Modifier(on, by, order.rule(), reason));
      }
    }
    return modifiers;
  }

  private Stream<Object> side(Facts facts, String name, String foe, Fight.Effort effort) {
    Fighter own = facts.fighter(name);
    Fighter other = facts.fighter(foe);
    String verb = fight.isShot() ? Verbs.SHOOT : Verbs.MELEE;
    boolean attacks = name.equals(fight.attacker());
    FightSide side =
        new FightSide(own, other, verb, attacks, fight.isFree(), effort.actions(), effort.chi());
    return Stream.concat(
        Stream.of(side),
        shared.table.figure(name).traits().stream()
            .filter(trait -> trait.when() == null || effort.traits().contains(trait.name()))
            .map(trait -> new TraitInUse(own, trait.name(), trait.get(Trait.COMBAT))));
  }
}
