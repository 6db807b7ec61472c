package automa.knowledge;

import automa.model.Gap;
import automa.model.Sighting;
import automa.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One way that the table could be. It answers a rule's comparisons; where the facts leave one open
 * it takes a side, keeps to it, and notes the fork so that the other side can be tried.
 */
public final class Supposition {
  private final boolean lean;
  private final List<Fork> forks = new ArrayList<>();
  private final List<Claim> demands = new ArrayList<>();
  private Beliefs beliefs;

  /** An open claim, and the beliefs on the side that was not taken. */
  public record Fork(Claim claim, Beliefs otherwise) {}

  /** Open claims are all answered with lean. */
  public Supposition(Beliefs beliefs, boolean lean) {
    this.beliefs = beliefs;
    this.lean = lean;
  }

  /** What it takes to be so when nothing is known. */
  public boolean lean() {
    return lean;
  }

  public boolean within(Gap gap, double length) {
    double limit = Span.snap(length);
    Span span = beliefs.span(gap);
    if (gap.slack() > 0 && Math.abs(span.least() - limit) <= gap.slack()) {
      return holds(new Claim.Flag(new Claim.Within(gap, limit).sighting()));
    }
    return span.most() <= limit || (span.least() <= limit && holds(new Claim.Within(gap, limit)));
  }

  public boolean noFarther(Gap gap, Gap other) {
    Span one = beliefs.span(gap);
    Span two = beliefs.span(other);
    if (one.most() <= two.least() || one.least() > two.most()) {
      return one.most() <= two.least();
    }
    if (two.exact()) {
      return within(gap, two.least());
    }
    if (one.exact()) {
      return !within(other, one.least() - Span.GRAIN);
    }
    return holds(new Claim.NoFarther(gap, other));
  }

  /** No replay can try every number, so reading one from an open gap always needs measuring. */
  public double value(Gap gap) {
    if (!gap.span().exact()) {
      demands.add(new Claim.Amount(gap));
    }
    return gap.span().least();
  }

  public boolean holds(Claim claim) {
    Optional<Beliefs> taken = beliefs.and(claim, lean);
    Optional<Beliefs> otherwise = beliefs.and(claim, !lean);
    if (taken.isPresent() && otherwise.isPresent()) {
      forks.add(new Fork(claim, otherwise.get()));
    }
    beliefs = taken.or(() -> otherwise).orElse(beliefs);
    return taken.isPresent() == lean;
  }

  /** The values still possible on this supposition. */
  public Span span(Gap gap) {
    return beliefs.span(gap);
  }

  /** Whether it has had to suppose something about a gap that nobody has looked at. */
  public boolean metTheUnasked() {
    return forks.stream()
        .map(Fork::claim)
        .anyMatch(
            claim ->
                claim.is(Sighting.Kind.IN_MELEE)
                    || (claim instanceof Claim.Within within && within.gap().span().unbounded()));
  }

  public List<Fork> forks() {
    return List.copyOf(forks);
  }

  /** Claims about gaps whose number a rule has read. */
  public List<Claim> demands() {
    return List.copyOf(demands);
  }
}
