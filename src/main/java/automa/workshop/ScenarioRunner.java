package automa.workshop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.agents.ActionList;
import automa.agents.Decider;
import automa.agents.Plan;
import automa.agents.Trace;
import automa.engine.FightTotals;
import automa.engine.Need;
import automa.engine.Planner;
import automa.engine.Ruling;
import automa.engine.Step;
import automa.facts.Verbs;
import automa.format.Expectation;
import automa.format.MemoryWriter;
import automa.format.Scenario;
import automa.knowledge.Question;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.State;
import automa.model.Table;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs scenarios as decide would, and compares. */
public record ScenarioRunner(Planner planner) {
  private static final double CLOSE = 0.002;

  /** The tables that are tests; there must be one, and each must check something. */
  public static List<Scenario> tests(List<Scenario> tables, List<Path> searched) {
    List<Scenario> tests = tables.stream().filter(table -> table.expect() != null).toList();
    if (tests.isEmpty()) {
      throw Refusal.of("test.none", searched.stream().map(Path::toString).toList());
    }
    List<Mistake> empty = new ArrayList<>();
    for (Scenario test : tests) {
      Expectation expect = requireNonNull(test.expect());
      if (expect.checksNothing()) {
        empty.add(Mistake.at(test.file(), expect.line(), "expect.empty"));
      }
    }
    if (!empty.isEmpty()) {
      throw new Refusal(empty);
    }
    return tests;
  }

  public Verdict run(Scenario scenario) {
    Expectation expect = requireNonNull(scenario.expect());
    List<Phrase> others = new ArrayList<>();
    Integer turns = expect.turns();
    Table table = scenario.withItsRolls();

    Plan plan =
        scenario.play(
            () ->
                turns == null
                    ? plan(table, expect, others)
                    : new Trace(planner, table.seeded(expect.given().seed()), scenario.script())
                        .play(turns));
    List<Verdict.WrongList> lists = new ArrayList<>();
    expect.steps().forEach((name, steps) -> compare(name, steps, plan).ifPresent(lists::add));
    differ("chi", expect.chi(), plan.after().automa().chi(), others);
    differ(
        "turnover",
        expect.turnover(),
        plan.lists().stream().anyMatch(ActionList::turnover),
        others);
    List<String> order =
        plan.everyList().stream()
            .map(list -> list.character().name())
            .filter(expect.order()::contains)
            .distinct()
            .toList();
    differ("order", expect.order(), order, others);
    expect
        .dice()
        .forEach(
            (name, dice) ->
                differ(
                    "dice: " + name, dice, count(plan, name, list -> list.dice().count()), others));
    expect
        .actions()
        .forEach(
            (name, actions) ->
                differ(
                    "actions: " + name, actions, count(plan, name, ActionList::actions), others));
    memoriesAndPlaces(expect, plan, others);
    expect.states().forEach((name, states) -> states(name, states, plan.after(), others));
    Map<String, Integer> fired = new TreeMap<>(plan.fired());
    if (expect.winner() != null) {
      Ruling<Optional<Need.GameOver>> ending =
          planner.ending(plan.after(), requireNonNullElse(turns, 0) + 1);
      differ(
          "winner",
          expect.winner(),
          ending
              .answer()
              .map(over -> over.winner() == null ? "draw" : Names.word(over.winner()))
              .orElse("none"),
          others);
      ending.fired().forEach(rule -> fired.merge(rule, 1, Integer::sum));
    }
    fights(expect, plan, fired, others);
    rules(expect, fired.keySet(), others);
    Question asked = OpenQuestion.of(planner, scenario).map(OpenQuestion::question).orElse(null);
    differ("asks", expect.asks(), asked != null, others);
    return new Verdict(scenario, lists, others, fired, asked);
  }

  private void fights(
      Expectation expect, Plan plan, Map<String, Integer> fired, List<Phrase> others) {
    Phrase none = Phrase.of("test.no-fight");
    expect
        .totals()
        .forEach(
            (name, totals) -> {
              Optional<Ruling<FightTotals>> first =
                  listsOf(plan, name)
                      .flatMap(list -> list.made().stream())
                      .flatMap(made -> planner.totals(made).stream())
                      .findFirst();
              first.ifPresent(
                  ruling -> ruling.fired().forEach(rule -> fired.merge(rule, 1, Integer::sum)));
              differ(
                  "totals: " + name,
                  totals,
                  first
                      .map(ruling -> ruling.answer().odds())
                      .<Object>map(odds -> List.of(odds.attack(), odds.defence()))
                      .orElse(none),
                  others);
            });
    differ(
        "result",
        expect.result(),
        plan.fights().stream()
            .findFirst()
            .<Object>map(
                fought -> fought.effect() == null ? "nothing" : Names.word(fought.effect()))
            .orElse(none),
        others);
  }

  /** Every declared state counts, and a built-in one only where it is named. */
  private void states(
      String name, Map<String, Optional<Integer>> named, Table after, List<Phrase> others) {
    Map<String, Optional<Integer>> expected = new TreeMap<>(named);
    expected.values().removeIf(Expectation.NOT_HAD::equals);
    Figure figure = after.figure(name);
    Map<String, Integer> had = new TreeMap<>(planner.ruleSet().statesOn(after, figure));
    named.keySet().stream()
        .filter(state -> State.builtIn(state).filter(figure::is).isPresent())
        .forEach(state -> had.put(state, 0));
    Map<String, Optional<Integer>> found = new TreeMap<>();
    had.forEach(
        (state, turns) ->
            found.put(state, expected.getOrDefault(state, Optional.empty()).map(counted -> turns)));
    Function<Map<String, Optional<Integer>>, String> shown =
        states ->
            new TreeMap<>(states)
                .entrySet().stream()
                    .map(
                        state ->
                            state.getKey() + state.getValue().map(turns -> ": " + turns).orElse(""))
                    .toList()
                    .toString();
    differ("states: " + name, shown.apply(expected), shown.apply(found), others);
  }

  private static void memoriesAndPlaces(Expectation expect, Plan plan, List<Phrase> others) {
    expect
        .memory()
        .forEach(
            (name, memory) -> {
              Map<String, Object> actual =
                  name.isEmpty()
                      ? plan.after().automa().memory()
                      : plan.after().figure(name).behaviour().memory();
              memory.forEach(
                  (key, value) ->
                      differNearly(
                          ("memory: " + name).strip() + " " + key, value, actual.get(key), others));
            });
    expect
        .aims()
        .forEach(
            (name, aim) ->
                differNearly(
                    "aim: " + name,
                    aim,
                    listsOf(plan, name).flatMap(ActionList::aims).limit(1).toList(),
                    others));
    expect
        .places()
        .forEach(
            (name, at) -> differNearly("at: " + name, at, plan.after().figure(name).at(), others));
  }

  private static void differNearly(
      String what, Object expected, @Nullable Object actual, List<Phrase> others) {
    Object wanted = MemoryWriter.plain(expected);
    Object found =
        MemoryWriter.plain(requireNonNullElse(actual, expected instanceof String ? "" : List.of()));
    if (!near(wanted, found)) {
      others.add(Phrase.of("test.differs", what, wanted.toString(), found.toString()));
    }
  }

  private static boolean near(Object one, Object other) {
    if (one instanceof List<?> first && other instanceof List<?> second) {
      return first.size() == second.size()
          && IntStream.range(0, first.size()).allMatch(i -> near(first.get(i), second.get(i)));
    }
    return (one instanceof Number number && other instanceof Number second)
        ? Math.abs(number.doubleValue() - second.doubleValue()) <= CLOSE
        : one.equals(other);
  }

  private Plan plan(Table table, Expectation expect, List<Phrase> others) {
    String character = requireNonNullElse(expect.given().character(), "");
    if (expect.lost()) {
      return Decider.lose(planner, table, character, expect.given().faces());
    }
    if (!expect.acting().isEmpty()) {
      return Decider.resume(planner, table, expect.acting());
    }
    Ruling<List<Effect>> wanted =
        expect.beats() == null ? null : planner.preference(table, character, expect.beats());
    if (!expect.effects().isEmpty()) {
      differ(
          "effects",
          words(expect.effects()),
          words(wanted == null ? List.of() : wanted.answer()),
          others);
    }
    return wanted == null
        ? Decider.fight(planner, table, expect.given(), expect.fight())
        : Decider.win(planner, table, character, requireNonNull(expect.beats()));
  }

  private static List<String> words(List<Effect> effects) {
    return effects.stream().map(Names::word).toList();
  }

  private void rules(Expectation expect, Set<String> fired, List<Phrase> others) {
    expect.fires().stream()
        .filter(rule -> !fired.contains(rule))
        .forEach(rule -> others.add(Phrase.of("test.did-not-fire", rule)));
    for (String rule : expect.spares()) {
      if (fired.contains(rule)) {
        others.add(Phrase.of("test.fired", rule));
      } else if (!planner.ruleNames().contains(rule)) {
        others.add(Phrase.of("test.no-such-rule", rule));
      }
    }
  }

  private static Object count(Plan plan, String name, Function<ActionList, Object> count) {
    return listsOf(plan, name)
        .reduce((first, last) -> last)
        .map(count)
        .orElse(Phrase.of("test.did-not-act"));
  }

  private static Stream<ActionList> listsOf(Plan plan, String name) {
    return plan.everyList().stream().filter(list -> list.character().name().equals(name));
  }

  private static void differ(
      String what, @Nullable Object expected, Object actual, List<Phrase> others) {
    if (expected != null && !expected.equals(actual)) {
      others.add(Phrase.of("test.differs", what, expected, actual));
    }
  }

  private static Optional<Verdict.WrongList> compare(
      String name, List<Expectation.ExpectedStep> expected, Plan plan) {
    List<Step> actual = listsOf(plan, name).flatMap(list -> list.steps().stream()).toList();
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && matches(expected.get(same), actual.get(same))) {
      same++;
    }
    List<String> texts = expected.stream().map(Expectation.ExpectedStep::text).toList();
    return same == Math.max(expected.size(), actual.size())
            || (same == expected.size() - 1 && expected.get(same).isTheRest())
        ? Optional.empty()
        : Optional.of(new Verdict.WrongList(name, texts, actual, same));
  }

  private static boolean matches(Expectation.ExpectedStep expected, Step step) {
    Predicate<List<String>> sameTargets =
        step.is(Verbs.MEASURE)
            ? targets -> Set.copyOf(targets).equals(Set.copyOf(step.targets()))
            : step.targets()::equals;
    return Names.keyword(expected.verb()).equals(Names.keyword(step.verb()))
        && (expected.targets().isEmpty() || expected.targets().stream().anyMatch(sameTargets))
        && (expected.actions() == null || expected.actions() == step.actions());
  }
}
