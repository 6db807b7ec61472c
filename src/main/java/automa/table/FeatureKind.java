package automa.table;

/** What a location feature is good for. */
public enum FeatureKind {
  COVER,
  THROWABLES,
  PROP
}
