package automa.facts;

/** A rule has reached for a point on a table with no map, and so does not match. */
public final class PointNeedsMap extends RuntimeException {
  private static final long serialVersionUID = 1L;

  PointNeedsMap() {
    super("points need a mapped table", null, false, false);
  }
}
