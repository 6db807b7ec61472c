package automa.model;

import org.jspecify.annotations.Nullable;

/** Something round on the table that can be measured to. */
public sealed interface Piece permits Figure, Feature, FarSide {
  String name();

  /** Its centre, on a mapped table. */
  @Nullable Point at();

  /** Null for the usual base. */
  @Nullable Length diameter();

  /** Its place on the map is not exact. */
  boolean dragged();
}
