package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Figure;
import automa.model.Gap;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.Piece;
import automa.model.Reach;
import automa.model.RuleQuestion;
import automa.model.RuleSet;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.space.Claim;
import automa.space.MapRuler;
import automa.space.Supposition;
import automa.space.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the facts of one decision share. Some groups have no actor. */
record FactContext(
    Side side,
    @Nullable Activation activation,
    List<Figure> gang,
    List<Figure> opponents,
    @Nullable Figure acting,
    Scale scale,
    Ruler ruler,
    Supposition supposition,
    Matching matching,
    Facts.Referee referee,
    Table table,
    RuleSet rules) {
  boolean mapped() {
    return table.layout() instanceof Layout.Mapped;
  }

  /** The same, for a rule that would make use of one. */
  boolean hasMap() {
    if (!mapped()) {
      matching.lacks(StandInFacts.Lack.MAP);
    }
    return mapped();
  }

  Figure actor() {
    return requireNonNull(acting, "nobody is acting in this group of rules: use distanceTo");
  }

  void needMap(boolean needed) {
    if (needed && !hasMap()) {
      throw new PointNeedsMap();
    }
  }

  Walker walker(Figure figure) {
    needMap(true);
    return ((MapRuler) ruler).walker(figure);
  }

  /** Gives or clears a state, built in or declared. */
  Change change(Fighter character, String state, boolean on) {
    return rules
        .change(table, character.figure, state, on)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    character.id() + " cannot have a state called " + state));
  }

  boolean answer(String piece, String name) {
    RuleQuestion question = rules.known(table.packs(), Manifest::questions, name);
    if (question == null) {
      throw new IllegalArgumentException("there is no question called " + name);
    }
    Boolean given = table.piece(piece).get(Piece.ANSWERS).get(name);
    return given != null
        ? given
        : question.usual()
            != (referee.canAsk() && supposition.holds(new Claim.Unusual(piece, name)));
  }

  Distance distance(Gap gap) {
    return new Distance(this, List.of(gap));
  }

  Distance distance(Reach reach) {
    return new Distance(this, reach);
  }

  boolean touchesAny(Piece piece, List<? extends Piece> others) {
    List<Gap> gaps = new ArrayList<>();
    for (Piece other : others) {
      gaps.add(ruler.touch(piece, other));
    }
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
