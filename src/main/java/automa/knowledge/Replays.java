package automa.knowledge;

import automa.model.Sighting;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds out whether a decision hangs on what is not known, by making it again on the other side of
 * each open comparison.
 *
 * <p>A crowd of uncertain bystanders has too many combinations to try. Every case that varies the
 * chosen target and one other piece is tried, and so are the all-near and all-far cases; further
 * combinations are tried until there have been {@value #ENOUGH} runs.
 */
public final class Replays<T> {
  private static final int ENOUGH = 64;
  private static final int TOO_MANY = 2000;

  private final Function<Supposition, T> decide;
  private final Function<T, Object> gist;
  private final Function<Claim, String> subject;
  private final Set<Claim> doubts = new LinkedHashSet<>();
  private final Deque<Branch> simple = new ArrayDeque<>();
  private final Deque<Branch> combined = new ArrayDeque<>();
  private List<String> targets = List.of();

  /** The untried side of a fork, with the answer on the tried side and the pieces varied so far. */
  private record Branch(Supposition.Fork fork, Object gistBefore, Set<String> varied) {}

  /**
   * Sets up the replays of one decision.
   *
   * @param gist what must be equal for two answers to count as the same
   * @param subject the piece that a claim is about
   */
  public Replays(
      Function<Supposition, T> decide, Function<T, Object> gist, Function<Claim, String> subject) {
    this.decide = decide;
    this.gist = gist;
    this.subject = subject;
  }

  /** The open claims that change the answer found on the first supposition. */
  public List<Claim> doubts(Beliefs known, Supposition first, T answer, List<String> chosen) {
    targets = chosen;
    Object firstGist = gist.apply(answer);
    List<Claim> able =
        first.forks().stream()
            .map(Supposition.Fork::claim)
            .filter(claim -> claim.is(Sighting.Kind.ABLE))
            .toList();
    if (!able.isEmpty() && !gist.apply(decide.apply(allOf(able, known))).equals(firstGist)) {
      return able;
    }
    branch(first, firstGist, Set.of());
    for (int runs = 1; !simple.isEmpty() || (!combined.isEmpty() && runs < ENOUGH); runs++) {
      if (!doubts.isEmpty() && (simple.isEmpty() || runs >= 4 * ENOUGH)) {
        break;
      }
      Branch next = simple.isEmpty() ? combined.remove() : simple.remove();
      if (runs == TOO_MANY) {
        doubts.add(next.fork().claim());
      }
      replay(next);
    }
    if (doubts.isEmpty() && !combined.isEmpty()) {
      Supposition near = new Supposition(known, true);
      if (!gist.apply(decide.apply(near)).equals(firstGist)) {
        near.forks().forEach(fork -> doubts.add(fork.claim()));
      }
    }
    return List.copyOf(doubts);
  }

  /** A rally hangs on several extras at once, which varying one at a time would be slow to find. */
  private static Supposition allOf(List<Claim> claims, Beliefs known) {
    Beliefs all = known;
    for (Claim claim : claims) {
      all = all.and(claim, true).orElse(all);
    }
    return new Supposition(all, false);
  }

  private void replay(Branch branch) {
    Supposition supposition = new Supposition(branch.fork().otherwise(), false);
    Object found = gist.apply(decide.apply(supposition));
    if (!found.equals(branch.gistBefore())) {
      doubts.add(branch.fork().claim());
    }
    branch(supposition, found, branch.varied());
  }

  private void branch(Supposition supposition, Object found, Set<String> variedBefore) {
    doubts.addAll(supposition.demands());
    for (Supposition.Fork fork : supposition.forks()) {
      Set<String> varied = new HashSet<>(variedBefore);
      varied.add(subject.apply(fork.claim()));
      targets.forEach(varied::remove);
      (varied.size() <= 1 ? simple : combined).add(new Branch(fork, found, varied));
    }
  }
}
