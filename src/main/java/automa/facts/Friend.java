package automa.facts;

import automa.model.Figure;

/** A character of the acting side in play, other than the actor. */
public final class Friend extends Fighter {
  Friend(FactContext view, Figure figure) {
    super(view, figure);
  }

  /** The rules would have it attack where it stands, if it were rallied with this many actions. */
  public boolean wouldAttack(int actions) {
    return view.referee().wouldAttack(id(), actions, view.matching().rule());
  }
}
