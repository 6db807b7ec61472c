package automa.engine;

import automa.knowledge.Claim;
import java.util.List;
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
}
