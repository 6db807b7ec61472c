package automa.facts;

import static java.util.Objects.requireNonNullElse;

import automa.table.Feature;
import automa.table.FeatureKind;
import automa.table.Lee;
import automa.table.Piece;

/** Scenery worth going to. */
public final class LocationFeature extends Placed {
  private final Feature feature;

  LocationFeature(Viewpoint view, Feature feature) {
    this(view, feature, feature);
  }

  private LocationFeature(Viewpoint view, Feature feature, Piece side) {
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

  /** Someone has used it. */
  public boolean used() {
    return !feature.usedBy().isEmpty();
  }

  /**
   * The same feature, to be walked or jumped to on the side away from a threat if there is a map.
   */
  public LocationFeature behind(Placed threat) {
    return view.mapped() ? new LocationFeature(view, feature, new Lee(feature, threat.at())) : this;
  }
}
