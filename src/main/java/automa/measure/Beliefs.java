package automa.measure;

import automa.table.Pair;
import automa.table.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Claims that are taken as true or false, with what follows from them. Immutable. */
public final class Beliefs {
  public static final Beliefs NONE = new Beliefs(Map.of(), List.of(), Map.of());

  private final Map<Pair, Span> narrowed;
  private final List<Link> links;
  private final Map<Claim, Boolean> flags;

  /** The nearer gap is at most the farther one; when strict, less than it. */
  private record Link(Gap nearer, Gap farther, boolean strict) {}

  private Beliefs(Map<Pair, Span> narrowed, List<Link> links, Map<Claim, Boolean> flags) {
    this.narrowed = narrowed;
    this.links = links;
    this.flags = flags;
  }

  /** The values that are still possible. */
  public Span span(Gap gap) {
    return span(gap, narrowed);
  }

  private static Span span(Gap gap, Map<Pair, Span> spans) {
    return gap.span().exact() ? gap.span() : spans.getOrDefault(gap.pair(), gap.span());
  }

  /** These beliefs and one more, unless it contradicts them. */
  public Optional<Beliefs> and(Claim claim, boolean holds) {
    if (claim instanceof Claim.Within within) {
      double limit = within.limit();
      return holds
          ? bound(within.gap(), 0, limit)
          : bound(within.gap(), limit + Span.GRAIN, Double.POSITIVE_INFINITY);
    }
    if (claim instanceof Claim.NoFarther order) {
      return link(
          holds
              ? new Link(order.gap(), order.other(), false)
              : new Link(order.other(), order.gap(), true));
    }
    Map<Claim, Boolean> more = new HashMap<>(flags);
    Boolean before = more.put(claim, holds);
    return before == null || before == holds
        ? Optional.of(new Beliefs(narrowed, links, more))
        : Optional.empty();
  }

  private Optional<Beliefs> bound(Gap gap, double least, double most) {
    Span old = span(gap);
    Span span = new Span(Math.max(old.least(), least), Math.min(old.most(), most));
    if (span.least() > span.most()) {
      return Optional.empty();
    }
    Map<Pair, Span> spans = new HashMap<>(narrowed);
    spans.put(gap.pair(), span);
    return settle(spans, links);
  }

  private Optional<Beliefs> link(Link link) {
    if (contradicts(link.farther().pair(), link.nearer().pair(), link.strict(), new HashSet<>())) {
      return Optional.empty();
    }
    List<Link> more = new ArrayList<>(links);
    more.add(link);
    return settle(new HashMap<>(narrowed), more);
  }

  /** Whether links lead round to the goal with a strict one among them: a < b <= a. */
  private boolean contradicts(Pair from, Pair goal, boolean strict, Set<List<Object>> seen) {
    if (strict && from.equals(goal)) {
      return true;
    }
    return seen.add(List.of(from, strict))
        && links.stream()
            .filter(link -> link.nearer().pair().equals(from))
            .anyMatch(
                link -> contradicts(link.farther().pair(), goal, strict || link.strict(), seen));
  }

  /** Carries bounds along the links until nothing changes. */
  private Optional<Beliefs> settle(Map<Pair, Span> spans, List<Link> chain) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Link link : chain) {
        Span near = span(link.nearer(), spans);
        Span far = span(link.farther(), spans);
        double step = link.strict() ? Span.GRAIN : 0;
        Span nearer = new Span(near.least(), Math.min(near.most(), far.most() - step));
        Span farther = new Span(Math.max(far.least(), near.least() + step), far.most());
        if (nearer.least() > nearer.most() || farther.least() > farther.most()) {
          return Optional.empty();
        }
        if (!nearer.equals(near) || !farther.equals(far)) {
          spans.put(link.nearer().pair(), nearer);
          spans.put(link.farther().pair(), farther);
          changed = true;
        }
      }
    }
    return Optional.of(new Beliefs(spans, chain, flags));
  }
}
