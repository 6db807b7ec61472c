package automa.tools.pocket;

import automa.engine.GameState;
import automa.engine.Planner;
import automa.model.Figure;
import java.util.Map;
import java.util.Set;

/**
 * The figures that have one card, and so share their screens.
 *
 * @param walked the screen for each state that has been met
 * @param marks those that a step has given it or a house rule has looked at, so that it may begin
 *     with them
 */
record Card(
    Figure figure,
    PossibleValues possible,
    Planner planner,
    Map<GameState, Walk.Tree> walked,
    Set<String> marks) {
  /**
   * Among the marks once a rule has looked at the chi, or changed it. Until then one amount does
   * for all.
   */
  static final String CHI = "chi";
}
