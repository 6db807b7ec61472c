package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Length;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order that a rule has given. Each method adds a detail and returns the same order. */
public final class Order {
  private final FactContext view;
  private final String verb;
  private final @Nullable Named target;
  private List<Friend> among = List.of();
  private int number;
  private int actions;
  private int chi;
  private boolean endsList;
  private String wording;
  private Course course = Course.NONE;
  private final List<Change> changes = new ArrayList<>();
  private @Nullable Phrase reason;

  /**
   * The finished order, for the planner.
   *
   * @param among the extras that a rally may choose from
   * @param number how many extras or dice, or which die
   * @param chi the change to the gang's chi
   * @param changes what it does beyond its verb and its price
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
      @Nullable Phrase reason,
      Course course,
      List<Change> changes) {}

  Order(FactContext view, String verb, @Nullable Named target) {
    this.view = view;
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

  /** A move may go this far instead of one move. */
  public Order upTo(Length length) {
    course = course.upTo(length);
    return this;
  }

  /** The actor ends facing this way, in degrees clockwise from +y. */
  public Order facing(double degrees) {
    course = course.facing(degrees);
    return this;
  }

  /** The actor remembers this once the step is taken. */
  public Order remembering(String key, Object value) {
    return changing(
        new Change.Remember(view.side(), view.actor().name(), key, requireNonNull(value)));
  }

  Order changing(Change change) {
    changes.add(change);
    return this;
  }

  Order on(Course way) {
    course = way;
    return this;
  }

  /** Its words are the message step.KEY instead of those of its verb. */
  public Order worded(String key) {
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
    return new Draft(
        verb, target, among, number, actions, chi, endsList, wording, reason, course, changes);
  }
}
