package automa.model;

/**
 * The distance between the bases of a pair.
 *
 * @param slack how far out it may be, because a token was dragged there by hand
 */
public record Gap(Pair pair, Span span, double slack) {
  public Gap(Pair pair, Span span) {
    this(pair, span, 0);
  }
}
