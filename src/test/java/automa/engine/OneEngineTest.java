package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Side;
import automa.model.Table;
import automa.tools.diff.RandomTables;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Every way of playing gives the same steps. */
class OneEngineTest {
  private static final Planner PLANNER = Fixtures.SHIPPED.planner();
  private static final Engine SELF_PLAY = new Engine(PLANNER, Engine.Mode.SELF_PLAY);

  /** Up to the first question, where decide can only say what to measure. */
  @Property(seed = "10", tries = 120)
  void decideAndAGameGiveTheSameStepsForTheSameDice(@ForAll long seed) {
    Table table =
        RandomTables.any(seed, Math.floorMod(seed, 4), Fixtures.SHIPPED.rules())
            .withEach(figure -> figure.with(Figure.ACTIONS, null));
    Assume.that(
        !table.player().inPlay().isEmpty()
            && !(table.layout() instanceof Layout.Measured listed && listed.readings().isEmpty()));
    Plan plan =
        Fixtures.SHIPPED.decide(
            table, new Request(null, null, List.of(), Activation.Kind.OWN, seed));
    Playing game = new Playing(Fixtures.SHIPPED, table.seeded(seed));
    Iterator<ActionList> rolls = plan.lists().iterator();
    List<GameEvent.Stepped> played = new ArrayList<>();
    while (Set.of("dice", "order", "fight").contains(game.kind())) {
      game.now.prompt().steps().forEach(step -> played.add(step.made()));
      if (game.now.prompt().need() instanceof Need.Roll roll) {
        if (roll.rows().size() > 1) {
          break;
        }
        ActionList list = rolls.next();
        assertThat(game.now.prompt().actor()).isEqualTo(list.character().name());
        game.send(
            list.roll() == null ? new Input.Actions(0) : new Input.Faces(0, list.roll().faces()));
      } else {
        game.send(game.now.inputs().get(0));
      }
    }
    game.now.prompt().steps().forEach(step -> played.add(step.made()));
    List<GameEvent.Stepped> decided =
        plan.lists().stream().flatMap(OneEngineTest::inOrder).toList();
    if (game.kind().equals("player") || table.layout() instanceof Layout.Mapped) {
      assertThat(briefs(played)).isEqualTo(briefs(decided));
    } else {
      // The game must have got as far as the first thing that is open, and no further.
      List<GameEvent.Stepped> settled =
          decided.stream()
              .takeWhile(made -> !Set.of(Verbs.MEASURE, Verbs.ASK).contains(made.step().verb()))
              .toList();
      assertThat(briefs(played)).isEqualTo(briefs(settled).subList(0, played.size()));
      // An attack's traits wait with it, and a roll may hang on a distance too.
      assertThat(settled.stream().skip(played.size()))
          .allMatch(made -> made.step().is(Verbs.TRAIT) || game.state().acting().isEmpty());
    }
    Statistics.label("steps compared")
        .collect(played.size() > 1)
        .coverage(checker -> checker.check(true).percentage(share -> share > 50));
  }

  @Property(seed = "11", tries = 120)
  void withTheGangsSwappedTheOtherSideTakesTheSameSteps(@ForAll long seed) {
    Table table = RandomTables.any(seed, Math.floorMod(seed, 4), Fixtures.SHIPPED.rules());
    Assume.that(!table.player().inPlay().isEmpty());
    Table swapped = table.withAutoma(table.player()).withPlayer(table.automa());
    Request dice = new Request(null, null, List.of(), Activation.Kind.OWN, seed);
    Plan ours = Fixtures.SHIPPED.decide(table, dice);
    Plan theirs =
        Decider.plan(
            new Engine(PLANNER, Engine.Mode.ADVICE, Side.PLAYER), swapped, Side.PLAYER, dice);
    assertThat(briefs(theirs.lists().stream().flatMap(OneEngineTest::inOrder).toList()))
        .isEqualTo(briefs(ours.lists().stream().flatMap(OneEngineTest::inOrder).toList()));
    assertThat(theirs.after().player()).isEqualTo(ours.after().automa());
  }

  @Test
  void theRulesCanPlayBothSidesToTheEnd() {
    Outcome now =
        SELF_PLAY.start(GameState.opening(Fixtures.fresh(RandomTables.mapped(4, 8, 8)), 1));
    Set<Side> attackers = EnumSet.noneOf(Side.class);
    while (!(now.prompt().need() instanceof Need.GameOver) && now.state().turn().number() < 30) {
      Input input =
          now.prompt().need() instanceof Need.Roll ? new Input.RollForMe(0) : new Input.Done();
      if (now.prompt().need() instanceof Need.FightResult result) {
        attackers.add(now.state().turn().side());
        input = new Input.FightResult(result.fight().opponent(), "out");
      }
      now = SELF_PLAY.advance(now.state(), input);
    }
    assertThat(now.prompt().need()).isInstanceOf(Need.GameOver.class);
    assertThat(attackers).containsExactly(Side.AUTOMA, Side.PLAYER);
  }

  private static Stream<GameEvent.Stepped> inOrder(ActionList list) {
    return IntStream.range(0, list.made().size())
        .boxed()
        .flatMap(
            i ->
                Stream.concat(
                    Stream.of(list.made().get(i)),
                    list.rallied().getOrDefault(i, List.of()).stream()
                        .flatMap(OneEngineTest::inOrder)));
  }

  private static List<String> briefs(List<GameEvent.Stepped> steps) {
    return steps.stream()
        .map(
            made ->
                made.activation().character()
                    + ": "
                    + made.step().brief()
                    + " "
                    + made.step().chi()
                    + " "
                    + made.step().travel())
        .toList();
  }
}
