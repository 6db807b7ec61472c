package automa.facts;

import automa.model.Figure;

/** A character of the other side that is in play. */
public final class Opponent extends Fighter {
  Opponent(FactContext view, Figure figure) {
    super(view, figure);
  }

  /** The rules of the "leader" group take it for the player's leader. */
  public boolean leader() {
    return read(Property.Kind.LEADER, view.referee().isLeader(id()));
  }
}
