package automa.workshop;

import automa.engine.Step;
import automa.format.Scenario;
import automa.words.Phrase;
import java.util.List;
import java.util.Map;

/** How a scenario's plan differs from what it expects. */
public record Verdict(
    Scenario scenario, List<WrongList> lists, List<Phrase> others, Map<String, Integer> fired) {
  /** A character's steps, where they differ; firstDifference counts from 0. */
  public record WrongList(
      String character, List<String> expected, List<Step> actual, int firstDifference) {}

  public boolean passed() {
    return lists.isEmpty() && others.isEmpty();
  }
}
