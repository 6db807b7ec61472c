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
 * @param gained the marks that a step has given it, and that it may so begin with
 */
record Card(
    Figure figure,
    PossibleValues possible,
    Reads reads,
    Planner planner,
    Map<GameState, Walk.Tree> walked,
    Set<String> gained) {}
