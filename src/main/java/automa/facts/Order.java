package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Length;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
      List<String> alsoAt,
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
            List.of(),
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

  public Order giving(AnyPiece piece, String state) {
    return changing(view.change(piece, state, true));
  }

  public Order clearing(AnyPiece piece, String state) {
    if (view.matching().hasStandIns()) {
      // Whatever the player has said of a stand-in, it no longer has this.
      changing(Change.SetAnswer.without(piece.id(), state));
    }
    return changing(view.change(piece, state, false));
  }

  /** The actor remembers this; in a group with no actor, the gang does. */
  public Order remembering(String key, Object value) {
    return changing(
        new Change.Remember(
            view.rememberingGang(),
            view.acting() == null ? "" : view.actor().name(),
            key,
            requireNonNull(value)));
  }

  /** An absent piece comes into play at the free spot nearest to another. */
  public Order entering(AnyPiece piece, AnyPiece place) {
    return changing(new Change.Enter(piece.id(), place.id(), null));
  }

  public Order entering(AnyPiece piece, Point place) {
    return changing(new Change.Enter(piece.id(), "", view.checked(place)));
  }

  /** The "wound" group says whether that is enough to put it out. */
  public Order wounding(AnyPiece character, int wounds) {
    return changing(new Change.Wound(character.id(), Math.max(0, wounds), true));
  }

  public Order healing(AnyPiece character, int wounds) {
    return changing(new Change.Wound(character.id(), -Math.max(0, wounds), false));
  }

  /** It lets go of what it carries. */
  public Order releasing(AnyPiece character) {
    return changing(new Change.Release(character.id()));
  }

  /** It loses what it is holding, and its gun until the state "disarmed" is cleared. */
  public Order disarming(Fighter character) {
    return changing(new Change.Disarm(character.id()));
  }

  /** It goes straight away from the actor, by this length or as far as there is room. */
  public Order pushing(Fighter character, Object length) {
    return changing(new Change.Push(character.id(), view.actor().name(), Length.from(length)));
  }

  /** The deck's top card is discarded. */
  public Order drawing(String deck) {
    return changing(new Change.Draw(deck, view.cards(deck)));
  }

  /** An attack is on each of these characters too, with a fight of its own. */
  public Order alsoAt(List<?> characters) {
    if (!Verbs.isAttack(draft.verb())) {
      throw new IllegalArgumentException("only an attack can have more targets");
    }
    Set<String> names = new TreeSet<>(Names.ORDER);
    names.addAll(draft.alsoAt());
    characters.forEach(each -> names.add(((Fighter) each).id()));
    names.removeAll(List.of(view.actor().name(), Facts.plain(draft.target()).toString()));
    return now(draft.withAlsoAt(List.copyOf(names)));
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
    if (change instanceof Change.Carry
        || change instanceof Change.Release
        || change instanceof Change.Enter) {
      // Stand-ins cannot keep track of which piece is where.
      view.matching().lacks(StandInFacts.Lack.THE_GAME);
    }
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
