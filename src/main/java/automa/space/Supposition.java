package automa.space;

import automa.model.Gap;
import automa.model.Sighting;
import automa.model.Span;
import automa.space.Beliefs.Literal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * One way that the table could be. It answers a rule's comparisons; where the facts leave one open
 * it takes a side, keeps to it, and notes the fork so that the other side can be tried.
 */
public final class Supposition {
  /** The most ways in which one test is tried, to see whether they all come to the same. */
  private static final int MOST_WAYS = 100;

  private final Beliefs known;
  private final Beliefs start;
  private final List<Literal> given;
  private final boolean lean;
  private final List<Fork> forks = new ArrayList<>();
  private final List<Claim> demands = new ArrayList<>();
  private Beliefs beliefs;

  /** Shared with all that come from this one. */
  private final AtomicLong workLeft;

  /** An open claim, and the beliefs on the side that was not taken. */
  public record Fork(Claim claim, Beliefs otherwise) {}

  /** Open claims are all answered with lean. */
  public Supposition(Beliefs beliefs, boolean lean) {
    this(beliefs, lean, Long.MAX_VALUE);
  }

  /** It is {@link #spent} once it, and those that come from it, have done so much work. */
  public Supposition(Beliefs beliefs, boolean lean, long work) {
    this(beliefs, beliefs, List.of(), lean, new AtomicLong(work));
  }

  private Supposition(
      Beliefs known, Beliefs start, List<Literal> given, boolean lean, AtomicLong workLeft) {
    this.workLeft = workLeft;
    this.known = known;
    this.start = start;
    this.given = given;
    this.lean = lean;
    beliefs = start;
  }

  /** A new one that starts where this did. */
  public Supposition afresh() {
    return new Supposition(known, start, given, lean, workLeft);
  }

  /** A new one that takes for granted all that this has supposed. */
  public Supposition onward() {
    return new Supposition(known, beliefs, supposed(), lean, workLeft);
  }

  /** A new one that takes just these for granted, of which none may contradict another. */
  public Supposition only(List<Literal> some) {
    Beliefs all = known;
    for (Literal literal : some) {
      all = all.and(literal.claim(), literal.holds()).orElse(all);
    }
    return new Supposition(known, all, some, lean, workLeft);
  }

  /** A new one for the other side of each fork. With this, they cover every table. */
  public List<Supposition> others() {
    List<Supposition> others = new ArrayList<>();
    List<Literal> all = supposed();
    for (Fork fork : forks) {
      List<Literal> before = new ArrayList<>(all.subList(0, given.size() + others.size()));
      before.add(new Literal(fork.claim(), !lean));
      others.add(new Supposition(known, fork.otherwise(), before, lean, workLeft));
    }
    return others;
  }

  /** The side taken at each fork, since the first supposition that this comes from. */
  public List<Literal> supposed() {
    List<Literal> all = new ArrayList<>(given);
    forks.forEach(fork -> all.add(new Literal(fork.claim(), lean)));
    return all;
  }

  /**
   * The result of a test that only reads. Nothing is supposed if it is the same on every table, or
   * if it is needless, and then it fails.
   */
  public boolean test(BooleanSupplier test, BooleanSupplier needless) {
    Beliefs before = beliefs;
    int first = forks.size();
    boolean result = test.getAsBoolean();
    if (forks.size() == first) {
      return result;
    }
    Beliefs after = beliefs;
    List<Fork> met = List.copyOf(forks.subList(first, forks.size()));
    boolean sure = alwaysGives(result, test, first, before);
    if (sure || (!spent() && needless.getAsBoolean())) {
      return sure && result;
    }
    beliefs = after;
    forks.addAll(met);
    return result;
  }

  /** Whether a test passes on every table. Nothing is supposed, and no number is demanded. */
  public boolean surely(BooleanSupplier test) {
    Beliefs before = beliefs;
    int first = forks.size();
    int demanded = demands.size();
    boolean sure =
        test.getAsBoolean() && alwaysGives(true, test, first, before) && demands.size() == demanded;
    forget(first, before);
    demands.subList(demanded, demands.size()).clear();
    return sure;
  }

  /** Tries the other side of each fork from the first, and then forgets them all. */
  private boolean alwaysGives(boolean result, BooleanSupplier test, int first, Beliefs before) {
    boolean same = true;
    for (int next = first; same && next < forks.size(); next++) {
      beliefs = forks.get(next).otherwise();
      same = next - first < MOST_WAYS && !spent() && test.getAsBoolean() == result;
    }
    forget(first, before);
    return same;
  }

  private void forget(int first, Beliefs before) {
    forks.subList(first, forks.size()).clear();
    beliefs = before;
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

  /** No more ways are worth trying: asking the player is quicker. */
  public boolean spent() {
    return workLeft.get() < 0;
  }

  public boolean holds(Claim claim) {
    workLeft.addAndGet(-beliefs.size());
    Beliefs.Sides sides = beliefs.sides(claim);
    Beliefs taken = lean ? sides.so() : sides.not();
    Beliefs otherwise = lean ? sides.not() : sides.so();
    if (taken != null && otherwise != null) {
      forks.add(new Fork(claim, otherwise));
    }
    beliefs = taken != null ? taken : otherwise != null ? otherwise : beliefs;
    return (taken != null) == lean;
  }

  /** The result of a test, unless it meets anything that is open. Nothing is supposed. */
  public Optional<Boolean> outright(BooleanSupplier test) {
    Beliefs before = beliefs;
    int first = forks.size();
    boolean result = test.getAsBoolean();
    boolean closed = forks.size() == first;
    forget(first, before);
    return closed ? Optional.of(result) : Optional.empty();
  }

  public int forkCount() {
    return forks.size();
  }

  /** The values that are possible with nothing supposed, so the same in every pass. */
  public Span span(Gap gap) {
    return known.span(gap);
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
    return Collections.unmodifiableList(forks);
  }

  /** Claims about gaps whose number a rule has read. */
  public List<Claim> demands() {
    return List.copyOf(demands);
  }
}
