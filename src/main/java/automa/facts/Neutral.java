package automa.facts;

import automa.model.Figure;

/** A character of neither gang that is in play, as a gang sees it. */
public final class Neutral extends Fighter {
  Neutral(FactContext view, Figure figure) {
    super(view, figure);
  }
}
