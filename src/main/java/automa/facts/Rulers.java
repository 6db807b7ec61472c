package automa.facts;

import automa.geometry.MapRuler;
import automa.knowledge.Tape;
import automa.model.Layout;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Table;

/** Picks the ruler that suits a table. */
public final class Rulers {
  private Rulers() {}

  public static Ruler of(Table table, Scale scale) {
    return table.layout() instanceof Layout.Mapped map
        ? new MapRuler(table, map, scale)
        : new Tape(table, (Layout.Measured) table.layout(), scale);
  }
}
