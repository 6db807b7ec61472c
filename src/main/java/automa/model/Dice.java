package automa.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/**
 * The one source of chance. The same seed and count of rolls always give the same next roll, so
 * saves, undo and scenarios can rely on them. None of these sums may change.
 */
public record Dice(long seed, int rolls) {
  public List<Integer> faces(int dice) {
    return faces(new SplittableRandom(mixed(seed) + rolls).split(), dice);
  }

  public Dice next() {
    return new Dice(seed, rolls + 1);
  }

  /** Roll after roll from a seed that a user has given, each of so many dice. */
  public static IntFunction<List<Integer>> series(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return dice -> faces(random, dice);
  }

  /** A rule's own die, which differs for each occasion. */
  static int face(long seed, int sides, int... occasion) {
    long sum = seed;
    for (int part : occasion) {
      sum = mixed(sum) + part;
    }
    return 1 + new SplittableRandom(sum).nextInt(sides);
  }

  static long after(long seed) {
    return new SplittableRandom(seed).split().nextLong();
  }

  public static <T> List<T> shuffled(List<T> things, long seed, long occasion) {
    List<T> shuffled = new ArrayList<>(things);
    Collections.shuffle(shuffled, new Random(mixed(seed) ^ mixed(occasion)));
    return shuffled;
  }

  private static List<Integer> faces(SplittableRandom random, int dice) {
    return random.ints(dice, 1, 7).boxed().toList();
  }

  private static long mixed(long seed) {
    return new SplittableRandom(seed).nextLong();
  }
}
