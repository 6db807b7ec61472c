package automa.space;

import automa.model.Figure;
import automa.model.Layout;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Table;
import java.util.function.ToIntFunction;

/** Picks the ruler that suits a table. */
public final class Rulers {
  private Rulers() {}

  /** One to which rough ground is as any other. */
  public static Ruler of(Table table, Scale scale) {
    return of(table, scale, figure -> 0);
  }

  public static Ruler of(Table table, Scale scale, ToIntFunction<Figure> slowing) {
    return table.layout() instanceof Layout.Mapped map
        ? new MapRuler(table, map, scale, slowing)
        : new Tape(table, (Layout.Measured) table.layout(), scale);
  }
}
