package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Gap;
import automa.model.Length;
import automa.model.Reach;
import automa.model.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A gap from base edge to base edge. It may be known only as a range, so compare it with these
 * methods: the planner then asks for a measurement only when the answer changes the order.
 */
public final class Distance {
  private final FactContext view;
  private final @Nullable Reach reach;
  private @Nullable List<Gap> gaps;

  /** The least of these gaps; far when there are none. */
  Distance(FactContext view, List<Gap> gaps) {
    this.view = view;
    this.gaps = gaps;
    this.reach = null;
  }

  Distance(FactContext view, Reach reach) {
    this.view = view;
    this.reach = reach;
  }

  /** At most a length: a fact's, one written as "long" or "24cm", or a number. */
  public boolean within(Object limit) {
    double length = view.scale().of(Length.from(limit));
    if (reach != null && reach.atLeast() > length) {
      return false;
    }
    for (Gap gap : gaps()) {
      if (gap.span().most() + gap.slack() <= length) {
        return true;
      }
    }
    for (Gap gap : gaps()) {
      if (view.supposition().within(gap, length)) {
        return true;
      }
    }
    return false;
  }

  public boolean nearerThan(Distance other) {
    if (atLeast() <= other.atLeast()
        ? span().most() < other.atLeast()
        : other.span().most() < atLeast()) {
      return atLeast() < other.atLeast();
    }
    return !span().far()
        && (other.span().far() || !view.supposition().noFarther(other.least(), least()));
  }

  /** Not listed, or no way there: beyond every reach. */
  public boolean far() {
    return reach != null ? reach.far().getAsBoolean() : span().far();
  }

  /** The number, in the table's units. If it is not known exactly, the player must measure. */
  public double value() {
    return span().far() ? Double.POSITIVE_INFINITY : view.supposition().value(least());
  }

  /** The values that it may have, for showing in a reason. */
  public Span span() {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
    for (Gap gap : gaps()) {
      Span span = view.supposition().span(gap);
      least = Math.min(least, span.least());
      most = Math.min(most, span.most());
    }
    return new Span(least, most);
  }

  /**
   * A guess at its length that works out no route: among several, the least is likeliest to win.
   */
  double promise() {
    return reach != null && view.mapped() ? reach.atLeast() : span().most();
  }

  private double atLeast() {
    return reach != null ? reach.atLeast() : span().least();
  }

  private List<Gap> gaps() {
    if (gaps == null) {
      gaps = List.of(requireNonNull(reach).gap().get());
    }
    return gaps;
  }

  private Gap least() {
    Gap least = Collections.min(gaps(), Comparator.comparingDouble(gap -> gap.span().most()));
    for (Gap gap : gaps()) {
      if (!gap.pair().equals(least.pair()) && !view.supposition().noFarther(least, gap)) {
        least = gap;
      }
    }
    return least;
  }
}
