package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Length;
import automa.model.Phrase;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An order that a rule has given. Each method adds a detail and returns the same order. */
public final class Order {
  private final FactContext view;
  private Draft draft;

  private int paid;
  private int gained;

  /**
   * The finished order, for the planner.
   *
   * @param among the friends that it may call to act, if it calls any
   * @param number how many friends, dice or actions, or which die
   * @param chi the change to the gang's chi
   * @param changes what it does beyond its verb and its price
   */
  @RecordBuilder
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
      Match match)
      implements OrderDraftBuilder.With {
    public String rule() {
      return match.rule();
    }
  }

  Order(FactContext view, String verb, @Nullable Named target) {
    this.view = view;
    draft =
        new Draft(
            verb,
            target,
            null,
            0,
            0,
            0,
            false,
            verb,
            null,
            Course.NONE,
            List.of(),
            view.matching().match());
  }

  /** The reason: a key in messages/, or plain words, and the values for its {0}, {1}... */
  public Order because(String message, Object... values) {
    return now(draft.withReason(Facts.phrase(message, values)));
  }

  /** How many actions it spends. */
  public Order spending(int actionCount) {
    return now(draft.withActions(actionCount));
  }

  /** How much chi it costs. */
  public Order paying(int chi) {
    paid = chi;
    return usually(gained - paid);
  }

  /** How much chi it brings. */
  public Order gaining(int chi) {
    gained = chi;
    return usually(gained - paid);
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
    return now(draft.withAmong(friends.stream().map(Friend.class::cast).toList())).counting(count);
  }

  /** Nothing follows it in this activation. */
  public Order endingTheList() {
    return now(draft.withEndsList(true));
  }

  /** A move may go this far instead of one move. */
  public Order upTo(Object length) {
    return on(draft.course().withMost(Length.from(length)));
  }

  /** The actor ends facing this way, in degrees clockwise from +y. */
  public Order facing(double degrees) {
    if (!Double.isFinite(degrees)) {
      throw new IllegalArgumentException(degrees + " is not a direction");
    }
    return on(draft.course().withFacing((degrees % 360 + 360) % 360));
  }

  /** Its words are the message step.KEY instead of those of its verb. */
  public Order worded(String key) {
    return now(draft.withWording(key));
  }

  Order changing(Change change) {
    return now(
        draft.withChanges(Stream.concat(draft.changes().stream(), Stream.of(change)).toList()));
  }

  /** The verb's own change to the chi, which stands unless the rule names one. */
  Order usually(int chi) {
    return now(draft.withChi(chi));
  }

  Order on(Course way) {
    return now(draft.withCourse(way));
  }

  Order counting(int count) {
    return now(draft.withNumber(count));
  }

  public Draft draft() {
    return draft;
  }

  private Order now(Draft changed) {
    draft = changed;
    return this;
  }
}
