package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.measure.Gap;
import automa.measure.Ruler;
import automa.measure.Supposition;
import automa.table.Figure;
import automa.table.Length;
import automa.table.Piece;
import automa.table.Scale;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the facts of one decision share. Some matters have no actor. */
record Viewpoint(
    List<Figure> gang,
    List<Figure> opponents,
    @Nullable Figure acting,
    Scale scale,
    Ruler ruler,
    Supposition supposition,
    Facts.Referee referee) {

  Figure actor() {
    return requireNonNull(acting, "nobody is acting in this group of rules: use distanceTo");
  }

  Distance distance(Gap gap) {
    return new Distance(this, List.of(gap));
  }

  boolean touchesAny(Piece piece, List<? extends Piece> others) {
    List<Gap> gaps = others.stream().map(other -> ruler.touch(piece, other)).toList();
    return new Distance(this, gaps).within(Length.of(scale.contact()));
  }
}
