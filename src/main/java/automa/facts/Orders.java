package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Effect;
import automa.model.FarSide;
import automa.model.Gang;
import automa.model.Point;
import automa.model.Side;
import automa.model.State;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a rule may do. Every rule has it as {@code orders}. */
public final class Orders {

  public static final String ROLL = "roll";
  public static final String ADD_DICE = "add-dice";
  public static final String SUCCESS = "success";
  public static final String TURNOVER = "turnover";
  public static final String REMIND = "remind";

  public static final String INFLICT = "inflict";
  public static final String ALLOW_AS_USUAL = "allow-as-usual";

  public static final String CANCEL_TURNOVER = "cancel-turnover";
  public static final String ALLOW_REACTION = "allow-reaction";
  public static final String ACT = "act";
  public static final String TEST_MORALE = "test-morale";
  public static final String WIN = "win";
  public static final String LOSE = "lose";

  private final FactContext view;
  private final Listener listener;

  /** The kinds of order, each with the methods that give one. A group takes only some kinds. */
  public enum Kind {
    STEP(
        "standUp focusChi focusDice move moveToward moveThrough moveAwayFrom chiJump use shoot throwAt melee leaveMelee freeAttackBy pickUp drop leaveTable takeInstead trait rally waitHere pause measure step"),
    PREFERENCE("prefer preferLeast preferMost"),
    DICE("roll addDice"),
    SUCCESS("success"),
    FAILURE("turnover cancelTurnover allowReaction"),
    EFFECT("inflict"),
    MODIFIER("addToRoll"),
    RESULT("allow"),
    LESSENING("lessen"),
    SLOWING("shorten"),
    MORALE_TEST("testMorale"),
    FLIGHT("flee"),
    ACTIONS("act"),
    ENDING("win lose draw attackerWins defenderWins"),
    CHANGE("give clear pay gain remind enter wound heal release draw"),
    MEMORY("remember");

    private final String methods;

    Kind(String methods) {
      this.methods = methods;
    }

    /** Both a drawn game and a drawn card are "draw". */
    public static List<Kind> of(String method) {
      return Stream.of(values())
          .filter(kind -> List.of(kind.methods.split(" ")).contains(method))
          .toList();
    }
  }

  /** Hears each order as it is given. */
  public interface Listener {
    void ordered(Kind kind, Order order);

    void preferred(Preference preference);
  }

  Orders(FactContext view, Listener listener) {
    this.view = view;
    this.listener = listener;
  }

  public Order standUp() {
    return stepOf(Verbs.STAND_UP, null).spending(1);
  }

  public Order focusChi() {
    return stepOf(Verbs.FOCUS_CHI, null).spending(1).usually(1);
  }

  /** One more die next turn. */
  public Order focusDice() {
    return stepOf(Verbs.FOCUS_DICE, null).spending(1);
  }

  /** One move toward the goal, stopping in contact with it, or on it if it is a place. */
  public Order move(Placed goal) {
    return goal instanceof Place
        ? moveToward(goal.at())
        : stepOf(Verbs.MOVE, goal).on(side(goal)).spending(1);
  }

  /** One move by the shortest route to as near a point as it can get. */
  public Order moveToward(Point aim) {
    return stepOf(Verbs.MOVE, null).on(Course.NONE.withAim(view.checked(aim))).spending(1);
  }

  /** One move, straight from each of these points to the next. */
  public Order moveThrough(List<?> places) {
    List<Point> path = places.stream().map(place -> view.checked((Point) place)).toList();
    return stepOf(Verbs.MOVE, null).on(Course.NONE.withThrough(path)).spending(1);
  }

  /** One move directly away from it. */
  public Order moveAwayFrom(Placed threat) {
    return stepOf(Verbs.MOVE_AWAY, threat).spending(1);
  }

  /** A jump into contact with the goal. The rule checks the reach and names the price. */
  public Order chiJump(Placed goal) {
    return stepOf(Verbs.CHI_JUMP, goal).on(side(goal)).spending(1);
  }

  public Order use(LocationFeature feature) {
    return stepOf(Verbs.USE, feature);
  }

  public Order shoot(Fighter target) {
    return stepOf(Verbs.SHOOT, target).spending(1).endingTheList();
  }

  /** A shot with what the actor is holding, which is then gone. */
  public Order throwAt(Fighter target) {
    return shoot(target)
        .worded("throw")
        .changing(Change.mark(view.actor().name(), State.HOLDING, false));
  }

  public Order melee(Fighter target) {
    return stepOf(Verbs.MELEE, target).spending(1).endingTheList();
  }

  /** Breaks off from this opponent. The "leave-melee" group gives the steps that follow. */
  public Order leaveMelee(Opponent from) {
    return step(Verbs.LEAVE_MELEE, from);
  }

  /** This opponent attacks the actor, out of turn. */
  public Order freeAttackBy(Opponent attacker) {
    return stepOf(Verbs.FREE_ATTACK, attacker);
  }

  /** The rule checks that they are in contact. */
  public Order pickUp(AnyPiece piece) {
    return stepOf(Verbs.PICK_UP, piece)
        .spending(1)
        .changing(new Change.Carry(view.actor().name(), piece.id()));
  }

  public Order drop() {
    return stepOf(Verbs.DROP, null).changing(new Change.Release(view.actor().name()));
  }

  /** What it carries goes with it. */
  public Order leaveTable() {
    return stepOf(Verbs.LEAVE_TABLE, null)
        .spending(1)
        .endingTheList()
        .changing(Change.mark(view.actor().name(), State.LEFT, true));
  }

  /** In a defence, this friend becomes the defender. */
  public Order takeInstead(Friend friend) {
    return stepOf(Verbs.TAKE_INSTEAD, friend).endingTheList();
  }

  public Order trait(ChiTrait trait) {
    return stepOf(Verbs.TRAIT, trait).usually(-trait.chi());
  }

  /** Rallies this many of these friends; the "rally" group says which come first. */
  public Order rally(List<?> friends, int count) {
    return stepOf(Verbs.RALLY, null).calling(friends, count);
  }

  /** The wait step: the list ends here. */
  public Order waitHere() {
    return stepOf(Verbs.WAIT, null).endingTheList();
  }

  /** A wait that spends one action, after which the list goes on. */
  public Order pause() {
    return stepOf(Verbs.WAIT, null).spending(1);
  }

  public Order remember(AnyPiece piece, String key, Object value) {
    return order(Kind.MEMORY, "")
        .changing(new Change.Remember(view.side(), piece.id(), key, requireNonNull(value)));
  }

  public Order remember(AutomaGang gang, String key, Object value) {
    return order(Kind.MEMORY, "")
        .changing(new Change.Remember(view.rememberingGang(), "", key, requireNonNull(value)));
  }

  public Order give(AnyPiece piece, String state) {
    return order(Kind.CHANGE, "").giving(piece, state);
  }

  public Order clear(AnyPiece piece, String state) {
    return order(Kind.CHANGE, "").clearing(piece, state);
  }

  /** A gang has one state: rallied. */
  public Order clear(AutomaGang gang, String state) {
    if (!state.equals("rallied")) {
      throw new IllegalArgumentException("a gang has no state called " + state);
    }
    return order(Kind.CHANGE, "")
        .changing(new Change.SetGangField<>(view.side(), Gang.RALLIED, false));
  }

  public Order enter(AnyPiece piece, AnyPiece place) {
    return order(Kind.CHANGE, "").entering(piece, place);
  }

  public Order enter(AnyPiece piece, Point place) {
    return order(Kind.CHANGE, "").entering(piece, place);
  }

  public Order wound(AnyPiece character, int wounds) {
    return order(Kind.CHANGE, "").wounding(character, wounds);
  }

  public Order heal(AnyPiece character, int wounds) {
    return order(Kind.CHANGE, "").healing(character, wounds);
  }

  public Order release(AnyPiece character) {
    return order(Kind.CHANGE, "").releasing(character);
  }

  public Order draw(String deck) {
    return order(Kind.CHANGE, "").drawing(deck);
  }

  public Order pay(int chi) {
    return order(Kind.CHANGE, "").paying(chi);
  }

  public Order gain(int chi) {
    return order(Kind.CHANGE, "").gaining(chi);
  }

  /** Asks the player for the distances to the opponents. */
  public Order measure() {
    return stepOf(Verbs.MEASURE, null).endingTheList();
  }

  /** A verb of your own, for one action. Its words are the message step.VERB. */
  public Order step(String verb) {
    return stepOf(verb, null).spending(price(verb));
  }

  /** A verb of your own with a target, which is the {0} of its message. */
  public Order step(String verb, Named target) {
    return stepOf(verb, target).spending(price(verb));
  }

  private int price(String verb) {
    return verb.equals(Verbs.LEAVE_MELEE) ? view.settings().whole("leaveMeleeActions") : 1;
  }

  /** Sets the number of dice. The rule of highest salience that does so counts. */
  public Order roll(int dice) {
    return order(Kind.DICE, ROLL).counting(dice);
  }

  public Order addDice(int dice) {
    return order(Kind.DICE, ADD_DICE).counting(dice);
  }

  public Order success(Die die) {
    return order(Kind.SUCCESS, SUCCESS).counting(die.position());
  }

  /** The automa's turn ends after this activation. */
  public Order turnover() {
    return order(Kind.FAILURE, TURNOVER);
  }

  /**
   * Undoes a turnover from a rule above it. With none to undo it does nothing, and costs nothing.
   */
  public Order cancelTurnover() {
    return order(Kind.FAILURE, CANCEL_TURNOVER);
  }

  /** The other side may act before the actor does. */
  public Order allowReaction() {
    return order(Kind.FAILURE, ALLOW_REACTION);
  }

  /** How many actions a called friend has. The rule of highest salience that says so counts. */
  public Order act(int actions) {
    return order(Kind.ACTIONS, ACT).counting(actions);
  }

  /** The game ends, and the automa has won. */
  public Order win() {
    return order(Kind.ENDING, WIN);
  }

  public Order lose() {
    return order(Kind.ENDING, LOSE);
  }

  public Order attackerWins() {
    return view.table().mission().attacker() == Side.AUTOMA ? win() : lose();
  }

  public Order defenderWins() {
    return view.table().mission().attacker() == Side.AUTOMA ? lose() : win();
  }

  public Order draw() {
    return order(Kind.ENDING, "draw");
  }

  /** What the winner of a fight wants, best first. What is chained to it follows from any win. */
  public Order inflict(Object... effects) {
    Stream.of(effects).forEach(effect -> ofEffect(Kind.EFFECT, INFLICT, effect));
    return order(Kind.CHANGE, "");
  }

  /** A modifier to a fighter's roll. */
  public Order addToRoll(Fighter fighter, int amount) {
    return given(Kind.MODIFIER, new Order(view, "add-to-roll", fighter)).counting(amount);
  }

  /** The margin pays for this effect. It does what is chained to it, if it is taken. */
  public Order allow(String effect) {
    return ofEffect(Kind.RESULT, "allow", effect);
  }

  /** The same, and it does its usual thing as well. */
  public Order allow(Effect effect) {
    return ofEffect(Kind.RESULT, ALLOW_AS_USUAL, effect);
  }

  /** The actor suffers this effect instead, if the margin paid for it too. */
  public Order lessen(Object effect) {
    return ofEffect(Kind.LESSENING, "lessen", effect);
  }

  private Order ofEffect(Kind kind, String verb, Object effect) {
    String name = view.effect(effect);
    return given(kind, new Order(view, verb, () -> name));
  }

  /** A move in rough ground is so many sticks shorter. The rule of highest salience counts. */
  public Order shorten(int sticks) {
    return order(Kind.SLOWING, "shorten").counting(sticks);
  }

  /** The gang must test its morale. The message tells a player how. */
  public Order testMorale(String message, Object... values) {
    return order(Kind.MORALE_TEST, TEST_MORALE).because(message, values);
  }

  /** The actor runs so many moves. The "threat" group says from whom. */
  public Order flee(int moves) {
    return order(Kind.FLIGHT, "flee").counting(moves);
  }

  /** Tells the player something. */
  public Order remind(String message, Object... values) {
    return order(Kind.CHANGE, REMIND).because(message, values);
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
    listener.preferred(preference);
    return preference;
  }

  private Order stepOf(String verb, @Nullable Named target) {
    return given(Kind.STEP, new Order(view, requireNonNull(verb), target));
  }

  private Order order(Kind kind, String verb) {
    return given(kind, new Order(view, verb, null));
  }

  private Order given(Kind kind, Order order) {
    listener.ordered(kind, order);
    return order;
  }

  private static Course side(Placed goal) {
    return goal.piece instanceof FarSide farSide
        ? Course.NONE.withThreat(farSide.threat())
        : Course.NONE;
  }
}
