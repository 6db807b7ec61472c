package automa.facts;

import static java.util.Objects.requireNonNullElse;

import automa.model.FarSide;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Sighting;
import automa.space.Claim;
import automa.space.MapRuler;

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
    return read(Property.Kind.FEATURE_KIND, feature.kind());
  }

  /** The largest int for a feature that never runs out. */
  public int usesLeft() {
    return read(
        Property.Kind.USES_LEFT, requireNonNullElse(feature.find(Feature.USES), Integer.MAX_VALUE));
  }

  /** This character has used it at some time in the game. */
  public boolean usedBy(Fighter character) {
    if (!(character instanceof Actor)) {
      view.matching().lacks(StandInFacts.Lack.MEMORY);
    }
    return read(Property.Kind.USED_BY_ACTOR, feature.get(Feature.USED_BY).contains(character.id()));
  }

  /** The line between their centres crosses it. */
  public boolean between(Placed one, Placed other) {
    Pair ends = new Pair(one.id(), other.id());
    Sighting across = Sighting.that(Sighting.Kind.BETWEEN, id(), ends.one(), ends.other());
    return view.ruler() instanceof MapRuler map
        ? map.crosses(one.piece, other.piece, feature)
        : view.supposition().holds(new Claim.Flag(across));
  }

  /** Someone has used it. */
  public boolean used() {
    return read(Property.Kind.USED, !feature.get(Feature.USED_BY).isEmpty());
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
