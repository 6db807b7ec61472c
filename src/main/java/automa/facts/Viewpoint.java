package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.measure.Claim;
import automa.measure.Gap;
import automa.measure.Reach;
import automa.measure.Ruler;
import automa.measure.Supposition;
import automa.table.Figure;
import automa.table.Layout;
import automa.table.Length;
import automa.table.Piece;
import automa.table.RuleSet;
import automa.table.Scale;
import automa.table.Sighting;
import automa.table.Span;
import automa.table.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the facts of one decision share. Some matters have no actor. */
record Viewpoint(
    List<Figure> gang,
    List<Figure> opponents,
    @Nullable Figure acting,
    Scale scale,
    Ruler ruler,
    Supposition supposition,
    Facts.Referee referee,
    Table table,
    RuleSet rules) {
  boolean mapped() {
    return table.layout() instanceof Layout.Mapped;
  }

  Figure actor() {
    return requireNonNull(acting, "nobody is acting in this group of rules: use distanceTo");
  }

  Distance distance(Gap gap) {
    return new Distance(this, List.of(gap));
  }

  Distance distance(Reach reach) {
    return new Distance(this, reach);
  }

  boolean touchesAny(Piece piece, List<? extends Piece> others) {
    List<Gap> gaps = others.stream().map(other -> ruler.touch(piece, other)).toList();
    return new Distance(this, gaps).within(Length.of(scale.contact()));
  }

  /** For a bystander that nobody has looked at, one glance stands for all of its gaps. */
  boolean inMelee(Figure figure, List<Figure> foes) {
    if (mapped() || isActor(figure)) {
      return touchesAny(figure, foes);
    }
    Map<Boolean, List<Figure>> unasked =
        foes.stream()
            .collect(
                Collectors.partitioningBy(
                    foe -> !isActor(foe) && mayTouch(ruler.touch(figure, foe).span())));
    return touchesAny(figure, requireNonNull(unasked.get(false)))
        || (!requireNonNull(unasked.get(true)).isEmpty()
            && supposition.holds(
                new Claim.Flag(Sighting.that(Sighting.Kind.IN_MELEE, figure.name()))));
  }

  private boolean mayTouch(Span gap) {
    return gap.unbounded() && gap.least() <= scale.contact();
  }

  private boolean isActor(Figure figure) {
    return acting != null && acting.name().equals(figure.name());
  }
}
