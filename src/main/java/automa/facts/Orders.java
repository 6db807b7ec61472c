package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Effect;
import automa.model.FarSide;
import automa.model.Mark;
import automa.model.Point;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that a rule may do. Every rule has it as {@code orders}. */
public final class Orders {

  public static final String ROLL = "roll";
  public static final String ADD_DICE = "add-dice";
  public static final String SUCCESS = "success";
  public static final String TURNOVER = "turnover";
  public static final String REMIND = "remind";

  public static final String INFLICT = "inflict";

  private final Consumer<Order> orders;
  private final Consumer<Preference> preferences;
  private final Consumer<Change> changes;
  private final FactContext view;

  Orders(
      FactContext view,
      Consumer<Order> orders,
      Consumer<Preference> preferences,
      Consumer<Change> changes) {
    this.view = view;
    this.changes = changes;
    this.orders = orders;
    this.preferences = preferences;
  }

  public Order standUp() {
    return give(Verbs.STAND_UP, null).spending(1);
  }

  public Order focusChi() {
    return give(Verbs.FOCUS_CHI, null).spending(1).gaining(1);
  }

  /** One more die next turn. */
  public Order focusDice() {
    return give(Verbs.FOCUS_DICE, null).spending(1);
  }

  /** One move toward the goal, stopping in contact with it. */
  public Order move(Placed goal) {
    return give(Verbs.MOVE, goal).on(side(goal)).spending(1);
  }

  /** One move by the shortest route to as near a point as it can get. */
  public Order moveToward(Point aim) {
    return give(Verbs.MOVE, null)
        .on(new Course(checked(aim), List.of(), null, null, null))
        .spending(1);
  }

  /** One move, straight from each of these points to the next. */
  public Order moveThrough(List<?> places) {
    return give(Verbs.MOVE, null)
        .on(
            new Course(
                null,
                places.stream().map(place -> checked((Point) place)).toList(),
                null,
                null,
                null))
        .spending(1);
  }

  /** One move directly away from it. */
  public Order moveAwayFrom(Placed threat) {
    return give(Verbs.MOVE_AWAY, threat).spending(1);
  }

  /** A jump into contact with the goal. The rule checks the reach and names the price. */
  public Order chiJump(Placed goal) {
    return give(Verbs.CHI_JUMP, goal).on(side(goal)).spending(1);
  }

  public Order use(LocationFeature feature) {
    return give(Verbs.USE, feature);
  }

  public Order shoot(Opponent target) {
    return give(Verbs.SHOOT, target).spending(1).endingTheList();
  }

  /** A shot with what the actor is holding, which is then gone. */
  public Order throwAt(Opponent target) {
    return shoot(target)
        .worded("throw")
        .changing(new Change.SetMark(view.actor().name(), Mark.HOLDING, false));
  }

  public Order melee(Opponent target) {
    return give(Verbs.MELEE, target).spending(1).endingTheList();
  }

  public Order trait(ChiTrait trait) {
    return give(Verbs.TRAIT, trait).paying(trait.chi());
  }

  /** Rallies this many of these friends; the "rally" group says which come first. */
  public Order rally(List<?> friends, int count) {
    return give(Verbs.RALLY, null)
        .among(friends.stream().map(Friend.class::cast).toList())
        .counting(count);
  }

  /** The wait step: the list ends here. */
  public Order waitHere() {
    return give(Verbs.WAIT, null).endingTheList();
  }

  /** A wait that spends one action, after which the list goes on. */
  public Order pause() {
    return give(Verbs.WAIT, null).spending(1);
  }

  public void remember(Fighter character, String key, Object value) {
    changes.accept(new Change.Remember(view.side(), character.name(), key, requireNonNull(value)));
  }

  public void remember(AutomaGang gang, String key, Object value) {
    changes.accept(new Change.Remember(view.side(), "", key, requireNonNull(value)));
  }

  /** Asks the player for the distances to the opponents. */
  public Order measure() {
    return give(Verbs.MEASURE, null).endingTheList();
  }

  /** A verb of your own, for one action. Its words are the message step.VERB. */
  public Order step(String verb) {
    return give(verb, null).spending(1);
  }

  /** A verb of your own with a target, which is the {0} of its message. */
  public Order step(String verb, Named target) {
    return give(verb, target).spending(1);
  }

  /** Sets the number of dice. The rule of highest salience that does so counts. */
  public Order roll(int dice) {
    return give(ROLL, null).counting(dice);
  }

  public Order addDice(int dice) {
    return give(ADD_DICE, null).counting(dice);
  }

  public Order success(Die die) {
    return give(SUCCESS, null).counting(die.position());
  }

  /** The automa's turn ends after this activation. */
  public Order turnover() {
    return give(TURNOVER, null);
  }

  /** What the winner of a fight wants, best first. */
  public void inflict(Effect... effects) {
    for (Effect effect : effects) {
      give(INFLICT, null).worded(effect.name());
    }
  }

  /** Tells the player something. */
  public Order remind(String message, Object... values) {
    return give(REMIND, null).because(message, values);
  }

  /** This candidate comes before those that the rule does not match. */
  public Preference prefer(Named candidate) {
    return rank(candidate, true, true);
  }

  /** The candidate with the least number, rank, name or distance comes first. */
  public Preference preferLeast(Named candidate, Object key) {
    return rank(candidate, key, false);
  }

  public Preference preferMost(Named candidate, Object key) {
    return rank(candidate, key, true);
  }

  private Preference rank(Named candidate, Object key, boolean most) {
    if (!(key instanceof Distance || key instanceof Comparable)) {
      throw new IllegalArgumentException("cannot put candidates in order by " + key);
    }
    Preference preference = new Preference(requireNonNull(candidate), key, most);
    preferences.accept(preference);
    return preference;
  }

  private Order give(String verb, @Nullable Named target) {
    Order order = new Order(view, requireNonNull(verb), target);
    orders.accept(order);
    return order;
  }

  private static Course side(Placed goal) {
    return goal.piece instanceof FarSide farSide
        ? new Course(null, List.of(), null, null, farSide.threat())
        : Course.NONE;
  }

  private static Point checked(Point point) {
    if (!point.withinLimits()) {
      throw new IllegalArgumentException(point + " is too far out");
    }
    return point;
  }
}
