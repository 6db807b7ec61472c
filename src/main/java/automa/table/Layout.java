package automa.table;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** How a table says where things are. */
public sealed interface Layout {
  /** Every piece in play has a centre. */
  record Mapped(double width, double depth) implements Layout {}

  /** Distances are listed, and a pair left out is far. */
  record Measured(Map<Pair, Reading> readings) implements Layout {
    public Measured {
      readings = Collections.unmodifiableMap(new HashMap<>(readings));
    }

    public Reading between(Pair pair) {
      return readings.getOrDefault(pair, Reading.FAR);
    }
  }
}
