package automa.facts;

import automa.model.Piece;
import automa.model.State;

/** A character or feature, in play or not. */
public abstract sealed class AnyPiece implements Named permits Placed, Absent {
  final FactContext view;
  final Piece piece;

  AnyPiece(FactContext view, Piece piece) {
    this.view = view;
    this.piece = piece;
  }

  @Override
  public String name() {
    return read(Property.Kind.NAME, id());
  }

  /** Its name on the table, which for a stand-in is not the one that a rule reads. */
  String id() {
    return piece.name();
  }

  <T> T read(Property.Kind kind, T own) {
    return view.matching().read(id(), kind, own);
  }

  /** It has a state, built in or declared. */
  public boolean has(String name) {
    State state = view.rules().state(view.table(), name);
    if (state == null) {
      throw new IllegalArgumentException("there is no state called " + name);
    }
    return view.matching().read(id(), Property.Kind.STATE, name, state.turnsLeft(piece) != null);
  }

  /** The part that it plays in a plot or a complication, or empty. */
  public String role() {
    view.matching().lacks(StandInFacts.Lack.THE_GAME);
    return piece.get(Piece.ROLE);
  }

  public Memory memory() {
    return new Memory(view, piece);
  }

  @Override
  public String toString() {
    return id();
  }
}
