package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Dice;
import automa.model.Point;
import automa.model.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The character whose go it is. */
public final class Actor extends Fighter {
  private static final int WAYS = 8;

  private final Activation activation;

  Actor(FactContext view, Activation activation) {
    super(view, view.actor());
    this.activation = activation;
  }

  public int actionsLeft() {
    return activation.actionsLeft();
  }

  /** It is reacting in the player's turn. */
  public boolean reacting() {
    return activation.kind() == Activation.Kind.REACTION;
  }

  /** It is acting because it was rallied. */
  public boolean rallied() {
    return activation.kind() == Activation.Kind.RALLIED;
  }

  /** As !goal.walk.far, but worked out only if the rule's turn comes. */
  public boolean canWalkTo(Placed goal) {
    return !goal.walk().far();
  }

  /** Some walk would end nearer to the goal, even if none can reach it. */
  public boolean canGetCloserTo(Placed goal) {
    return view.ruler().canGetCloser(figure, goal.piece)
        && (view.mapped() || !goal.walk().within(0));
  }

  /** The length of the walk to as near a point as it can stand; 0 when it is there. */
  public double walkTo(Point aim) {
    return view.walker(figure).lengthTo(aim);
  }

  /** It could walk straight between two points, and stand at the second. */
  public boolean canStep(Point from, Point to) {
    return view.walker(figure).canStep(from, to);
  }

  public boolean seesFrom(Point eye, Placed other) {
    return view.walker(figure).seesFrom(eye, other.at());
  }

  /**
   * Where a full straight move in a random open direction ends; null with no map or no open way.
   */
  public @Nullable Point randomOpenPlace() {
    if (!view.hasMap()) {
      view.matching().givesNoPlace();
      return null;
    }
    List<Integer> directions = IntStream.range(0, canMove() ? 360 : 0).boxed().toList();
    // Drawn from the moment alone, so that every replay of a decision draws the same.
    long moment = Objects.hash(id(), at().x(), at().y(), activation.done().size());
    return Dice.shuffled(directions, view.table().mission().seed(), moment).stream()
        .map(degrees -> along(degrees, moves(1).amount()))
        .filter(place -> canStep(at(), place))
        .findFirst()
        .orElse(null);
  }

  /** The table has a map, so every gap is known. */
  public boolean onAMap() {
    return view.hasMap();
  }

  /**
   * Where it could go. On a map those are the ends of straight moves all round, whole and half,
   * that touch no opponent. With none, a place can be named only by the friend who stands there.
   */
  public List<Placed> places() {
    List<Placed> places = new ArrayList<>();
    if (!view.mapped()) {
      view.fighters().stream().filter(Friend.class::isInstance).forEach(places::add);
      return places;
    }
    // The ways are counted from the nearest opponent, so that one is straight at it and one away.
    Point nearest =
        view.opponents().stream()
            .map(foe -> requireNonNull(foe.at()))
            .min(Comparator.comparingDouble(at()::distanceTo))
            .orElse(at());
    double ahead = Math.toDegrees(Math.atan2(nearest.x() - at().x(), nearest.y() - at().y()));
    for (int way = 0; way < WAYS + WAYS / 2 && canMove(); way++) {
      double degrees = ahead + 360.0 / WAYS * (way < WAYS ? way : 2 * way);
      view.walker(figure)
          .openEnd(along(degrees, moves(1).amount() / (way < WAYS ? 1 : 2)))
          .ifPresent(end -> places.add(new Place(view, places.size(), end, nearest)));
    }
    return places;
  }

  /** The one of its places that has the most of something; itself, if none beats staying. */
  public Placed bestPlace(ToDoubleFunction<Placed> measure) {
    view.matching().lacks(StandInFacts.Lack.SEVERAL_PIECES);
    Placed best = this;
    double most = measure.applyAsDouble(this);
    for (Placed place : places()) {
      double worth = measure.applyAsDouble(place);
      if (worth > most + Span.GRAIN) {
        best = place;
        most = worth;
      }
    }
    return best;
  }
}
