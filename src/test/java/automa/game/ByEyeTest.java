package automa.game;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.engine.Choice;
import automa.engine.Planner;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Rulers;
import automa.facts.Verbs;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Mark;
import automa.model.Observations;
import automa.model.Ruler;
import automa.model.Sighting;
import automa.model.Table;
import automa.workshop.RandomTables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Plays eight against eight by eye, answering every question from a map that the game never sees.
 */
class ByEyeTest {
  private static final GameRules RULES = Fixtures.SHIPPED.gameRules();
  private static final Planner PLANNER = RULES.planner();

  private final List<Integer> taps = new ArrayList<>();
  private Table truth;
  private int compared;
  private int inTheWay;

  @Test
  void ordersAgreeWithTheTrueMapAndTakeFewTaps() {
    for (long seed = 0; taps.size() < 300; seed++) {
      play(seed);
    }
    Collections.sort(taps);
    int median = taps.get(taps.size() / 2);
    int nineInTen = taps.get(taps.size() * 9 / 10);
    System.out.printf(
        "%d activations: median %d taps, nine in ten %d, most %d; %d steps compared, %d activations had a base in the way%n",
        taps.size(), median, nineInTen, Collections.max(taps), compared, inTheWay);
    assertThat(median).isLessThanOrEqualTo(4);
    assertThat(nineInTen).isLessThanOrEqualTo(7);
    assertThat(compared).isGreaterThan(300);
    assertThat(inTheWay).isLessThan(taps.size() / 4);
  }

  private void play(long seed) {
    truth =
        RandomTables.mapped(seed, 8, 8)
            .withEach(
                figure ->
                    figure.withActions(null).marked(Mark.OUT, false).marked(Mark.ACTIVATED, false));
    Playing game = new Playing(RULES, truth.offTheMap(Layout.Measured.UNMEASURED));
    while (game.moment.round().number() <= 3) {
      if (game.scene.kind() == Scene.Kind.PLAYER) {
        game.tap("end-turn");
      } else {
        activate(game);
      }
    }
  }

  /**
   * Counts every tap up to the last of the order, but not those that report a fight or say Done.
   */
  private void activate(Playing game) {
    int count = 0;
    boolean clear = true;
    do {
      Scene scene = game.scene;
      assertThat(scene.kind()).isNotEqualTo(Scene.Kind.FAULT);
      for (Scene.Line line : scene.lines()) {
        clear = follow(line, clear);
      }
      List<Scene.Button> buttons =
          scene.prompt().rows().stream().flatMap(row -> row.buttons().stream()).toList();
      if (scene.kind() == Scene.Kind.DICE || scene.kind() == Scene.Kind.QUESTION) {
        count++;
        Table real = real(scene.after().table());
        Optional<Scene.Button> honest =
            buttons.stream()
                .filter(
                    button ->
                        !button.id().startsWith("successes")
                            && isTrue(button.says(), real, game, buttons))
                .min(Comparator.comparingDouble(button -> nearness(button.says(), real)));
        assertThat(honest.isPresent() || !clear)
            .as(() -> "No true answer to " + game.json())
            .isTrue();
        game.tap(honest.orElse(buttons.get(0)).id());
      } else {
        game.tap(buttons.get(0).id());
      }
    } while (!game.moment.goes().isEmpty() || game.scene.kind() == Scene.Kind.QUESTION);
    taps.add(count);
    if (!clear) {
      inTheWay++;
      game.show(
          game.moment.with(
              game.moment.table().with(Layout.Measured.UNMEASURED).with(Observations.NOTHING)));
    }
  }

  /** Checks a step against the map's and makes it there. False once a base has been in the way. */
  private boolean follow(Scene.Line line, boolean clearSoFar) {
    Table real = real(line.before().table());
    Step step = line.step();
    Figure actor = real.figure(line.activation().character());
    Ruler ruler = Rulers.of(real, PLANNER.scale(real));
    Step exact =
        PLANNER.step(real, line.activation(), null).answer().map(Choice::step).orElse(null);
    boolean clear =
        clearSoFar
            && Stream.of(step, exact)
                .filter(each -> each != null && (each.is(Verbs.MOVE) || each.is(Verbs.CHI_JUMP)))
                .map(each -> real.piece(each.target()))
                .allMatch(
                    goal -> ruler.walk(actor, goal).gap().get().equals(ruler.gap(actor, goal)));
    if (clear) {
      assertThat(Fixtures.brief(step) + step.actions())
          .as(actor.name() + " on " + real.name())
          .isEqualTo(Fixtures.brief(exact) + exact.actions());
      compared++;
    }
    if (step.travel() == null || ruler.walk(actor, real.piece(step.target())).span().far()) {
      return clear;
    }
    truth = PLANNER.apply(real, line.activation(), step).table();
    // The move went as it was told to only if the real gaps are still among those thought possible.
    Table thought = PLANNER.apply(line.before().table(), line.activation(), step).table();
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
            .map(feature -> feature.placedAt(truth.piece(feature.name()).at()))
            .toList();
    return thought
        .with(thought.automa(), thought.player(), features)
        .withEach(figure -> figure.placedAt(truth.figure(figure.name()).at()))
        .with(truth.layout())
        .with(Observations.NOTHING);
  }

  /** A rally's extras are named only if there are enough; otherwise the player says "fewer". */
  private static boolean isTrue(
      Observations says, Table real, Playing game, List<Scene.Button> buttons) {
    if (game.scene.prompt().text().key().equals("ask.rally")) {
      long able =
          game.scene.after().table().observations().able().size()
              + buttons.stream()
                  .filter(
                      button ->
                          !button.says().able().isEmpty()
                              && isTrue(button.says().statements().get(0).get(0), real))
                  .count();
      boolean enough = able >= real.automa().points() / 100;
      return says.able().isEmpty()
          ? !enough
          : enough && isTrue(says.statements().get(0).get(0), real);
    }
    return says.statements().stream()
        .allMatch(any -> any.stream().anyMatch(seen -> isTrue(seen, real)));
  }

  private static boolean isTrue(Sighting seen, Table real) {
    List<String> of = seen.of();
    boolean so =
        switch (seen.kind()) {
          case WITHIN -> gap(real, of.get(0), of.get(1)) <= seen.limit();
          case NO_FARTHER -> gap(real, of.get(0), of.get(1)) <= gap(real, of.get(2), of.get(3));
          case IN_SIGHT -> true;
          case IN_MELEE ->
              (real.automa().find(of.get(0)).isPresent() ? real.player() : real.automa())
                  .inPlay().stream().anyMatch(foe -> gap(real, of.get(0), foe.name()) == 0);
          case ABLE ->
              PLANNER
                  .step(real, Activation.start(of.get(0), Activation.Kind.RALLIED, 1), null)
                  .answer()
                  .isPresent();
        };
    return so == seen.holds();
  }

  private static double nearness(Observations says, Table real) {
    return says.able().stream()
        .flatMap(extra -> real.player().inPlay().stream().map(foe -> gap(real, extra, foe.name())))
        .min(Double::compare)
        .orElse(0.0);
  }

  private static double gap(Table real, String one, String other) {
    return Rulers.of(real, PLANNER.scale(real))
        .gap(real.piece(one), real.piece(other))
        .span()
        .least();
  }
}
