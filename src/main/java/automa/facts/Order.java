package automa.facts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.model.Change;
import automa.model.Length;
import automa.model.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order that a rule has given. Each method adds a detail and returns the same order. */
public final class Order {
  private final FactContext view;
  private final String verb;
  private final @Nullable Named target;
  private final Match match;
  private final List<Change> changes = new ArrayList<>();
  private @Nullable List<Friend> among;
  private int number;
  private int actions;
  private int usualChi;
  private @Nullable Integer paid;
  private @Nullable Integer gained;
  private boolean endsList;
  private String wording;
  private Course course = Course.NONE;
  private @Nullable Phrase reason;

  /**
   * The finished order, for the planner.
   *
   * @param among the friends that it may call to act, if it calls any
   * @param number how many friends, dice or actions, or which die
   * @param chi the change to the gang's chi
   * @param changes what it does beyond its verb and its price
   */
  public record Draft(
      String verb,
      @Nullable Named target,
      @Nullable List<Friend> among,
      int number,
      int actions,
      int chi,
      boolean endsList,
      String wording,
      @Nullable Phrase reason,
      Course course,
      List<Change> changes,
      Match match) {}

  Order(FactContext view, String verb, @Nullable Named target) {
    this.view = view;
    this.verb = verb;
    this.target = target;
    this.wording = verb;
    match = view.matching().match();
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
  public Order paying(int chi) {
    paid = chi;
    return this;
  }

  /** How much chi it brings. */
  public Order gaining(int chi) {
    gained = chi;
    return this;
  }

  public Order giving(Fighter character, String state) {
    return changing(view.change(character, state, true));
  }

  public Order clearing(Fighter character, String state) {
    if (view.matching().hasStandIns()) {
      // Whatever the player has said of a stand-in, it no longer has this.
      changing(Change.SetAnswer.without(character.id(), state));
    }
    return changing(view.change(character, state, false));
  }

  /** The actor remembers this; in a group with no actor, the gang does. */
  public Order remembering(String key, Object value) {
    return changing(
        new Change.Remember(
            view.side(),
            view.acting() == null ? "" : view.actor().name(),
            key,
            requireNonNull(value)));
  }

  /** So many of these friends act at once. The "rally" group says which come first. */
  public Order calling(List<?> friends, int count) {
    among = friends.stream().map(Friend.class::cast).toList();
    return counting(count);
  }

  /** Nothing follows it in this activation. */
  public Order endingTheList() {
    endsList = true;
    return this;
  }

  /** A move may go this far instead of one move. */
  public Order upTo(Object length) {
    course = course.upTo(Length.from(length));
    return this;
  }

  /** The actor ends facing this way, in degrees clockwise from +y. */
  public Order facing(double degrees) {
    course = course.facing(degrees);
    return this;
  }

  /** Its words are the message step.KEY instead of those of its verb. */
  public Order worded(String key) {
    wording = key;
    return this;
  }

  Order changing(Change change) {
    changes.add(change);
    return this;
  }

  /** The verb's own change to the chi, which stands unless the rule names one. */
  Order usually(int chi) {
    usualChi = chi;
    return this;
  }

  Order on(Course way) {
    course = way;
    return this;
  }

  Order counting(int count) {
    number = count;
    return this;
  }

  public Draft draft() {
    int chi =
        paid == null && gained == null
            ? usualChi
            : requireNonNullElse(gained, 0) - requireNonNullElse(paid, 0);
    return new Draft(
        verb, target, among, number, actions, chi, endsList, wording, reason, course, changes,
        match);
  }
}
