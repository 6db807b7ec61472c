package automa.facts;

import automa.model.Names;
import automa.model.Phrase;
import org.jspecify.annotations.Nullable;

/** One rule's say in a choice. Rules of higher salience count first. */
public final class Preference {
  private final Named candidate;
  private final Object key;
  private final boolean most;
  private @Nullable String tieBreak;
  private @Nullable Phrase reason;

  /**
   * The finished preference, for the planner.
   *
   * @param key a Distance or a Comparable
   * @param most the greatest key is best
   */
  public record Draft(
      Named candidate,
      Object key,
      boolean most,
      @Nullable String tieBreak,
      @Nullable Phrase reason) {
    /** Least for the candidate that is likeliest to win. */
    public double promise() {
      if (key instanceof Distance distance) {
        return most ? -distance.span().least() : distance.promise();
      }
      return 0;
    }
  }

  Preference(Named candidate, Object key, boolean most) {
    this.candidate = candidate;
    this.key = key instanceof String name ? Names.sortKey(name) : key;
    this.most = most;
  }

  /** The choice was a tie before this rule: the message says so, with the losers as its {0}. */
  public Preference breakingTie(String message) {
    tieBreak = message;
    return this;
  }

  /** If this rule rules a target out, the step has this reason instead of its own. */
  public Preference because(String message, Object... values) {
    reason = Facts.phrase(message, values);
    return this;
  }

  public Draft draft() {
    return new Draft(candidate, key, most, tieBreak, reason);
  }
}
