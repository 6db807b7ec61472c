package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Distance;
import automa.facts.Named;
import automa.facts.Preference;
import automa.facts.RuleOutput;
import automa.model.Phrase;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Narrows down candidates by the preferences that rules have stated, one rule at a time. */
final class Ranking {
  private final Map<String, Map<Named, Preference.Draft>> byRule = new LinkedHashMap<>();
  private final Set<String> fired;
  private final Supposition supposition;

  /**
   * The best candidate.
   *
   * @param reason that of the first preference to rule one out and give one
   * @param ties how each tie was broken
   * @param tiedWith the names passed over in a tie
   * @param contenders those still level when the choice first came to hang on an open gap
   */
  record Best<C>(
      C candidate,
      @Nullable Phrase reason,
      List<Phrase> ties,
      List<String> tiedWith,
      List<C> contenders) {}

  /** A rule is added to fired when it rules a candidate out. */
  Ranking(RuleOutput answer, Set<String> fired, Supposition supposition) {
    this.fired = fired;
    this.supposition = supposition;
    for (RuleOutput.FromRule<Preference.Draft> said : answer.preferences()) {
      byRule
          .computeIfAbsent(said.rule(), unused -> new HashMap<>())
          .putIfAbsent(said.what().candidate(), said.what());
    }
  }

  <C extends Named> Best<C> best(List<C> candidates) {
    return best(candidates, candidate -> null);
  }

  /** A rule may speak of a candidate itself or of its target. Still equal, the first is taken. */
  <C extends Named> Best<C> best(List<C> candidates, Function<C, @Nullable Named> target) {
    List<C> left = candidates;
    List<C> contenders = candidates;
    Phrase reason = null;
    List<Phrase> ties = new ArrayList<>();
    List<String> tiedWith = new ArrayList<>();
    for (Map.Entry<String, Map<Named, Preference.Draft>> rule : byRule.entrySet()) {
      Map<C, Preference.Draft> stated = new HashMap<>();
      for (C candidate : left) {
        Preference.Draft preference =
            rule.getValue().getOrDefault(candidate, rule.getValue().get(target.apply(candidate)));
        if (preference != null) {
          stated.put(candidate, preference);
        }
      }
      if (stated.isEmpty()) {
        continue;
      }
      List<C> kept = equalBest(left.stream().filter(stated::containsKey).toList(), stated);
      Set<String> losers = new LinkedHashSet<>();
      left.forEach(candidate -> losers.add(candidate.name()));
      kept.forEach(candidate -> losers.remove(candidate.name()));
      if (!losers.isEmpty()) {
        fired.add(rule.getKey());
        Preference.Draft deciding = requireNonNull(stated.get(kept.get(0)));
        reason = reason == null ? deciding.reason() : reason;
        String tieBreak = deciding.tieBreak();
        if (tieBreak != null) {
          ties.add(Phrase.of(tieBreak, List.copyOf(losers)));
          tiedWith.addAll(losers);
        }
      }
      left = kept;
      contenders = supposition.forks().isEmpty() ? left : contenders;
    }
    return new Best<>(left.get(0), reason, ties, tiedWith, contenders);
  }

  /** Starting from the likeliest winner, so that the others are never compared with each other. */
  private static <C> List<C> equalBest(List<C> candidates, Map<C, Preference.Draft> stated) {
    Function<C, Preference.Draft> preference = each -> requireNonNull(stated.get(each));
    List<C> likeliestFirst = new ArrayList<>(candidates);
    likeliestFirst.sort(Comparator.comparingDouble(each -> preference.apply(each).promise()));
    Set<C> best = new HashSet<>();
    Preference.Draft leading = preference.apply(likeliestFirst.get(0));
    for (C candidate : likeliestFirst) {
      Preference.Draft challenger = preference.apply(candidate);
      if (best.isEmpty() || !beats(leading, challenger)) {
        if (!best.isEmpty() && beats(challenger, leading)) {
          best.clear();
          leading = challenger;
        }
        best.add(candidate);
      }
    }
    return candidates.stream().filter(best::contains).toList();
  }

  private static boolean beats(Preference.Draft one, Preference.Draft other) {
    return one.most() ? less(other.key(), one.key()) : less(one.key(), other.key());
  }

  @SuppressWarnings("unchecked") // Orders takes only distances and comparables as keys.
  private static boolean less(Object one, Object other) {
    if (one instanceof Distance distance && other instanceof Distance second) {
      return distance.nearerThan(second);
    }
    if (one instanceof Number number && other instanceof Number second) {
      return number.doubleValue() < second.doubleValue();
    }
    return one.getClass() == other.getClass() && ((Comparable<Object>) one).compareTo(other) < 0;
  }
}
