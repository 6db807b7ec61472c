package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Mission;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Reading;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.model.Units;
import automa.tools.diff.RandomTables;
import automa.view.PlanJson;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class PlanPropertiesTest {
  private static final Planner PLANNER = Fixtures.SHIPPED.planner();

  @Provide
  Arbitrary<Table> maps() {
    return Arbitraries.randomValue(random -> RandomTables.mapped(random.nextLong(), 8));
  }

  @Provide
  Arbitrary<Table> tables() {
    return Arbitraries.oneOf(maps(), maps().map(PlanPropertiesTest::measured));
  }

  private static Table measured(Table map) {
    return RandomTables.measured(map, PLANNER.scale(map));
  }

  @Property(seed = "1", tries = 300)
  void actionsAndChiAreNeverOverspentAndEveryActivationEnds(@ForAll("tables") Table table) {
    Plan plan = Fixtures.plan(table);
    int chi = table.automa().chi();
    for (ActionList list : plan.everyList()) {
      int left = list.actions() - list.steps().stream().mapToInt(Step::actions).sum();
      assertThat(left).isNotNegative();
      if (left > 0) {
        assertThat(list.steps()).last().matches(Step::endsList);
      }
      int running = list.chiBefore();
      for (Step step : list.steps()) {
        running += step.chi();
        chi += step.chi();
        assertThat(running).isNotNegative();
      }
    }
    assertThat(plan.after().automa().chi())
        .isEqualTo(chi)
        .isBetween(0, table.automa().startingChi());
    assertThat(plan.after().automa().inPlay()).allMatch(figure -> figure.has(State.ACTIVATED));
  }

  @Property(seed = "2", tries = 200)
  void shufflingEntriesChangesNothing(@ForAll("tables") Table table, @ForAll Random random) {
    Table shuffled =
        new Table(
            table.name(),
            table.units(),
            shuffle(table.automa(), random),
            shuffle(table.player(), random),
            Gang.NOBODY,
            shuffle(table.features(), random),
            table.layout(),
            Observations.NOTHING,
            Mission.NONE,
            "");
    Words words = Fixtures.SHIPPED.words(Language.EN, Units.CM);
    Request rolled = new Request(null, null, List.of(), Activation.Kind.OWN, 5L);
    assertThat(new PlanJson(Fixtures.SHIPPED.decide(shuffled, rolled), words).tree())
        .isEqualTo(new PlanJson(Fixtures.SHIPPED.decide(table, rolled), words).tree());
  }

  @Property(seed = "3", tries = 400)
  void aMeasuredAnswerIsTheStartOfItsMapsAnswer(@ForAll("maps") Table map) {
    Plan exact = Fixtures.plan(map);
    List<String> mapped = Fixtures.steps(exact);
    List<String> taped =
        Fixtures.steps(Fixtures.plan(measured(map))).stream()
            .takeWhile(step -> !step.startsWith("measure"))
            .toList();
    int comparable = Math.min(taped.size(), stepsBeforeABaseIsInTheWay(exact));
    assertThat(taped.subList(0, comparable)).isEqualTo(mapped.subList(0, comparable));
    Statistics.collect(comparable >= 3);
    Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 30));
  }

  /** A base is in the way when a move cannot end straight ahead, or ends touching a bystander. */
  private static int stepsBeforeABaseIsInTheWay(Plan plan) {
    Table table = plan.before();
    Scale scale = PLANNER.scale(table);
    int count = 0;
    for (ActionList list : plan.everyList()) {
      for (Step step : list.steps()) {
        if (step.is(Verbs.WAIT) && !table.player().inPlay().isEmpty()) {
          return count;
        }
        if (step.travel() != null) {
          Figure mover = table.figure(list.character().name());
          Ruler before = Fixtures.ruler(table, scale);
          Figure moved =
              mover.with(Piece.AT, step.travel().path().get(step.travel().path().size() - 1));
          table = table.with(moved);
          Ruler after = Fixtures.ruler(table, scale);
          // A detour to an opponent farther off than the chosen one cannot have changed the choice.
          double chosen =
              table
                  .player()
                  .find(step.target())
                  .map(foe -> before.gap(mover, foe).span().least())
                  .orElse(Double.MAX_VALUE);
          boolean blocked =
              Stream.concat(
                      table.player().inPlay().stream()
                          .filter(foe -> before.gap(mover, foe).span().least() <= chosen),
                      table.features().stream())
                  .anyMatch(
                      piece ->
                          !before.walk(mover, piece).gap().get().equals(before.gap(mover, piece)));
          if (blocked
              || table
                  .pieces()
                  .anyMatch(
                      piece ->
                          !piece.equals(moved)
                              && !piece.name().equals(step.target())
                              && after.gap(moved, piece).span().most() == 0)) {
            return count;
          }
        }
        count++;
      }
    }
    return count;
  }

  @Property(seed = "4", tries = 200)
  void noMoveIsTooLongOrEndsOnABaseOrOffTheTable(@ForAll("maps") Table map) {
    Plan plan = Fixtures.plan(map);
    Scale scale = PLANNER.scale(map);
    for (ActionList list : plan.lists()) {
      for (Step step : list.steps()) {
        if (step.travel() != null) {
          double most = step.is(Verbs.MOVE) ? scale.of(scale.move(list.character())) : 18;
          assertThat(step.travel().length().most()).isLessThanOrEqualTo(most + 1e-5);
        }
      }
    }
    double side = ((Layout.Mapped) map.layout()).width();
    List<Point> centres =
        Stream.concat(plan.after().automa().inPlay().stream(), map.player().inPlay().stream())
            .map(Figure::at)
            .toList();
    for (int i = 0; i < centres.size(); i++) {
      Point at = centres.get(i);
      assertThat(List.of(at.x(), at.y())).allMatch(along -> along > 1.249 && along < side - 1.249);
      assertThat(centres.subList(0, i)).allMatch(other -> other.distanceTo(at) > 2.499);
    }
  }

  /** Checked against brute force: many exact tables that the blurred one could be. */
  @Property(seed = "5", tries = 120)
  void itAsksForAMeasurementExactlyWhenTheAnswerMatters(
      @ForAll("maps") Table map, @ForAll Random random) {
    Table table = measured(map);
    String name = table.automa().characters().get(0).name();
    table = table.with(table.figure(name).marked(State.OUT, false));
    Activation activation = Activation.start(name, Activation.Kind.REACTION, 4);
    for (Optional<Choice> next = PLANNER.step(table, activation, null).answer();
        next.isPresent(); ) {
      Step step = next.get().step();
      if (step.travel() == null
          && activation.done().stream().anyMatch(done -> done.verb().equals(Verbs.MOVE))) {
        Set<Object> answers = new HashSet<>();
        for (int i = 0; i < (step.doubts().isEmpty() ? 20 : 2000) && answers.size() < 2; i++) {
          answers.add(
              PLANNER.step(sharpen(table, random), activation, null).answer().map(Choice::gist));
        }
        assertThat(answers).hasSize(step.doubts().isEmpty() ? 1 : 2);
      }
      if (step.endsList() || next.get().attack() != null) {
        return;
      }
      table = Fixtures.after(table, activation, step);
      activation = activation.after(step.verb(), step.target(), step.actions());
      next = PLANNER.step(table, activation, null).answer();
    }
  }

  private static Table sharpen(Table table, Random random) {
    Map<Pair, Reading> readings = new TreeMap<>(Comparator.comparing(Pair::toString));
    readings.putAll(((Layout.Measured) table.layout()).readings());
    readings.replaceAll(
        (pair, old) -> {
          double share = Math.max(0, Math.min(1, random.nextDouble(-1, 2)));
          double gap = old.gap().least() + share * (old.gap().most() - old.gap().least());
          return new Reading(Span.exactly(gap <= 0.1 ? 0 : gap), old.sight(), false);
        });
    return table.withLayout(new Layout.Measured(readings, false));
  }

  private static Gang shuffle(Gang gang, Random random) {
    return gang.with(shuffle(gang.characters(), random).stream());
  }

  private static <T> List<T> shuffle(List<T> entries, Random random) {
    List<T> copy = new ArrayList<>(entries);
    Collections.shuffle(copy, random);
    return copy;
  }
}
