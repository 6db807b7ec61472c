package automa.model;

import org.jspecify.annotations.Nullable;

/** The side of a feature that is turned away from a threat. */
public record FarSide(Piece shelter, Point threat) implements Piece {
  @Override
  public String name() {
    return shelter.name();
  }

  @Override
  public @Nullable Point at() {
    return shelter.at();
  }

  @Override
  public @Nullable Length diameter() {
    return shelter.diameter();
  }

  @Override
  public boolean dragged() {
    return shelter.dragged();
  }
}
