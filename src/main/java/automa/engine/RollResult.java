package automa.engine;

import automa.words.Phrase;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a roll came to.
 *
 * @param faces empty when only the count of successes is known
 * @param reminders what the player must be told
 */
public record RollResult(
    List<Integer> faces, int successes, int failures, boolean turnover, List<Phrase> reminders) {
  /** Rolling fewer dice than allowed is legal, but is also what a slip looks like. */
  RollResult outOf(int dice) {
    Phrase fewer = Phrase.of("game.fewer-dice", faces.size(), dice);
    return faces.size() == dice
        ? this
        : new RollResult(
            faces,
            successes,
            failures,
            turnover,
            Stream.concat(Stream.of(fewer), reminders.stream()).toList());
  }
}
