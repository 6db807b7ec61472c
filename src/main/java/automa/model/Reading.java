package automa.model;

/**
 * What the tape measure says about one pair.
 *
 * @param jumpOnly the one cannot be walked to from the other, as with a balcony
 */
public record Reading(Span gap, Sight sight, boolean jumpOnly) {
  public static final Reading FAR = new Reading(Span.FAR, Sight.CLEAR, false);

  public static final Reading UNASKED =
      new Reading(new Span(0, Double.POSITIVE_INFINITY), Sight.UNKNOWN, false);

  /** No move can open a gap past what a table file can hold. */
  public Reading {
    if (!gap.far() && (gap.unbounded() ? gap.least() : gap.most()) > Limits.LENGTH) {
      gap =
          new Span(
              Math.min(gap.least(), Limits.LENGTH), gap.unbounded() ? gap.most() : Limits.LENGTH);
    }
  }
}
