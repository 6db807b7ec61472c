package automa.space;

import automa.model.Sighting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Finds what is worth asking about an open decision, by making it again on the other side of each
 * comparison. It varies the chosen targets and one other piece at a time, so it may find nothing.
 *
 * @param decide gives what must be equal for two answers to count as the same
 * @param subject the piece that a claim is about
 */
public record Replays(
    Function<Supposition, Object> decide,
    Function<Claim, String> subject,
    Predicate<Claim> worthTrying,
    List<String> targets) {
  private static final int MOST_RUNS = 256;

  /** The other side of a fork, with the answer on the tried side and the pieces varied so far. */
  private record Branch(Claim claim, Supposition other, Object before, Set<String> varied) {}

  /** The open claims that are seen to change the answer found on the first supposition. */
  public List<Claim> doubts(Supposition first, Object answer) {
    List<Claim> able = aboutARally(first, answer);
    if (!able.isEmpty()) {
      return able;
    }
    Set<Claim> doubts = new LinkedHashSet<>(first.demands());
    Deque<Branch> untried = new ArrayDeque<>();
    branch(first, answer, Set.of(), untried);
    for (int runs = 1; !untried.isEmpty() && runs < MOST_RUNS && !first.spent(); runs++) {
      Branch next = untried.remove();
      if (doubts.contains(next.claim())) {
        continue;
      }
      Object found = decide.apply(next.other());
      if (!found.equals(next.before())) {
        doubts.add(next.claim());
      }
      doubts.addAll(next.other().demands());
      branch(next.other(), found, next.varied(), untried);
    }
    return List.copyOf(doubts);
  }

  /** A rally hangs on several extras at once, so they are put forward one after another. */
  private List<Claim> aboutARally(Supposition first, Object answer) {
    List<Claim> able = new ArrayList<>();
    boolean matters = false;
    Supposition last = first;
    for (int fork = 0; fork < last.forks().size(); fork++) {
      if (last.forks().get(fork).claim().is(Sighting.Kind.ABLE)) {
        able.add(last.forks().get(fork).claim());
        last = last.others().get(fork);
        matters |= !decide.apply(last).equals(answer);
        fork = -1;
      }
    }
    return matters ? able : List.of();
  }

  private void branch(Supposition made, Object found, Set<String> before, Deque<Branch> untried) {
    List<Supposition.Fork> forks = made.forks();
    List<Supposition> others = made.others();
    for (int i = 0; i < forks.size(); i++) {
      Set<String> varied = new HashSet<>(before);
      varied.add(subject.apply(forks.get(i).claim()));
      targets.forEach(varied::remove);
      if (varied.size() <= 1 && worthTrying.test(forks.get(i).claim())) {
        untried.add(new Branch(forks.get(i).claim(), others.get(i), found, varied));
      }
    }
  }
}
