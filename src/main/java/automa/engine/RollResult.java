package automa.engine;

import automa.words.Phrase;
import java.util.List;

/**
 * What a roll came to.
 *
 * @param faces empty when only the count of successes is known
 * @param reminders what the player must be told
 */
public record RollResult(
    List<Integer> faces, int successes, int failures, boolean turnover, List<Phrase> reminders) {}
