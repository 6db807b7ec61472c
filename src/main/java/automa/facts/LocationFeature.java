package automa.facts;

import static java.util.Objects.requireNonNullElse;

import automa.table.Feature;
import automa.table.FeatureKind;

/** Scenery worth going to. */
public final class LocationFeature extends Placed {
  private final Feature feature;

  LocationFeature(Viewpoint view, Feature feature) {
    super(view, feature);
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
}
