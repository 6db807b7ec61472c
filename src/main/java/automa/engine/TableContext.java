package automa.engine;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.RuleOutput;
import automa.facts.Rules;
import automa.model.Figure;
import automa.model.Odds;
import automa.model.Pack;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Table;
import automa.space.Beliefs;
import automa.space.Knowledge;
import automa.space.Supposition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every pass through the rules on one table shares. */
final class TableContext {
  final Planner planner;
  final Table table;
  final Scale scale;
  final Knowledge knowledge;
  final Ruler ruler;
  final Beliefs known;

  /** For each extra looked at so far, whether only the player can say if it could attack. */
  final Map<String, Boolean> byEye = new HashMap<>();

  /** The rules that have had a hand in measuring. */
  final Set<String> measuredBy = new HashSet<>();

  final Rules rulebook;
  private final @Nullable PlayersRules playersRules;
  private final Set<String> packs;
  private final boolean variantsOnly;
  private final Map<Fight, Odds> odds = new HashMap<>();
  private @Nullable Table playersView;

  TableContext(Planner planner, Table table) {
    this.planner = planner;
    this.table = table;
    rulebook = planner.rulebook();
    playersRules = planner.playersRules();
    scale = planner.scale(table);
    knowledge = Knowledge.of(table, scale, this::slowing);
    ruler = knowledge.ruler();
    known = knowledge.beliefs();
    packs = table.packs();
    variantsOnly = packs.size() == table.mission().packs().size();
  }

  /** The rules that decide for a side. */
  Rules rulebook(Side side) {
    return side == Side.PLAYER && playersRules != null ? playersRules.rulebook() : rulebook;
  }

  /** A mind of the player's side has its variants' declarations, and none of the objectives. */
  Table table(Side side) {
    if (side != Side.PLAYER || playersRules == null) {
      return table;
    }
    if (playersView == null) {
      List<String> variants =
          Stream.concat(table.mission().variants().stream(), playersRules.variants().stream())
              .toList();
      playersView =
          table.withMission(table.mission().withObjectives(List.of()).withVariants(variants));
    }
    return playersView;
  }

  boolean hasRules(AgendaGroup group, Side side) {
    return (side == Side.PLAYER && playersRules != null && group.belongsToOneSide())
        ? playersRules.rulebook().hasRules(group, packs(playersRules).on())
        : rulebook.hasRules(group, packs);
  }

  /** Puts a question to the game's rules, or to the mind of the side that it belongs to. */
  RuleOutput put(
      AgendaGroup group, Side side, Facts facts, List<?> more, Predicate<Order.Draft> allowed) {
    PlayersRules mind = side == Side.PLAYER ? playersRules : null;
    if (mind != null && group.belongsToOneSide()) {
      return mind.rulebook().put(group, packs(mind), facts, more, allowed);
    }
    if (mind == null || group != AgendaGroup.ROLL) {
      return rulebook.put(group, packs(facts), facts, more, allowed);
    }
    // A turnover is the game's, but paying to cancel it is one side's choice.
    Predicate<Order.Draft> cancels = order -> order.verb().equals(Orders.CANCEL_TURNOVER);
    RuleOutput game = rulebook.put(group, packs(facts), facts, more, cancels.negate());
    return game.orders().stream().noneMatch(order -> order.verb().equals(Orders.TURNOVER))
        ? game
        : game.and(mind.rulebook().put(group, packs(mind), facts, more, cancels).orders());
  }

  Rules.Packs packs(Facts facts) {
    return new Rules.Packs(packs, packsFor(table, facts.actor()));
  }

  /** Those that count for a character on one side's view of the table; with null, all. */
  @SuppressWarnings("ReferenceEquality") // Comparing whole tables would cost more than it saves.
  Set<String> packsFor(Table view, @Nullable Figure actor) {
    return view == table && (actor == null || variantsOnly) ? packs : view.packs(actor);
  }

  private Rules.Packs packs(PlayersRules mind) {
    Set<String> ids = mind.playsThePlot() ? table.mission().plot().packs() : new HashSet<>();
    mind.variants().forEach(variant -> ids.add(Pack.Kind.VARIANTS.id(variant)));
    return new Rules.Packs(ids, ids);
  }

  /** Those of an attack that a rule is considering. */
  Odds odds(Fight fight) {
    Odds found = odds.get(fight);
    if (found == null) {
      found = new Modifiers(this, fight).known(List.of(), false).answer().odds();
      odds.put(fight, found);
    }
    return found;
  }

  private int slowing(Figure figure) {
    Evaluation rules =
        new Evaluation(this, table.sideOf(figure.name()), new Supposition(known, false), false);
    List<Order.Draft> orders =
        rules.fire(AgendaGroup.ROUGH, Activation.of(figure.name()), List.of());
    orders.stream().limit(1).forEach(order -> measuredBy.add(order.rule()));
    return orders.isEmpty() ? 0 : orders.get(0).number();
  }
}
