package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Names;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Point;
import automa.space.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A piece in play. Its distances are measured from the actor. */
public abstract sealed class Placed extends AnyPiece permits Fighter, LocationFeature, Place {
  Placed(FactContext view, Piece piece) {
    super(view, piece);
  }

  /** Its name comes before the other's, for breaking a tie. */
  public boolean namedBefore(Placed other) {
    return Names.ORDER.compare(name(), other.name()) < 0;
  }

  /** The player's yes or no to a declared question about it, which is asked only if it matters. */
  public boolean answer(String question) {
    return view.answer(id(), question);
  }

  /** Its centre, on a map. */
  public Point at() {
    view.needMap(true);
    return requireNonNull(piece.at());
  }

  /** The straight gap from the actor. */
  public Distance distance() {
    return view.distance(view.ruler().gap(view.actor(), piece));
  }

  /** How far the actor must walk to touch it; far when it cannot be walked to. */
  public Distance walk() {
    return view.activation() != null && view.activation().refuses(Verbs.MOVE, id())
        ? new Distance(view, List.of())
        : view.distance(view.ruler().walk(view.actor(), piece));
  }

  /** How far the actor must jump to touch it; far when there is nowhere to land. */
  public Distance jump() {
    return view.distance(view.ruler().jump(view.actor(), piece));
  }

  public Distance distanceTo(Placed other) {
    return view.distance(view.ruler().gap(piece, other.piece));
  }

  /** In base contact. */
  public boolean touches(Placed other) {
    return view.touchesAny(piece, List.of(other.piece));
  }

  /** The gap to the nearest of the actor's opponents, itself aside. */
  public Distance nearestOpponent() {
    if (this instanceof Opponent) {
      view.matching().lacks(StandInFacts.Lack.SEVERAL_PIECES);
    }
    return new Distance(
        view,
        view.opponents().stream()
            .filter(opponent -> !opponent.name().equals(id()))
            .map(opponent -> view.ruler().gap(piece, opponent))
            .toList());
  }

  /** The actor's opponents that could attack someone here after at most so many actions. */
  public List<Approach> threats(int actions) {
    return approaches(
        other -> other instanceof Opponent,
        other -> Approach.of(other, other, other, this, actions));
  }

  /** The actor's friends that could come here, or have it in range, within so many actions. */
  public List<Approach> helpers(int actions) {
    return approaches(
        other -> other instanceof Friend, other -> Approach.of(other, other, other, this, actions));
  }

  /**
   * Those that this character could attack after so many actions; of a place, the actor from there.
   */
  public List<Approach> targets(int actions) {
    Fighter goer = this instanceof Fighter own ? own : view.me();
    return approaches(
        other ->
            !(other instanceof Neutral)
                && (other instanceof Opponent) != (goer instanceof Opponent),
        other -> Approach.of(other, goer, this, other, actions));
  }

  private List<Approach> approaches(
      Predicate<Fighter> who, Function<Fighter, Optional<Approach>> way) {
    view.matching().lacks(StandInFacts.Lack.SEVERAL_PIECES);
    List<Approach> found = new ArrayList<>();
    for (Fighter other : view.fighters()) {
      if (who.test(other) && !other.equals(this)) {
        way.apply(other).ifPresent(found::add);
      }
    }

    return found;
  }

  boolean inSightOf(Placed other) {
    return switch (view.ruler().sight(piece, other.piece)) {
      case CLEAR -> true;
      case BLOCKED -> false;
      case UNKNOWN -> view.supposition().holds(Claim.Flag.inSight(new Pair(id(), other.id())));
    };
  }
}
