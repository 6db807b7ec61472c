package automa.model;

import java.util.List;

/**
 * What makes one game differ from a plain brawl.
 *
 * @param seed behind the rules' random choices
 */
public record Mission(List<String> variants, List<Objective> objectives, long seed) {
  public static final Mission NONE = new Mission(List.of(), List.of(), 0);

  public Mission withSeed(long changed) {
    return new Mission(variants, objectives, changed);
  }

  Mission without(String piece) {
    return new Mission(
        variants, objectives.stream().filter(each -> !each.target().equals(piece)).toList(), seed);
  }
}
