package automa.engine;

import automa.knowledge.Claim;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rules' answer on a table that may not be known exactly.
 *
 * @param answer right for certain only when there are no doubts
 * @param doubts open claims on which the answer hangs
 * @param fired the rules that had a hand in the answer
 */
public record Ruling<T>(T answer, List<Claim> doubts, Set<String> fired) {
  public boolean settled() {
    return doubts.isEmpty();
  }

  /** The answer, once its rules have been added to a count. */
  public T counted(Map<String, Integer> counts) {
    fired.forEach(rule -> counts.merge(rule, 1, Integer::sum));
    return answer;
  }
}
