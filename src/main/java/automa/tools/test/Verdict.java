package automa.tools.test;

import automa.engine.Step;
import automa.model.Phrase;
import automa.space.Question;
import automa.store.Scenario;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a scenario's plan differs from what it expects.
 *
 * @param asked what the rules want to know before any step, in a test that takes up a game
 */
public record Verdict(
    Scenario scenario,
    List<WrongList> lists,
    List<Phrase> others,
    Map<String, Integer> fired,
    @Nullable Question asked) {
  /** A character's steps, where they differ; firstDifference counts from 0. */
  public record WrongList(
      String character, List<String> expected, List<Step> actual, int firstDifference) {}

  public boolean passed() {
    return lists.isEmpty() && others.isEmpty();
  }
}
