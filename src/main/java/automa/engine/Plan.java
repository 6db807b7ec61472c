package automa.engine;

import automa.model.Table;
import java.util.List;
import java.util.Map;

/**
 * The answer for a table.
 *
 * @param lists in activation order; rallied extras are inside their protagonist's
 * @param fired the rules that had a hand in it, and in how many of its decisions
 */
public record Plan(
    Table before,
    List<ActionList> lists,
    Table after,
    Map<String, Integer> fired,
    List<GameEvent.Fought> fights) {
  /** Every list, with rallied extras following their protagonist. */
  public List<ActionList> everyList() {
    return lists.stream().flatMap(ActionList::withRallied).toList();
  }
}
