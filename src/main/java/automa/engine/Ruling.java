package automa.engine;

import automa.facts.Order;
import automa.model.DieRoll;
import automa.space.Claim;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The rules' answer on a table that may not be known exactly.
 *
 * @param answer right for certain only when there are no doubts
 * @param doubts open claims on which the answer hangs
 * @param fired the rules that had a hand in the answer
 * @param asides the orders whose changes come with the answer, apart from a step's own
 * @param rolls the dice that rules looked at
 */
public record Ruling<T>(
    T answer, List<Claim> doubts, Set<String> fired, List<Order.Draft> asides, Set<DieRoll> rolls) {
  static <T> Ruling<T> of(T answer, List<Claim> doubts) {
    return new Ruling<>(answer, doubts, Set.of(), List.of(), Set.of());
  }

  /** What some orders do to the game, for comparing. */
  public static List<Object> changes(List<Order.Draft> orders) {
    return orders.stream()
        .filter(order -> order.chi() != 0 || !order.changes().isEmpty())
        .<Object>map(order -> List.of(order.chi(), order.changes()))
        .toList();
  }

  public boolean settled() {
    return doubts.isEmpty();
  }

  public <U> Ruling<U> map(Function<T, U> part) {
    return new Ruling<>(part.apply(answer), doubts, fired, asides, rolls);
  }
}
