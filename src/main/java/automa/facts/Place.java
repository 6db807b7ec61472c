package automa.facts;

import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Sight;
import automa.space.MapRuler;

/**
 * Somewhere that the actor could go, or be deployed. To deploy with no map there is one, which has
 * all that is asked of it.
 */
public final class Place extends Placed {
  private final Point enemy;

  Place(FactContext view, int number, Point at, Point enemy) {
    super(
        view,
        Feature.of("#" + number, FeatureKind.PROP)
            .with(Feature.SIZE, view.actor().diameter())
            .with(Piece.AT, at));
    this.enemy = enemy;
  }

  /** It is on a platform. */
  public boolean high() {
    return !(view.ruler() instanceof MapRuler map) || map.isHigh(at());
  }

  public boolean sees(Placed other) {
    return !view.mapped() || view.ruler().sight(piece, other.piece) == Sight.CLEAR;
  }

  /** It sees the ground halfway to where the other side deploys. */
  public boolean lineOfFire() {
    return !view.mapped()
        || view.walker(view.actor()).seesFrom(at(), at().toward(enemy, at().distanceTo(enemy) / 2));
  }

  /** How far it is from the middle of where the other side deploys. */
  public double depth() {
    return view.mapped() ? at().distanceTo(enemy) : 0;
  }
}
