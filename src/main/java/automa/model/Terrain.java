package automa.model;

import java.util.List;

/** A piece of scenery that shapes movement and sight. Its name may be empty. */
public record Terrain(String name, Kind kind, List<Point> outline, String notes) {
  /**
   * A wall stops walking and sight, a gap only walking; a platform can be jumped onto; rough ground
   * slows a walk.
   */
  public enum Kind {
    WALL,
    GAP,
    PLATFORM,
    ROUGH
  }

  public Terrain {
    outline = List.copyOf(outline);
  }
}
