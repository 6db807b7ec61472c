package automa.space;

import automa.model.Limits;
import automa.model.Span;

/**
 * How far one move takes a figure along a route, over open ground and rough.
 *
 * @param open the length of a move
 * @param slowed that of one which begins in rough ground or would enter it
 */
record Pace(Ground ground, double open, double slowed) {
  /** The length of the first move. */
  double first(Route route) {
    return slowed < open && !ground.roughOn(route.first(open).path()).isEmpty() ? slowed : open;
  }

  /** The length of a walk over open ground that would take as many moves. */
  double cost(Route route) {
    double cost = 0;
    Route left = route;
    for (int moves = 0; slowed < open && moves < Limits.DICE; moves++) {
      double move = first(left);
      if (left.length() <= move + Span.GRAIN) {
        return cost + left.length() * open / move;
      }
      cost += open;
      left = left.after(move);
    }
    return cost + left.length();
  }

  int moves(Route route) {
    return (int) Math.ceil(Span.snap(cost(route) / open));
  }
}
