package automa.engine;

import automa.rulebook.Miss;
import automa.rulebook.RuleText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule that chose a step, and those above it that did not apply. */
public record Why(@Nullable RuleText chosen, List<Miss> passedOver) {}
