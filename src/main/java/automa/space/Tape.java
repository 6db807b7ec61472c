package automa.space;

import automa.model.Change;
import automa.model.Figure;
import automa.model.Gap;
import automa.model.Layout;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Reach;
import automa.model.Reading;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.model.Travel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A measured table: only the listed distances are known, and a move blurs them. */
public record Tape(Table table, Layout.Measured listed, Scale scale) implements Ruler {
  @Override
  public Gap gap(Piece from, Piece to) {
    Pair pair = new Pair(from.name(), to.name());
    return new Gap(pair, listed.between(pair).gap());
  }

  @Override
  public Gap touch(Piece from, Piece to) {
    Pair pair = new Pair(from.name(), to.name());
    Reading reading = listed.between(pair);
    return new Gap(pair, reading.jumpOnly() ? Span.FAR : reading.gap());
  }

  @Override
  public Reach walk(Figure from, Piece to) {
    return Reach.of(touch(from, to));
  }

  @Override
  public Reach jump(Figure from, Piece to) {
    return Reach.of(gap(from, to));
  }

  @Override
  public Sight sight(Piece from, Piece to) {
    return listed.between(new Pair(from.name(), to.name())).sight();
  }

  @Override
  public boolean canGetCloser(Figure from, Piece to) {
    Span walk = walk(from, to).span();
    return !walk.far() && walk.most() > 0;
  }

  @Override
  public Moved walkToward(Figure mover, Piece goal, double most) {
    Span before = gap(mover, goal).span();
    // To the eye, a goal that was beyond the move has not been reached by it.
    double least =
        listed.byEye() && before.least() > most
            ? Math.max(before.least() - most, apart())
            : closed(before.least() - most);
    Span length = new Span(Math.min(before.least(), most), Math.min(before.most(), most));
    Span after = new Span(least, Math.max(least, closed(before.most() - most)));
    return travel(mover, goal, length, after);
  }

  @Override
  public Moved walkAway(Figure mover, Piece threat, double most) {
    Span before = gap(mover, threat).span();
    Span after = new Span(before.least() + most, before.most() + most);
    Predicate<Sighting> ofMover =
        seen -> seen.kind() != Sighting.Kind.UNUSUAL && seen.of().contains(mover.name());
    Observations told =
        table.observations().without(ofMover.or(seen -> stale(seen, mover.name(), threat.name())));
    Change change = new Change.SetLayout(readings(mover, threat, most, after), told);
    return new Moved(change, new Travel(Span.exactly(most), Travel.Arrival.SHORT));
  }

  @Override
  public Moved jumpTo(Figure mover, Piece goal) {
    Span gap = gap(mover, goal).span();
    double most = gap.unbounded() ? scale.of(scale.settings().chiJump().distance()) : gap.most();
    return travel(mover, goal, new Span(Math.min(gap.least(), most), most), Span.exactly(0));
  }

  private Moved travel(Figure mover, Piece goal, Span length, Span after) {
    Travel.Arrival arrival =
        after.most() == 0
            ? Travel.Arrival.SURE
            : after.least() == 0 ? Travel.Arrival.POSSIBLE : Travel.Arrival.SHORT;
    Observations told =
        table.observations().without(seen -> stale(seen, mover.name(), goal.name()));
    Change change = new Change.SetLayout(readings(mover, goal, length.most(), after), told);
    return new Moved(change, new Travel(length, arrival));
  }

  private Layout readings(Figure mover, Piece goal, double moved, Span after) {
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    if (listed.byEye()) {
      Stream.of(table.opponentsOf(mover.name()), table.featuresInPlay(), List.of(goal))
          .flatMap(List::stream)
          .forEach(
              other -> readings.putIfAbsent(new Pair(mover.name(), other.name()), Reading.UNASKED));
    }
    readings.replaceAll((pair, old) -> pair.has(mover.name()) ? blur(old, moved) : old);
    readings.computeIfPresent(
        new Pair(mover.name(), goal.name()), (pair, old) -> new Reading(after, old.sight(), false));
    return listed.with(readings);
  }

  /** Going straight at the goal keeps it nearer than whatever it was nearer than. */
  private static boolean stale(Sighting seen, String mover, String goal) {
    List<String> of = seen.of();
    return switch (seen.kind()) {
      case ABLE -> seen.holds() || of.contains(mover);
      case COULD_ATTACK -> true;
      case UNUSUAL -> false;
      case IN_MELEE -> seen.holds() || of.contains(mover) || of.contains(goal);
      case NO_FARTHER ->
          of.contains(mover)
              && !of.subList(seen.holds() ? 0 : 2, seen.holds() ? 2 : 4)
                  .containsAll(List.of(mover, goal));
      case WITHIN, IN_SIGHT, BETWEEN -> of.contains(mover);
    };
  }

  /** The least gap that is not contact. */
  private double apart() {
    return scale.contact() + Span.GRAIN;
  }

  private double closed(double gap) {
    return Span.snap(gap) <= scale.contact() ? 0 : gap;
  }

  /** A move makes contact with its goal only, so every other gap stays open. */
  private Reading blur(Reading old, double moved) {
    if (moved == 0) {
      return old;
    }
    double least = Math.max(old.gap().least() - moved, apart());
    Span gap = new Span(least, Math.max(least, old.gap().most() + moved));
    return new Reading(
        gap, old.sight() == Sight.CLEAR ? Sight.CLEAR : Sight.UNKNOWN, old.jumpOnly());
  }

  /** What is known once a piece has been put in contact with another, and with nothing else. */
  public Layout beside(Piece piece, Piece other) {
    double across = 2 * (scale.radius(piece) + scale.radius(other));
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.keySet().removeIf(pair -> pair.has(piece.name()));
    listed
        .readings()
        .forEach(
            (pair, known) -> {
              if (pair.has(other.name()) && !pair.has(piece.name())) {
                readings.put(
                    new Pair(piece.name(), pair.without(other.name())), blur(known, across));
              }
            });
    readings.put(
        new Pair(piece.name(), other.name()), new Reading(Span.exactly(0), Sight.CLEAR, false));
    return listed.with(readings);
  }
}
