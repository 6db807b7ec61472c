package automa.facts;

import automa.measure.Gap;
import automa.table.Length;
import automa.table.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A gap from base edge to base edge. It may be known only as a range, so compare it with these
 * methods: the planner then asks for a measurement only when the answer changes the order.
 */
public final class Distance {
  private final Viewpoint view;
  private final List<Gap> gaps;

  /** The least of these gaps; far when there are none. */
  Distance(Viewpoint view, List<Gap> gaps) {
    this.view = view;
    this.gaps = gaps;
  }

  /** At most this long. */
  public boolean within(Length limit) {
    double length = view.scale().of(limit);
    return gaps.stream().anyMatch(gap -> gap.span().most() <= length)
        || gaps.stream().anyMatch(gap -> view.supposition().within(gap, length));
  }

  /** At most a length written as in a table file: "long" or "24cm". */
  public boolean within(String limit) {
    return within(Facts.length(limit));
  }

  public boolean nearerThan(Distance other) {
    return !far() && (other.far() || !view.supposition().noFarther(other.least(), least()));
  }

  /** Not listed, or no way there: beyond every reach. */
  public boolean far() {
    return gaps.stream().allMatch(gap -> gap.span().far());
  }

  /** The number, in the table's units. If it is not known exactly, the player must measure. */
  public double value() {
    return far() ? Double.POSITIVE_INFINITY : view.supposition().value(least());
  }

  /** The values that it may have, for showing in a reason. */
  public Span span() {
    return gaps.stream()
        .map(view.supposition()::span)
        .reduce(
            Span.FAR,
            (a, b) -> new Span(Math.min(a.least(), b.least()), Math.min(a.most(), b.most())));
  }

  private Gap least() {
    Gap least = Collections.min(gaps, Comparator.comparingDouble(gap -> gap.span().most()));
    for (Gap gap : gaps) {
      if (!gap.equals(least) && !view.supposition().noFarther(least, gap)) {
        least = gap;
      }
    }
    return least;
  }
}
