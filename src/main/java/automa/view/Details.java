package automa.view;

import automa.engine.FightTotals;
import automa.engine.GameEvent;
import automa.engine.Planner;
import automa.engine.Ruling;
import automa.engine.Why;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is added to each step of a plan on request. Each is worked out by its planner, if any. */
public record Details(@Nullable Planner why, @Nullable Planner odds) {
  public static final Details NONE = new Details(null, null);

  Optional<Why> why(GameEvent.Stepped made) {
    return Optional.ofNullable(why).map(planner -> Why.of(planner, made));
  }

  Optional<FightTotals> odds(GameEvent.Stepped made) {
    return Optional.ofNullable(odds).flatMap(planner -> planner.totals(made)).map(Ruling::answer);
  }
}
