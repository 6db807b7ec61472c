package automa.facts;

import automa.model.Length;
import automa.model.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a step leads on a map, beyond its target.
 *
 * @param aim the point that it steers for
 * @param through the places that it walks straight between
 * @param most how far it may go, if that is not one move
 * @param facing where it ends facing, in degrees clockwise from +y
 * @param threat it ends on the side of its target that is away from this
 */
@RecordBuilder
public record Course(
    @Nullable Point aim,
    List<Point> through,
    @Nullable Length most,
    @Nullable Double facing,
    @Nullable Point threat)
    implements CourseBuilder.With {
  public static final Course NONE = new Course(null, List.of(), null, null, null);
}
