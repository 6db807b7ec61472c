package automa.tools.pocket;

import automa.engine.GameState;
import automa.engine.Planner;
import automa.facts.Activation;
import automa.model.Change;
import automa.model.Entry;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Mission;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Piece;
import automa.model.Rank;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.State;
import automa.model.Stick;
import automa.model.Table;
import automa.view.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays the small table that a figure's prompts are walked on. With every real piece on it there
 * would be too many branches, so a few {@link StandIn}s take their place.
 *
 * @param kinds each character stands for any number of figures
 */
record StandInTable(Planner planner, Table real, boolean kinds, Words words) {

  /** Equal for figures with the same card, which then share their screens. */
  Figure anonymous(Figure figure) {
    Map<String, Object> card = new HashMap<>(figure.values());
    Figure.COUNTERS.forEach(counter -> card.remove(counter.key()));
    Stream.of(
            Figure.COLOUR,
            Entry.NOTES,
            Piece.STATES,
            Piece.ANSWERS,
            Piece.DRAGGED,
            Figure.FACING,
            Figure.CARRYING,
            Piece.ROLE,
            Piece.DEPLOYED)
        .forEach(field -> card.remove(field.key()));
    return new Figure(card).with(Entry.NAME, words.say("pocket.it"));
  }

  GameState state(Figure figure, Start start, int chi, Map<String, Integer> rolls) {
    String actor = figure.name();
    Figure nearest = extra(StandIn.NEAREST.name(words), middlingCombat(), null);
    Figure others = extra(StandIn.NEAREST.next().name(words), middlingCombat(), null);
    Gang gang =
        real.automa()
            .with(Stream.concat(Stream.of(start.applyTo(figure)), friends(figure, start)))
            .with(Gang.CHI, chi)
            .with(Gang.RALLIED, start.kind() == Activation.Kind.RALLIED);
    Gang foes = real.player().with(Stream.of(nearest, others));
    Layout byEye = Layout.Measured.UNMEASURED;
    Observations told = Observations.that(Sighting.noFarther(actor, nearest.name(), others.name()));
    Mission mission = real.mission().withRolls(rolls).withDiceSeed(1);
    Table table =
        new Table("", real.units(), gang, foes, Gang.NOBODY, features(), byEye, told, mission, "");
    boolean ownGo = start.kind() == Activation.Kind.OWN || start.kind() == Activation.Kind.RALLIED;
    for (String unset : ownGo ? List.of(State.FOCUSED, State.ACTIVATED) : List.<String>of()) {
      table = Change.SetAnswer.without(actor, unset).applyTo(table);
    }
    GameState.Turn turn = GameState.Turn.start(1, ownGo ? Side.AUTOMA : Side.PLAYER).picking(actor);
    return switch (start.kind()) {
      case OWN -> GameState.of(table, turn, 0);
      case REACTION -> GameState.of(table, turn.failing(start.number()), 0);
      case RALLIED, DEFENCE ->
          GameState.of(table, turn, 0)
              .during(List.of(Activation.start(actor, start.kind(), start.number())));
    };
  }

  /** A protagonist also has as many extras as a rally takes, if its gang has. */
  private Stream<Figure> friends(Figure figure, Start start) {
    List<Figure> gang = real.automa().inPlay();
    List<Figure> friends = new ArrayList<>();
    if (kinds || gang.size() > 1) {
      friends.add(extra(new StandIn(StandIn.Role.FRIEND, 1).name(words), null, null));
    }
    if (figure.rank() == Rank.PROTAGONIST && start.kind() == Activation.Kind.OWN) {
      long extras =
          gang.stream()
              .filter(each -> each.rank() == Rank.EXTRA && each.behaviour().isEmpty())
              .count();
      int needed =
          real.automa().get(Gang.POINTS) / planner.ruleSet().settings().rally().pointsPerExtra();
      for (int i = 1; i <= Math.max(1, needed) && (kinds || i <= extras); i++) {
        String name = new StandIn(StandIn.Role.EXTRA, 0).called(words.say("pocket.extra", i));
        friends.add(extra(name, null, Stick.LONG.length()));
      }
    }
    return friends.stream();
  }

  /** For odds. */
  private @Nullable Integer middlingCombat() {
    List<Integer> combats =
        real.player().inPlay().stream()
            .flatMap(figure -> Stream.ofNullable(figure.find(Figure.COMBAT)))
            .sorted()
            .toList();
    return combats.isEmpty() ? null : combats.get(combats.size() / 2);
  }

  private static Figure extra(String name, @Nullable Integer combat, @Nullable Length range) {
    return Figure.named(name).with(Figure.COMBAT, combat).with(Figure.RANGE, range);
  }

  private List<Feature> features() {
    List<Feature> features = new ArrayList<>();
    for (FeatureKind kind : FeatureKind.values()) {
      if (real.features().stream().anyMatch(feature -> feature.kind() == kind)) {
        String said = words.say("pocket.usable." + Names.word(kind));
        features.add(Feature.of(new StandIn(StandIn.Role.USABLE, 0).called(said), kind));
      }
    }
    if (!features.isEmpty()) {
      features.add(Feature.of(new StandIn(StandIn.Role.FEATURE, 1).name(words), FeatureKind.PROP));
    }
    return features;
  }
}
