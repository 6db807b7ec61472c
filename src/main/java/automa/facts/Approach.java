package automa.facts;

import automa.model.Figure;
import automa.model.Length;
import automa.model.Limits;
import automa.model.Span;
import automa.model.State;
import java.util.Optional;

/**
 * What it would take for an attack to get from one spot to another. It goes by the straight gap.
 *
 * @param fighter the one at the other end
 * @param gap the most that it can be, by what is known
 * @param toTouch the actions that would be spent in standing up and moving into contact
 * @param toShoot the same for coming into range; more than anyone has if there is no gun or no
 *     sight
 */
public record Approach(Fighter fighter, double gap, int toTouch, int toShoot) {
  /** The goer starts from a spot, which need not be where it stands. Empty if it is too far. */
  static Optional<Approach> of(Fighter other, Fighter goer, Placed from, Placed to, int actions) {
    FactContext view = goer.view;
    Figure figure = goer.figure;
    Distance distance = from.distanceTo(to);
    double move = view.scale().of(view.scale().move(figure));
    Length gun =
        figure.has(State.HOLDING) && figure.range() == null
            ? view.scale().settings().throwing().range()
            : figure.range();
    double range = gun == null ? 0 : view.scale().of(gun);
    int standing = figure.has(State.PRONE) ? 1 : 0;
    double walk = (actions - standing) * move;
    if (actions < standing || !distance.within(walk + range)) {
      return Optional.empty();
    }
    boolean shot = gun != null && from.inSightOf(to);
    if (!shot && !distance.within(walk)) {
      return Optional.empty();
    }
    double gap = distance.span().most();
    return Optional.of(
        new Approach(
            other,
            gap,
            standing + moves(gap, move),
            shot ? standing + moves(gap - range, move) : Limits.NUMBER));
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
