package automa.facts;

import automa.model.Figure;
import automa.model.Piece;
import automa.model.Rank;
import automa.model.Side;
import org.jspecify.annotations.Nullable;

/** A piece that is not in play: out, in reserve, carried, or gone from the table. */
public final class Absent extends AnyPiece {
  Absent(FactContext view, Piece piece) {
    super(view, piece);
  }

  /** The name of the character that carries it, or empty. */
  public String carrier() {
    return view.table().carrierOf(id()).map(Figure::name).orElse("");
  }

  /** It is of the acting side. */
  public boolean friendly() {
    return piece instanceof Figure && view.table().sideOf(id()) == view.side();
  }

  /** It would be an Opponent if it were in play. */
  public boolean opposing() {
    return piece instanceof Figure && !friendly() && view.table().sideOf(id()) != Side.NEUTRAL;
  }

  /** Null for a feature. */
  public @Nullable Rank rank() {
    return piece instanceof Figure figure ? figure.rank() : null;
  }

  public boolean hasTrait(String name) {
    return piece instanceof Figure figure && figure.hasTrait(name);
  }
}
