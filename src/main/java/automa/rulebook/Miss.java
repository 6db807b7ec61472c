package automa.rulebook;

import automa.words.Phrase;
import java.util.List;

/**
 * A rule that was passed over.
 *
 * @param condition the first of its conditions that failed; empty if all held
 * @param saw the values that the condition was tried on
 */
public record Miss(RuleText rule, String condition, List<Phrase> saw) {}
