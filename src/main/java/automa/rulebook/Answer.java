package automa.rulebook;

import automa.facts.Note;
import automa.facts.Order;
import automa.facts.Preference;
import java.util.List;
import java.util.Set;

/**
 * What the rules said on one matter, in the order that they fired.
 *
 * @param silent rules that fired and gave no order, such as those that insert a fact
 */
public record Answer(
    List<Said<Order.Draft>> orders,
    List<Said<Preference.Draft>> preferences,
    List<Said<Note>> notes,
    Set<String> silent) {

  /** Something that a rule said. */
  public record Said<T>(String rule, T what) {}

  public List<Said<Order.Draft>> orders(String verb) {
    return orders.stream().filter(said -> said.what().verb().equals(verb)).toList();
  }
}
