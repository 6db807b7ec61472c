package automa.facts;

import automa.model.DieRoll;
import automa.model.Figure;
import automa.model.Length;
import automa.model.Odds;
import automa.model.Point;
import automa.model.Rank;
import automa.model.Side;
import automa.model.Span;
import automa.model.State;
import java.util.Optional;

/** A character in play, on either side. */
public abstract sealed class Fighter extends Placed permits Actor, Friend, Opponent, Neutral {
  final Figure figure;

  Fighter(FactContext view, Figure figure) {
    super(view, figure);
    this.figure = figure;
  }

  public Rank rank() {
    return read(Property.Kind.RANK, figure.rank());
  }

  public int quality() {
    return read(Property.Kind.QUALITY, view.scale().quality(figure));
  }

  public int combat() {
    return read(Property.Kind.COMBAT, figure.combat());
  }

  public int cost() {
    return read(Property.Kind.COST, figure.get(Figure.COST));
  }

  public int wounds() {
    return read(Property.Kind.WOUNDS, figure.get(Figure.WOUNDS));
  }

  public int bonusDice() {
    return read(Property.Kind.BONUS_DICE, figure.get(Figure.BONUS_DICE));
  }

  public Length move() {
    return read(Property.Kind.MOVE, view.scale().measured(view.scale().move(figure)));
  }

  /** The length of so many moves. Its amount is in the table's units. */
  public Length moves(int count) {
    return Length.of(count * view.scale().of(move()));
  }

  /** A length, such as its range, beyond so many moves. */
  public Length movesAnd(int count, Object more) {
    return Length.of(moves(count).amount() + lengthOf(more));
  }

  /** A length as a number in the table's units, for doing sums. */
  public double lengthOf(Object length) {
    return view.scale().of(Length.from(length));
  }

  /** Empty for a character that follows the flow. */
  public String behaviour() {
    return read(Property.Kind.BEHAVIOUR, figure.behaviour());
  }

  /** The point this far in front of it; its centre if it has no facing. */
  public Point ahead(Object length) {
    Double facing = figure.find(Figure.FACING);
    return facing == null ? at() : along(facing, lengthOf(length));
  }

  Point along(double degrees, double length) {
    double angle = Math.toRadians(degrees);
    return new Point(
        at().x() + Span.snap(length * Math.sin(angle)),
        at().y() + Span.snap(length * Math.cos(angle)));
  }

  /** False for a character whose move is 0. */
  public boolean canMove() {
    return view.scale().of(move()) > 0;
  }

  /** It has a weapon with a range. */
  public boolean shooter() {
    return weapon().isPresent();
  }

  /** Its weapon's range; 0 without one. */
  public Length range() {
    return view.scale().measured(weapon().orElse(Length.of(0)));
  }

  private Optional<Length> weapon() {
    return read(Property.Kind.RANGE, Optional.ofNullable(figure.range()));
  }

  public boolean prone() {
    return has(State.PRONE);
  }

  public boolean activated() {
    return has(State.ACTIVATED);
  }

  public boolean focused() {
    return has(State.FOCUSED);
  }

  /** It has picked up something to throw. */
  public boolean holding() {
    return has(State.HOLDING);
  }

  /** The name of the piece that it carries, or empty. */
  public String carrying() {
    return read(Property.Kind.CARRYING, figure.get(Figure.CARRYING));
  }

  /** In contact with a character of the other side. */
  public boolean inMelee() {
    return view.inMelee(
        figure,
        this instanceof Actor || this instanceof Friend
            ? view.opponents()
            : view.side() == Side.NEUTRAL || this instanceof Neutral
                ? view.table().opponentsOf(id())
                : view.gang());
  }

  /** It is on another side from this character. A Neutral opposes nobody. */
  public boolean opposes(Fighter other) {
    return !(this instanceof Neutral)
        && view.table().sideOf(id()) != view.table().sideOf(other.id());
  }

  /** Its chances if it attacked in melee with so many actions, as if they were in contact. */
  public Odds meleeOdds(Fighter target, int actions) {
    return odds(target, Verbs.MELEE, actions);
  }

  public Odds shotOdds(Fighter target, int actions) {
    return odds(target, Verbs.SHOOT, actions);
  }

  private Odds odds(Fighter target, String verb, int actions) {
    view.matching().lacks(StandInFacts.Lack.ODDS);
    return view.referee()
        .odds(id(), target.id(), verb, actions, this instanceof Actor ? view.activation() : null);
  }

  /** The width of so many of its bases. */
  public Length bases(int count) {
    return Length.of(read(Property.Kind.BASE, 2 * view.scale().radius(figure)) * count);
  }

  /** There is room behind it. With no map, there is taken to be. */
  public boolean canBePushedBy(Fighter other) {
    return !view.hasMap()
        || !view.walker(figure).pushedFrom(other.at(), bases(1).amount()).equals(at());
  }

  /** A die of so many sides, which shows the same face all through one activation. */
  public int rolled(String name, int sides) {
    if (sides < 1) {
      throw new IllegalArgumentException("a die cannot have " + sides + " sides");
    }
    if (!(this instanceof Actor)) {
      view.matching().lacks(StandInFacts.Lack.SEVERAL_PIECES);
    }
    // A defence can come in the middle of the defender's own activation.
    boolean defence =
        view.activation() != null && view.activation().kind() == Activation.Kind.DEFENCE;
    int face = view.table().mission().roll(id(), name, sides, defence ? 1 : 0);
    if (face > sides) {
      throw new IllegalArgumentException("the die " + name + " has no face " + face);
    }
    view.referee().saw(new DieRoll(id(), name, sides, face));
    return face;
  }

  public boolean hasTrait(String name) {
    return view.matching().read(id(), Property.Kind.TRAIT, name, figure.hasTrait(name));
  }

  public boolean sees(Placed other) {
    return inSightOf(other);
  }
}
