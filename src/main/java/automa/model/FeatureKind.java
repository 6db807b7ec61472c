package automa.model;

/** What a location feature is good for. */
public enum FeatureKind {
  COVER,
  THROWABLES,
  PROP
}
