package automa.facts;

import automa.model.Dice;
import automa.model.Point;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The character whose go it is. */
public final class Actor extends Fighter {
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
}
