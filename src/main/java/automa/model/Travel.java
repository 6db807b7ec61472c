package automa.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a move or jump goes.
 *
 * @param length what it may travel
 * @param path from start to end; empty without a map
 * @param way what it goes round, over or onto, in order
 * @param tied another way was just as short
 */
public record Travel(
    Span length, Arrival arrival, List<Point> path, List<Landmark> way, boolean tied) {
  /** Whether it ends in contact with its goal. */
  public enum Arrival {
    SURE,
    POSSIBLE,
    SHORT,
    /** It is a move away that could not go straight. */
    ASIDE
  }

  /** How a landmark is passed. The sides are as the player sees the table. */
  public enum Passing {
    LEFT,
    RIGHT,
    NEAR,
    FAR,
    OVER,
    THROUGH,
    ONTO,
    DOWN
  }

  /**
   * Something on the way.
   *
   * @param kind null for a character
   */
  public record Landmark(String name, Terrain.@Nullable Kind kind, Passing passing) {}

  public Travel(Span length, Arrival arrival) {
    this(length, arrival, List.of(), List.of(), false);
  }
}
