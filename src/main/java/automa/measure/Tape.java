package automa.measure;

import automa.table.Figure;
import automa.table.Layout;
import automa.table.Pair;
import automa.table.Piece;
import automa.table.Reading;
import automa.table.Scale;
import automa.table.Sight;
import automa.table.Span;
import automa.table.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A measured table: only the listed distances are known, and a move blurs them. */
record Tape(Table table, Layout.Measured listed, Scale scale) implements Ruler {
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
  public Gap walk(Figure from, Piece to) {
    return touch(from, to);
  }

  @Override
  public Gap jump(Figure from, Piece to) {
    return gap(from, to);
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
    return travel(mover, goal, most);
  }

  @Override
  public Moved jumpTo(Figure mover, Piece goal) {
    return travel(mover, goal, gap(mover, goal).span().most());
  }

  private Moved travel(Figure mover, Piece goal, double most) {
    Gap gap = gap(mover, goal);
    Span before = gap.span();
    Span length = new Span(Math.min(before.least(), most), Math.min(before.most(), most));
    Span after = new Span(closed(before.least() - most), closed(before.most() - most));
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.replaceAll((pair, old) -> pair.has(mover.name()) ? blur(old, length.most()) : old);
    readings.computeIfPresent(gap.pair(), (pair, old) -> new Reading(after, old.sight(), false));
    Travel.Arrival arrival =
        after.most() == 0
            ? Travel.Arrival.SURE
            : after.least() == 0 ? Travel.Arrival.POSSIBLE : Travel.Arrival.SHORT;
    return new Moved(
        table.with(new Layout.Measured(readings)), new Travel(length, arrival, List.of()));
  }

  private double closed(double gap) {
    return Span.snap(gap) <= scale.contact() ? 0 : gap;
  }

  /** A move makes contact with its goal only, so every other gap stays open. */
  private Reading blur(Reading old, double moved) {
    if (moved == 0) {
      return old;
    }
    double least = Math.max(old.gap().least() - moved, scale.contact() + Span.GRAIN);
    Span gap = new Span(least, Math.max(least, old.gap().most() + moved));
    return new Reading(
        gap, old.sight() == Sight.CLEAR ? Sight.CLEAR : Sight.UNKNOWN, old.jumpOnly());
  }
}
