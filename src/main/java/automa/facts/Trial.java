package automa.facts;

import java.util.Set;
import java.util.function.Predicate;

/**
 * A pass in which only some matches are tried.
 *
 * @param watched the rules whose other matches are wanted
 * @param heldBack is given each of those that might have come to something
 */
public record Trial(Set<Match> tried, Predicate<String> watched, Set<Match> heldBack) {
  boolean concerns(String rule) {
    for (Match match : tried) {
      if (match.rule().equals(rule)) {
        return true;
      }
    }
    return watched.test(rule);
  }

  boolean tries(Match match) {
    return tried.stream().anyMatch(match::leadsTo);
  }
}
