package automa.facts;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the rules of one group said, in the order that they fired.
 *
 * @param asides changes and reminders on their own, which answer no question
 * @param silent rules that fired and gave no order, such as those that insert a fact
 */
public record RuleOutput(
    List<Order.Draft> orders,
    List<FromRule<Preference.Draft>> preferences,
    List<Order.Draft> asides,
    Set<String> silent) {
  /** Something that a rule said. */
  public record FromRule<T>(String rule, T what) {}

  public RuleOutput and(List<Order.Draft> more) {
    return new RuleOutput(
        Stream.concat(orders.stream(), more.stream()).toList(), preferences, asides, silent);
  }
}
