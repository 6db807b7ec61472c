package automa.facts;

import static java.util.Objects.requireNonNullElse;

import automa.geometry.MapRuler;
import automa.model.FarSide;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Piece;

/** Scenery worth going to. */
public final class LocationFeature extends Placed {
  private final Feature feature;

  LocationFeature(FactContext view, Feature feature) {
    this(view, feature, feature);
  }

  private LocationFeature(FactContext view, Feature feature, Piece side) {
    super(view, side);
    this.feature = feature;
  }

  public FeatureKind kind() {
    return feature.kind();
  }

  /** The largest int for a feature that never runs out. */
  public int usesLeft() {
    return requireNonNullElse(feature.uses(), Integer.MAX_VALUE);
  }

  /** This character has used it at some time in the game. */
  public boolean usedBy(Fighter character) {
    return feature.usedBy().contains(character.name());
  }

  /** The line between their centres crosses it. With no map that is unknown, and never asked. */
  public boolean between(Placed one, Placed other) {
    return view.ruler() instanceof MapRuler map
        ? map.crosses(one.piece, other.piece, feature)
        : view.supposition().lean();
  }

  /** Someone has used it. */
  public boolean used() {
    return !feature.usedBy().isEmpty();
  }

  /**
   * The same feature, to be walked or jumped to on the side away from a threat if there is a map.
   */
  public LocationFeature behind(Placed threat) {
    return view.mapped()
        ? new LocationFeature(view, feature, new FarSide(feature, threat.at()))
        : this;
  }
}
