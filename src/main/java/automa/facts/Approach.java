package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Figure;
import automa.model.Length;
import automa.model.Limits;
import automa.model.Sight;
import automa.model.Span;
import automa.model.State;

/**
 * What it would take for an attack to get from one spot to another. It goes by the straight gap, as
 * far as that is known, and never asks.
 *
 * @param fighter the one at the other end
 * @param gap the most that it can be
 * @param toTouch the actions that would be spent in standing up and moving into contact
 * @param toShoot the same for coming into range; more than anyone has if there is no gun or no
 *     sight
 */
public record Approach(Fighter fighter, double gap, int toTouch, int toShoot) {
  /** The goer starts from a spot, which need not be where it stands. */
  static Approach of(Fighter other, Fighter goer, Placed from, Placed to) {
    FactContext view = goer.view;
    Figure figure = goer.figure;
    double gap = view.supposition().span(view.ruler().gap(from.piece, to.piece)).most();
    double move = view.scale().of(view.scale().move(figure));
    Length range =
        figure.has(State.HOLDING) && figure.range() == null
            ? view.scale().settings().throwing().range()
            : figure.range();
    int standing = figure.has(State.PRONE) ? 1 : 0;
    boolean shot = range != null && view.ruler().sight(from.piece, to.piece) == Sight.CLEAR;
    return new Approach(
        other,
        gap,
        standing + moves(gap, move),
        shot
            ? standing + moves(gap - view.scale().of(requireNonNull(range)), move)
            : Limits.NUMBER);
  }

  private static int moves(double gap, double move) {
    return Span.snap(gap) <= 0
        ? 0
        : (int) Math.min(Limits.NUMBER, Math.ceil(Span.snap(gap / move)));
  }

  /** The lesser of the two. */
  public int toAttack() {
    return Math.min(toTouch, toShoot);
  }
}
