package automa.facts;

import automa.model.DeclaredSettings;
import automa.model.DieRoll;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Length;
import automa.model.Odds;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rank;
import automa.model.Role;
import automa.model.RuleSet;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.SettingsBuilder;
import automa.model.Side;
import automa.model.Table;
import automa.model.Trait;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the facts for the rules. This is the planner's door into the vocabulary, not a fact. */
public final class Facts {
  private final FactContext view;
  private final List<Object> all = new ArrayList<>();

  /** Answers those questions of a rule that take other rules to settle. */
  public interface Referee {
    boolean isLeader(String opponent);

    /** The rule is the one that wants to know. */
    boolean wouldAttack(String friend, int actions, String rule);

    /** The activation is the attacker's own, if it has begun. */
    Odds odds(
        String attacker,
        String defender,
        String verb,
        int actions,
        @Nullable Activation activation);

    /** Whether there is anyone to answer a rule's own question. */
    boolean canAsk();

    void saw(DieRoll roll);

    /** Null when the pieces are the real ones. */
    @Nullable StandInFacts standIns();
  }

  /** The facts as one side sees them. With no activation, its whole gang are friends. */
  public Facts(
      DeclaredSettings settings,
      Scale scale,
      Ruler ruler,
      Side side,
      @Nullable Activation activation,
      Supposition supposition,
      Referee referee) {
    Table table = settings.table();
    RuleSet rules = settings.rules();
    Figure actor = activation == null ? null : table.figure(activation.character());
    Gang gang = table.gang(side);

    view =
        new FactContext(
            side,
            activation,
            gang.inPlay(),
            table.opponents(side),
            actor,
            scale,
            ruler,
            supposition,
            new Matching(
                table, activation == null ? List.of() : activation.done(), supposition, referee),
            referee,
            table,
            rules,
            settings,
            new ArrayList<>());
    all.add(SettingsBuilder.from(scale.settings()).withDeclared(settings));
    all.add(new Chi(gang.chi(), gang.startingChi()));
    all.add(new AutomaGang(gang.get(Gang.POINTS), gang.get(Gang.RALLIED), new Memory(view, null)));
    all.add(new OpposingGang(view));
    if (activation != null) {
      all.add(new Actor(view, activation));
      all.addAll(activation.done());
      addTraits(activation);
    }
    for (Figure friend : view.gang()) {
      if (actor == null || !friend.name().equals(actor.name())) {
        all.add(new Friend(view, friend));
      }
    }
    view.opponents().forEach(opponent -> all.add(new Opponent(view, opponent)));
    if (side != Side.NEUTRAL) {
      table.neutrals().inPlay().forEach(neutral -> all.add(new Neutral(view, neutral)));
    }
    view.fighters().addAll(only(Fighter.class));
    for (Piece piece : table.allPieces()) {
      if (!piece.inPlay()) {
        all.add(new Absent(view, piece));
      } else if (piece instanceof Feature feature) {
        all.add(new LocationFeature(view, feature));
      }
    }
    all.add(new GameTurn(table.mission().turn()));
    if (view.matching().hasStandIns()) {
      // A rule that looks for one of these is then seen to.
      all.addAll(List.of(new Absent(view, Figure.named("")), new Neutral(view, Figure.named(""))));
    }
    table.mission().objectives().forEach(each -> addGoal(each.kind(), each.target()));
    for (Pack pack : table.mission().plot().own(rules)) {
      for (Role role : pack.manifest().needs().values()) {
        role.on(table).forEach(piece -> addGoal(role.goalOf(side, table), piece.name()));
      }
    }
  }

  /** Whoever carries its target stands for it. */
  private void addGoal(String kind, String target) {
    String name = view.table().carrierOf(target).map(Figure::name).orElse(target);
    for (Placed piece : only(Placed.class)) {
      if (piece.id().equals(name) && !kind.isEmpty()) {
        all.add(new Goal(kind, piece));
      }
    }
  }

  public List<Place> places(List<Point> points, Point enemy) {
    return IntStream.range(0, points.size())
        .mapToObj(i -> new Place(view, i, points.get(i), enemy))
        .toList();
  }

  private void addTraits(Activation activation) {
    List<Trait> traits = view.actor().traits();
    for (int i = 0; i < traits.size(); i++) {
      Trait trait = traits.get(i);
      if (trait.when() != null) {
        boolean spent =
            activation.done().stream()
                .anyMatch(
                    step -> step.verb().equals(Verbs.TRAIT) && step.target().equals(trait.name()));
        all.add(
            new ChiTrait(
                trait.name(),
                trait.when(),
                trait.get(Trait.CHI),
                trait.find(Trait.WITHIN),
                i,
                spent,
                trait.get(Trait.COMBAT)));
      }
    }
  }

  /** The facts of the table, and those of the question in hand. */
  public List<Object> and(List<?> more) {
    List<Object> facts = new ArrayList<>(all);
    facts.addAll(more);
    return facts;
  }

  /** The rules' way of answering. */
  public Orders orders(Orders.Listener listener) {
    view.scale().makeCurrent();
    return new Orders(view, listener);
  }

  public Matching matching() {
    return view.matching();
  }

  public boolean mapped() {
    return view.mapped();
  }

  public @Nullable Figure actor() {
    return view.acting();
  }

  public <T> List<T> only(Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Object fact : all) {
      if (type.isInstance(fact)) {
        found.add(type.cast(fact));
      }
    }
    return found;
  }

  public Fighter fighter(String name) {
    return view.fighters().stream()
        .filter(each -> each.id().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public Option option(Order.Draft order) {
    Distance reach = new Distance(view, List.of());
    if (order.target() instanceof Placed goal) {
      reach =
          switch (order.verb()) {
            case Verbs.MOVE -> goal.walk().far() ? goal.distance() : goal.walk();
            case Verbs.CHI_JUMP -> goal.jump();
            default -> goal.distance();
          };
    }
    return new Option(order.verb(), order.target() == null ? "" : order.target().name(), reach);
  }

  /** A reason keeps plain values, since facts last only for one decision. */
  static Phrase phrase(String key, Object... values) {
    return new Phrase(key, Arrays.stream(values).map(Facts::plain).toList());
  }

  public static Object plain(@Nullable Object value) {
    if (value instanceof AnyPiece placed) {
      return placed.id();
    }
    if (value instanceof Named named) {
      return named.name();
    }
    if (value instanceof Distance distance) {
      return distance.span();
    }
    if (value instanceof Collection<?> several) {
      return several.stream().map(Facts::plain).toList();
    }
    if (value instanceof Number number && !(number instanceof Integer)) {
      return number.doubleValue();
    }
    if (value instanceof Length length && length.stick() != null) {
      return length.stick().length();
    }
    return value instanceof Integer || value instanceof Length || value instanceof Rank
        ? value
        : String.valueOf(value);
  }
}
