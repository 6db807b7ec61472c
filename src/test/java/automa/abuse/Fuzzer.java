package automa.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** Each test must have inputs that are answered and inputs that are refused, and no fault. */
abstract class Fuzzer {
  final Mutator spoil = new Mutator(new SplittableRandom(Long.getLong("seed", 1)));
  final Map<String, String> finds = new TreeMap<>();
  final Map<String, Integer> outcomes = new TreeMap<>();

  @TempDir Path folder;

  /** With -Dshare=N, one in so many of the inputs is tried. */
  static int some(int inputs) {
    return inputs / Integer.getInteger("share", 1);
  }

  @AfterEach
  void nothingWasFound(TestInfo test) {
    System.out.println(test.getDisplayName() + " " + outcomes);
    finds.forEach((fault, input) -> System.out.println("FOUND " + fault + "\n" + input));
    assertThat(finds.keySet()).isEmpty();
    assertThat(outcomes).containsKeys("answered", "refused");
  }
}
