package automa.tools.pocket;

import automa.engine.Planner;
import automa.model.Figure;
import java.util.Set;

/**
 * The figures that have one card, and so share their screens.
 *
 * @param marks those that a step has given it or a house rule has looked at, so that it may begin
 *     with them
 */
record Card(
    Figure figure, PossibleValues possible, Planner planner, Walked walked, Set<String> marks) {}
