package automa.model;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * What makes one game differ from a plain brawl.
 *
 * @param seed behind the rules' random choices
 * @param settings this table's own values for declared settings
 * @param diceSeed behind the rules' own dice in this activation; 0 to use the seed
 * @param rolls the faces that a scenario has fixed, by the die's name
 */
public record Mission(
    List<String> variants,
    List<Objective> objectives,
    long seed,
    Map<String, Object> settings,
    long diceSeed,
    Map<String, Integer> rolls) {
  public static final Mission NONE = new Mission(List.of(), List.of(), 0);

  public Mission(List<String> variants, List<Objective> objectives, long seed) {
    this(variants, objectives, seed, Map.of(), 0, Map.of());
  }

  public Mission withSeed(long changed) {
    return new Mission(variants, objectives, changed, settings, diceSeed, rolls);
  }

  public Mission withDiceSeed(long changed) {
    return new Mission(variants, objectives, seed, settings, changed, rolls);
  }

  public Mission withSettings(Map<String, Object> changed) {
    return new Mission(variants, objectives, seed, changed, diceSeed, rolls);
  }

  public Mission withVariants(List<String> changed) {
    return new Mission(changed, objectives, seed, settings, diceSeed, rolls);
  }

  public Mission withRolls(Map<String, Integer> fixed) {
    return new Mission(variants, objectives, seed, settings, diceSeed, fixed);
  }

  public Mission withObjectives(Stream<Objective> changed) {
    return new Mission(variants, changed.toList(), seed, settings, diceSeed, rolls);
  }

  /** The same dice until the seed moves on, and another for each character, name and size. */
  public int roll(String character, String name, int sides, int occasion) {
    long mixed = diceSeed == 0 ? seed : diceSeed;
    for (long part : List.of(character.hashCode(), name.hashCode(), sides, occasion)) {
      mixed = new SplittableRandom(mixed).nextLong() + part;
    }
    return rolls.getOrDefault(name, 1 + new SplittableRandom(mixed).nextInt(sides));
  }

  public Mission withNextDice() {
    return withDiceSeed(new SplittableRandom(diceSeed == 0 ? seed : diceSeed).split().nextLong());
  }
}
