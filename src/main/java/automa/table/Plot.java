package automa.table;

import java.util.List;

/**
 * What makes one game differ from a plain brawl.
 *
 * @param seed behind the rules' random choices
 */
public record Plot(List<String> variants, List<Objective> objectives, long seed) {
  public static final Plot NONE = new Plot(List.of(), List.of(), 0);

  public Plot withSeed(long changed) {
    return new Plot(variants, objectives, changed);
  }

  Plot without(String piece) {
    return new Plot(
        variants, objectives.stream().filter(each -> !each.target().equals(piece)).toList(), seed);
  }
}
