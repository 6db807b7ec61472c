package automa.space;

import automa.model.Gap;
import automa.model.Pair;
import automa.model.Sighting;
import automa.model.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Claims that are taken as true or false, with what follows from them. */
public final class Beliefs {
  /** Larger ones would fill the memory with all that has come from them. */
  private static final int MOST_KEPT = 100;

  private final Map<Pair, Span> narrowed;
  private final List<Link> links;
  private final Map<Claim, Boolean> flags;
  private final List<List<Literal>> eitherOr;
  private @Nullable Map<Pair, List<Link>> byNearer;

  /** Each pass through the rules meets much the same claims in the same order. */
  private final Map<Claim, Sides> met = new HashMap<>();

  /** With a claim that is so, and with one that is not. Null if it cannot be. */
  record Sides(@Nullable Beliefs so, @Nullable Beliefs not) {}

  /** A claim, or its denial. */
  public record Literal(Claim claim, boolean holds) {
    public Sighting sighting() {
      return holds ? claim.sighting() : claim.sighting().not();
    }
  }

  /** The nearer gap is at most the farther one; when strict, less than it. */
  private record Link(Gap nearer, Gap farther, boolean strict) {
    static Link of(Claim.NoFarther order, boolean holds) {
      return holds
          ? new Link(order.gap(), order.other(), false)
          : new Link(order.other(), order.gap(), true);
    }

    double margin() {
      return strict ? Span.GRAIN : 0;
    }
  }

  private Beliefs(
      Map<Pair, Span> narrowed,
      List<Link> links,
      Map<Claim, Boolean> flags,
      List<List<Literal>> eitherOr) {
    this.narrowed = narrowed;
    this.links = links;
    this.flags = flags;
    this.eitherOr = eitherOr;
  }

  public static Beliefs none() {
    return new Beliefs(Map.of(), List.of(), Map.of(), List.of());
  }

  Sides sides(Claim claim) {
    Sides sides = met.get(claim);
    if (sides == null) {
      sides = new Sides(and(claim, true).orElse(null), and(claim, false).orElse(null));
      if (size() < MOST_KEPT) {
        met.put(claim, sides);
      }
    }
    return sides;
  }

  /** The values that are still possible. */
  public Span span(Gap gap) {
    return span(gap, narrowed);
  }

  private static Span span(Gap gap, Map<Pair, Span> spans) {
    return gap.span().exact() ? gap.span() : spans.getOrDefault(gap.pair(), gap.span());
  }

  /** Taking in one more claim costs about this much. */
  int size() {
    return 1 + narrowed.size() + links.size() + eitherOr.size();
  }

  Optional<Boolean> flag(Claim claim) {
    return Optional.ofNullable(flags.get(claim));
  }

  /** These beliefs and one more, unless it contradicts them. */
  public Optional<Beliefs> and(Claim claim, boolean holds) {
    if (!allows(new Literal(claim, holds))) {
      return Optional.empty();
    }
    if (flags.containsKey(claim)) {
      return Optional.of(this);
    }
    Map<Pair, Span> spans = new HashMap<>(narrowed);
    List<Link> chain = new ArrayList<>(links);
    if (claim instanceof Claim.Within within) {
      spans.put(within.gap().pair(), bound(within, holds));
    } else if (claim instanceof Claim.NoFarther order) {
      chain.add(Link.of(order, holds));
    } else {
      Map<Claim, Boolean> more = new HashMap<>(flags);
      more.put(claim, holds);
      Beliefs flagged = new Beliefs(narrowed, links, more, eitherOr);
      // A flag can rule out only a statement that denies it.
      Literal denial = new Literal(claim, !holds);
      return eitherOr.stream().anyMatch(any -> any.contains(denial))
          ? flagged.ifPossible()
          : Optional.of(flagged);
    }
    return settle(spans, chain, claim.pairs());
  }

  /** These beliefs and that at least one of these is so. */
  Optional<Beliefs> andAny(List<Literal> literals) {
    if (literals.size() == 1) {
      return and(literals.get(0).claim(), literals.get(0).holds());
    }
    List<List<Literal>> more = new ArrayList<>(eitherOr);
    more.add(literals);
    return new Beliefs(narrowed, links, flags, more).ifPossible();
  }

  /** Adds each side of an either-or that can no longer be denied. */
  Beliefs withWhatIsForced() {
    Beliefs all = this;
    for (Literal literal : eitherOr.stream().flatMap(List::stream).toList()) {
      if (all.and(literal.claim(), !literal.holds()).isEmpty()) {
        all = all.and(literal.claim(), literal.holds()).orElse(all);
      }
    }
    return all;
  }

  private Optional<Beliefs> ifPossible() {
    return eitherOr.stream().allMatch(literals -> literals.stream().anyMatch(this::allows))
        ? Optional.of(this)
        : Optional.empty();
  }

  private boolean allows(Literal literal) {
    if (literal.claim() instanceof Claim.Within within) {
      Span span = bound(within, literal.holds());
      return span.least() <= span.most();
    }
    if (literal.claim() instanceof Claim.NoFarther order) {
      Link link = Link.of(order, literal.holds());
      return Span.snap(span(link.nearer()).least() + link.margin()) <= span(link.farther()).most()
          && !leadsBack(
              link.farther().pair(), link.nearer().pair(), link.strict(), new HashSet<>());
    }
    return flags.getOrDefault(literal.claim(), literal.holds()) == literal.holds();
  }

  private Span bound(Claim.Within within, boolean holds) {
    Span old = span(within.gap());
    return holds
        ? new Span(old.least(), Math.min(old.most(), within.limit()))
        : new Span(Math.max(old.least(), within.limit() + Span.GRAIN), old.most());
  }

  /** Whether links lead round to the goal with a strict one among them: a < b <= a. */
  private boolean leadsBack(Pair from, Pair goal, boolean strict, Set<List<Object>> seen) {
    if (strict && from.equals(goal)) {
      return true;
    }
    if (seen.add(List.of(from, strict))) {
      for (Link link : linksFrom(from)) {
        if (leadsBack(link.farther().pair(), goal, strict || link.strict(), seen)) {
          return true;
        }
      }
    }
    return false;
  }

  private List<Link> linksFrom(Pair nearer) {
    if (byNearer == null) {
      byNearer = links.stream().collect(Collectors.groupingBy(link -> link.nearer().pair()));
    }
    return byNearer.getOrDefault(nearer, List.of());
  }

  /** Carries bounds along the links, outward from some pairs, until nothing changes. */
  private Optional<Beliefs> settle(Map<Pair, Span> spans, List<Link> chain, List<Pair> from) {
    for (Deque<Pair> changed = new ArrayDeque<>(from); !changed.isEmpty(); ) {
      Pair pair = changed.remove();
      for (Link link : chain) {
        if (pair.equals(link.nearer().pair()) || pair.equals(link.farther().pair())) {
          Span near = span(link.nearer(), spans);
          Span far = span(link.farther(), spans);
          Span nearer = new Span(near.least(), Math.min(near.most(), far.most() - link.margin()));
          Span farther = new Span(Math.max(far.least(), near.least() + link.margin()), far.most());
          if (nearer.least() > nearer.most() || farther.least() > farther.most()) {
            return Optional.empty();
          }
          if (nearer.most() != near.most()) {
            spans.put(link.nearer().pair(), nearer);
            changed.add(link.nearer().pair());
          }
          if (farther.least() != far.least()) {
            spans.put(link.farther().pair(), farther);
            changed.add(link.farther().pair());
          }
        }
      }
    }
    return new Beliefs(spans, chain, flags, eitherOr).ifPossible();
  }
}
