package automa.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a table says where things are. */
public sealed interface Layout {
  /**
   * Every piece in play has a centre.
   *
   * @param picture the id of a photo that the page keeps and lays underneath, or empty
   */
  record Mapped(double width, double depth, List<Terrain> terrain, String picture)
      implements Layout {
    public Mapped {
      terrain = List.copyOf(terrain);
    }
  }

  /**
   * Distances are listed.
   *
   * @param byEye a pair left out is still to be asked about; otherwise it is far
   */
  record Measured(Map<Pair, Reading> readings, boolean byEye) implements Layout {
    public static final Measured UNMEASURED = new Measured(Map.of(), true);

    public Measured {
      readings = Collections.unmodifiableMap(new HashMap<>(readings));
    }

    public Reading between(Pair pair) {
      return readings.getOrDefault(pair, byEye ? Reading.UNASKED : Reading.FAR);
    }

    public Measured with(Map<Pair, Reading> changed) {
      return new Measured(changed, byEye);
    }
  }
}
