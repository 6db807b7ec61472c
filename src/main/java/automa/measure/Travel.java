package automa.measure;

import automa.table.Point;
import automa.table.Span;
import java.util.List;

/**
 * How a move or jump goes.
 *
 * @param length what it may travel
 * @param path from start to end; empty without a map
 */
public record Travel(Span length, Arrival arrival, List<Point> path) {
  /** Whether it ends in contact with its goal. */
  public enum Arrival {
    SURE,
    POSSIBLE,
    SHORT
  }
}
