package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.MirroredTables;
import automa.Plots;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Observations;
import automa.model.Piece;
import automa.model.Plot;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Sighting;
import automa.model.Table;
import automa.model.Terrain;
import automa.space.Question;
import automa.tools.diff.RandomTables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays eight against eight by eye, answering every question from a walled map that the game never
 * sees.
 */
class ByEyeTest {
  /** The manual's figures are from -Dtables=3. */
  private static final int TABLES = Integer.getInteger("tables", 1);

  private static final Planner PLANNER = Fixtures.SHIPPED.planner();

  private final List<Integer> taps = new ArrayList<>();
  private final List<Integer> tapsRolledFor = new ArrayList<>();
  private Table truth;
  private boolean advancing;
  private int compared;
  private int questions;
  private int inTheWay;
  private int blockedSights;

  @Test
  void ordersAgreeWithTheTrueMapAndTakeFewTaps() {
    for (long seed = 0; taps.size() < 100 * TABLES; seed++) {
      play(Fixtures.fresh(RandomTables.cluttered(seed, 8, 20, 80)), 3);
    }
    Collections.sort(taps);
    Collections.sort(tapsRolledFor);
    int median = taps.get(taps.size() / 2);
    int nineInTen = taps.get(taps.size() * 9 / 10);
    System.out.printf(
        "%d activations: median %d taps, nine in ten %d, most %d, median %d with the dice rolled; %d steps compared, %d activations had a base or wall in the way%n",
        taps.size(),
        median,
        nineInTen,
        Collections.max(taps),
        tapsRolledFor.get(taps.size() / 2),
        compared,
        inTheWay);
    assertThat(median).isLessThanOrEqualTo(3);
    assertThat(nineInTen).isLessThanOrEqualTo(4);
    assertThat(Collections.max(taps)).isLessThanOrEqualTo(10);
    assertThat(tapsRolledFor.get(taps.size() / 2)).isLessThanOrEqualTo(2);
    assertThat(compared).isGreaterThan(60 * TABLES);
    assertThat(blockedSights).isPositive();
    assertThat(inTheWay).isLessThan(taps.size() / 3);
  }

  @Test
  void masterAsksAtMostOneMoreQuestionAnActivation() {
    double plain = new ByEyeTest().questionsAnActivation(List.of());
    double master = questionsAnActivation(List.of("master"));
    System.out.printf("Questions an activation: plain %.2f, master %.2f%n", plain, master);
    assertThat(master).isLessThanOrEqualTo(plain + 1);
  }

  /** A short run takes the last two, which ask the most. */
  static Stream<Arguments> plotsAndAttackers() {
    return Stream.of("player", "automa")
        .flatMap(
            attacker ->
                Stream.of("revenge", "arrest", "theft", "rescue", "sabotage")
                    .map(plot -> Arguments.of(plot, attacker)))
        .skip(TABLES == 1 ? 8 : 0);
  }

  @ParameterizedTest
  @MethodSource("plotsAndAttackers")
  void aPlotAsksAtMostOneMoreQuestionAnActivation(String plot, String attacker) {
    ByEyeTest with = new ByEyeTest();
    ByEyeTest without = new ByEyeTest();
    with.advancing = true;
    without.advancing = true;
    for (long seed = 0; seed < TABLES; seed++) {
      Table table = Plots.deal(seed + plot.length(), plot, "school", "none", attacker);
      with.play(table, 5);
      without.play(table.withMission(table.mission().withPlot(Plot.NONE)), 5);
    }
    double plain = (double) without.questions / without.taps.size();
    double plotted = (double) with.questions / with.taps.size();
    System.out.printf(
        "Questions an activation in %s, %s attacking: %.2f, against %.2f%n",
        plot, attacker, plotted, plain);
    assertThat(plotted).isLessThanOrEqualTo(plain + 1);
  }

  /** Each of the player's figures makes one move toward the first of the automa's. */
  private void advance(Table thought) {
    truth = real(thought);
    for (Figure figure : truth.player().inPlay()) {
      Scale scale = PLANNER.scale(truth);
      truth =
          Fixtures.ruler(truth, scale)
              .walkToward(figure, truth.automa().inPlay().get(0), scale.of(scale.move(figure)))
              .change()
              .applyTo(truth);
    }
  }

  private double questionsAnActivation(List<String> variants) {
    for (long seed = 0; seed < TABLES; seed++) {
      play(MirroredTables.table(seed, variants.toArray(String[]::new)), 5);
    }
    return (double) questions / taps.size();
  }

  private void play(Table cluttered, int turns) {
    Layout.Mapped map = (Layout.Mapped) cluttered.layout();
    truth =
        cluttered.withLayout(
            new Layout.Mapped(
                map.width(),
                map.depth(),
                map.terrain().stream().filter(piece -> piece.kind() == Terrain.Kind.WALL).toList(),
                ""));
    Playing game = new Playing(Fixtures.SHIPPED, truth.offTheMap(Layout.Measured.UNMEASURED));
    while (game.state().turn().number() <= turns
        && !(game.now.prompt().need() instanceof Need.GameOver)) {
      if (game.now.prompt().need() instanceof Need.PlayersMove) {
        if (advancing) {
          advance(game.now.prompt().after().table());
        }
        game.tap("end-turn");
      } else {
        activate(game);
      }
    }
  }

  /**
   * Counts every tap: the dice, each question, each fight's result and Done. A rallied extra's are
   * its own.
   */
  private void activate(Playing game) {
    Map<String, Integer> count = new HashMap<>();
    Map<String, Integer> rolledFor = new HashMap<>();

    boolean clear = true;
    do {
      Prompt prompt = game.now.prompt();
      assertThat(prompt.need()).isNotInstanceOf(Need.Fault.class);
      for (Prompt.Proposed proposed : prompt.steps()) {
        clear = follow(proposed.made(), clear);
      }
      Map<Input, Observations> answers = answers(prompt.need());
      Table real = real(prompt.after().table());
      if (prompt.need() instanceof Need.Ask asked
          && asked.question().text().key().equals("question.leading")) {
        answers
            .keySet()
            .removeIf(
                input ->
                    !tellsWhoLeads(
                        asked.question().answers().get(((Input.Choose) input).index()), real));
      }
      Optional<Input> honest =
          answers.keySet().stream()
              .filter(input -> isTrue(answers.get(input), real, prompt, answers.values()))
              .min(Comparator.comparingDouble(input -> nearness(answers.get(input), real)));
      assertThat(honest.isPresent() || answers.isEmpty() || !clear)
          .as(() -> "No true answer to " + game.json())
          .isTrue();
      game.send(honest.orElse(game.now.inputs().get(0)));
      // The next figure's dice stand in for Done. Rolled for the player, they are shown only to ask
      // a distance.
      Need next = prompt.rolling().need();
      boolean done = prompt.need() instanceof Need.CarryOut;
      count.merge(prompt.actor(), done && next instanceof Need.Roll ? 0 : 1, Integer::sum);
      rolledFor.merge(
          prompt.actor(),
          next instanceof Need.Roll dice && done == (dice.rows().size() > 1) ? 0 : 1,
          Integer::sum);

      questions += prompt.need() instanceof Need.Ask ? 1 : 0;
    } while ((!game.state().acting().isEmpty() || game.now.prompt().need() instanceof Need.Ask)
        && !(game.now.prompt().need() instanceof Need.GameOver));
    taps.addAll(count.values());
    tapsRolledFor.addAll(rolledFor.values());

    if (!clear) {
      inTheWay++;
      game.show(
          game.state()
              .withTable(
                  game.state()
                      .table()
                      .withLayout(Layout.Measured.UNMEASURED)
                      .withObservations(Observations.NOTHING)));
    }
  }

  private static boolean tellsWhoLeads(Question.Answer answer, Table real) {
    Change.SetAnswer told = (Change.SetAnswer) answer.changes().get(0);
    ToDoubleFunction<Figure> gap =
        figure ->
            real.player().inPlay().stream()
                .mapToDouble(foe -> gap(real, figure.name(), foe.name()))
                .min()
                .orElseThrow();
    return told.answer()
        == real.automa().inPlay().stream()
            .allMatch(
                friend ->
                    gap.applyAsDouble(friend) >= gap.applyAsDouble(real.figure(told.piece())));
  }

  /** What each answer says of the real table. */
  private static Map<Input, Observations> answers(Need need) {
    Map<Input, Observations> answers = new LinkedHashMap<>();
    need.inputs()
        .forEach(
            input -> {
              if (input instanceof Input.RollForMe roll && need instanceof Need.Roll dice) {
                answers.put(input, dice.rows().get(roll.row()).given().says());
              } else if (input instanceof Input.Choose answer) {
                answers.put(
                    input, ((Need.Ask) need).question().answers().get(answer.index()).says());
              }
            });
    return answers;
  }

  /**
   * Checks a step against the map's and makes it there. False once a base or wall has been in the
   * way.
   */
  private boolean follow(GameEvent.Stepped line, boolean clearSoFar) {
    Table real = real(line.table());
    Step step = line.step();
    Figure actor = real.figure(line.activation().character());
    Ruler ruler = Fixtures.ruler(real, PLANNER.scale(real));
    // An attack whose traits have been paid for is not decided afresh.
    boolean begun =
        (step.is(Verbs.SHOOT) || step.is(Verbs.MELEE))
            && line.activation().done().stream().anyMatch(done -> done.verb().equals(Verbs.TRAIT));
    Step exact =
        PLANNER
            .step(real, line.activation(), begun ? step : null)
            .answer()
            .map(Choice::step)
            .orElse(null);
    boolean clear =
        clearSoFar
            && Stream.of(step, exact)
                .filter(each -> each != null && (each.is(Verbs.MOVE) || each.is(Verbs.CHI_JUMP)))
                .filter(each -> !each.target().isEmpty())
                .map(each -> real.piece(each.target()))
                .allMatch(
                    goal -> ruler.walk(actor, goal).gap().get().equals(ruler.gap(actor, goal)));
    // Master goes by what it has been told, so by eye it may choose otherwise.
    if (clear && real.mission().variants().isEmpty()) {
      assertThat(Fixtures.brief(step) + step.actions())
          .as(actor.name() + " on " + real.name())
          .isEqualTo(Fixtures.brief(exact) + exact.actions());
      compared++;
    }
    if (step.travel() == null || ruler.walk(actor, real.piece(step.target())).span().far()) {
      return clear;
    }
    truth = Fixtures.after(real, line.activation(), bare(step));
    // The move went as it was told to only if the real gaps are still among those thought possible.
    Table thought = Fixtures.after(line.table(), line.activation(), step);
    return clear
        && thought.observations().statements().stream()
            .allMatch(any -> any.stream().anyMatch(seen -> isTrue(seen, truth)))
        && ((Layout.Measured) thought.layout())
            .readings().entrySet().stream()
                .allMatch(
                    reading -> {
                      double gap = gap(truth, reading.getKey().one(), reading.getKey().other());
                      return gap >= reading.getValue().gap().least() - 1e-5
                          && gap <= reading.getValue().gap().most() + 1e-5;
                    });
  }

  /** The game's table with everyone at their true places. */
  private Table real(Table thought) {
    List<Feature> features =
        thought.features().stream()
            .map(feature -> feature.with(Piece.AT, truth.piece(feature.name()).at()))
            .toList();
    return thought
        .withFeatures(features)
        .withEach(figure -> figure.with(Piece.AT, truth.figure(figure.name()).at()))
        .withLayout(truth.layout())
        .withObservations(Observations.NOTHING);
  }

  /** A rally's extras are named only if there are enough; otherwise the player says "fewer". */
  private boolean isTrue(
      Observations says, Table real, Prompt prompt, Collection<Observations> all) {
    if (prompt.need() instanceof Need.Ask asked
        && asked.question().text().key().equals("ask.rally")) {
      long able =
          prompt.after().table().observations().able().size()
              + all.stream()
                  .filter(
                      each ->
                          !each.able().isEmpty() && isTrue(each.statements().get(0).get(0), real))
                  .count();
      boolean enough = able >= real.automa().get(Gang.POINTS) / 100;
      return says.able().isEmpty()
          ? !enough
          : enough && isTrue(says.statements().get(0).get(0), real);
    }
    return says.statements().stream()
        .allMatch(any -> any.stream().anyMatch(seen -> isTrue(seen, real)));
  }

  private boolean isTrue(Sighting seen, Table real) {
    boolean so = Sightings.isTrue(seen, real, PLANNER);
    blockedSights += seen.kind() == Sighting.Kind.IN_SIGHT && so != seen.holds() ? 1 : 0;
    return so;
  }

  private static double nearness(Observations says, Table real) {
    return says.able().stream()
        .flatMap(extra -> real.player().inPlay().stream().map(foe -> gap(real, extra, foe.name())))
        .min(Double::compare)
        .orElse(0.0);
  }

  private static double gap(Table real, String one, String other) {
    return Fixtures.ruler(real, PLANNER.scale(real))
        .gap(real.piece(one), real.piece(other))
        .span()
        .least();
  }

  /** The order alone, without what it did to the game's own table. */
  private static Step bare(Step step) {
    return step.withTravel(null).withChanges(List.of());
  }
}
