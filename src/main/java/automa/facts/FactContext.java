package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.DeclaredSettings;
import automa.model.Figure;
import automa.model.Gap;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Piece;
import automa.model.Point;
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
    RuleSet rules,
    DeclaredSettings settings,
    List<Fighter> fighters) {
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

  Fighter me() {
    String name = actor().name();
    return fighters.stream().filter(each -> each.id().equals(name)).findFirst().orElseThrow();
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
  Change change(AnyPiece piece, String state, boolean on) {
    return rules
        .change(table, table.piece(piece.id()), state, on)
        .orElseThrow(
            () ->
                new IllegalArgumentException(piece.id() + " cannot have a state called " + state));
  }

  /** Neutrals share the automa gang's memory. */
  Side rememberingGang() {
    return side == Side.NEUTRAL ? Side.AUTOMA : side;
  }

  /** All of a declared deck's cards. */
  List<String> cards(String deck) {
    List<String> cards = rules.known(table.packs(), Manifest::decks, deck);
    if (cards == null) {
      throw new IllegalArgumentException("there is no deck called " + deck);
    }
    matching.lacks(StandInFacts.Lack.THE_GAME);
    return cards;
  }

  /** The name of an effect, from that name or from an Effect. */
  String effect(Object given) {
    String name = Names.word(given);
    if (rules.known(List.of(), Manifest::effects, name) == null) {
      throw new IllegalArgumentException("there is no effect called " + name);
    }
    return name;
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
    List<Figure> seen = new ArrayList<>(foes);
    boolean unasked =
        !mapped()
            && !isActor(figure)
            && seen.removeIf(foe -> !isActor(foe) && mayTouch(ruler.touch(figure, foe).span()));
    return touchesAny(figure, seen)
        || (unasked
            && supposition.holds(
                new Claim.Flag(Sighting.that(Sighting.Kind.IN_MELEE, figure.name()))));
  }

  private boolean mayTouch(Span gap) {
    return gap.unbounded() && gap.least() <= scale.contact();
  }

  private boolean isActor(Figure figure) {
    return acting != null && acting.name().equals(figure.name());
  }

  Point checked(Point point) {
    needMap(true);
    if (!point.withinLimits()) {
      throw new IllegalArgumentException(point + " is too far out");
    }
    return point;
  }
}
