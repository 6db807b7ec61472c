package automa.facts;

import automa.words.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order that a rule has given. Each method adds a detail and returns the same order. */
public final class Order {
  private final String verb;
  private final @Nullable Named target;
  private List<Friend> among = List.of();
  private int number;
  private int actions;
  private int chi;
  private boolean endsList;
  private String wording;
  private @Nullable Phrase reason;

  /**
   * The finished order, for the planner.
   *
   * @param among the extras that a rally may choose from
   * @param number how many extras or dice, or which die
   * @param chi the change to the gang's chi
   */
  public record Draft(
      String verb,
      @Nullable Named target,
      List<Friend> among,
      int number,
      int actions,
      int chi,
      boolean endsList,
      String wording,
      @Nullable Phrase reason) {}

  Order(String verb, @Nullable Named target) {
    this.verb = verb;
    this.target = target;
    this.wording = verb;
  }

  /** The reason: a key in messages/, or plain words, and the values for its {0}, {1}... */
  public Order because(String message, Object... values) {
    reason = Facts.phrase(message, values);
    return this;
  }

  /** How many actions it spends. */
  public Order spending(int actionCount) {
    actions = actionCount;
    return this;
  }

  /** How much chi it costs. */
  public Order paying(int chiCost) {
    chi = -chiCost;
    return this;
  }

  /** How much chi it brings. */
  public Order gaining(int chiGain) {
    chi = chiGain;
    return this;
  }

  /** Nothing follows it in this activation. */
  public Order endingTheList() {
    endsList = true;
    return this;
  }

  Order worded(String key) {
    wording = key;
    return this;
  }

  Order counting(int count) {
    number = count;
    return this;
  }

  Order among(List<Friend> extras) {
    among = extras;
    return this;
  }

  public Draft draft() {
    return new Draft(verb, target, among, number, actions, chi, endsList, wording, reason);
  }
}
