package automa.engine;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.Roll;
import automa.model.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a roll came to.
 *
 * @param faces empty when only the count of successes is known
 * @param exposed the other side may react
 * @param reminders what the player must be told
 */
public record RollResult(
    List<Integer> faces,
    int successes,
    int failures,
    boolean turnover,
    boolean exposed,
    List<Phrase> reminders) {

  /** Hears the roll group's orders in turn. A turnover and its cancelling count only together. */
  static RollResult of(Evaluation rules, Activation activation, List<Integer> faces, Roll roll) {
    List<Order.Draft> orders = new ArrayList<>();
    boolean turnover = false;
    for (Order.Draft said : rules.fire(AgendaGroup.ROLL, activation, List.of(roll))) {
      boolean cancels = said.verb().equals(Orders.CANCEL_TURNOVER);
      if (turnover || !cancels) {
        orders.add(said);
      }
      turnover = !cancels && (turnover || said.verb().equals(Orders.TURNOVER));
    }
    rules.count(orders);
    boolean stands = turnover;
    List<Phrase> reminders =
        rules.asides.stream()
            .filter(said -> stands || !said.verb().equals(Orders.TURNOVER))
            .flatMap(said -> Stream.ofNullable(said.reason()))
            .toList();
    boolean exposed = orders.stream().anyMatch(said -> said.verb().equals(Orders.ALLOW_REACTION));
    return new RollResult(faces, roll.successes(), roll.failures(), turnover, exposed, reminders);
  }

  /** Rolling fewer dice than allowed is legal, but is also what a slip looks like. */
  RollResult outOf(int dice) {
    if (faces.size() == dice) {
      return this;
    }
    List<Phrase> all = new ArrayList<>(reminders);
    all.add(0, Phrase.of("game.fewer-dice", faces.size(), dice));
    return new RollResult(faces, successes, failures, turnover, exposed, all);
  }
}
