package automa.tools.test;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.engine.ActionList;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Ruling;
import automa.engine.Step;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.State;
import automa.model.Table;
import automa.store.Expectation;
import automa.store.Expectation.Aspect;
import automa.store.Expectation.Check;
import automa.store.Expectation.ExpectedStep;
import automa.store.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares what a scenario expects with its plan, and notes each difference in its verdict. */
record Checker(Planner planner, Plan plan, Expectation.Given given, Verdict verdict) {
  private static final double CLOSE = 0.002;

  @SuppressWarnings("unchecked") // The reader gives each key its own type.
  void check(Check check) {
    Object expected = check.expected();
    boolean fired = verdict.fired().containsKey(expected.toString());
    switch (check.key()) {
      case STEPS -> steps(check.about(), (List<ExpectedStep>) expected);
      case STATES -> states(check, (Map<String, Optional<Integer>>) expected);
      case FIRES -> failIf(!fired, "test.did-not-fire", expected);
      case SPARES ->
          failIf(
              fired || !planner.ruleNames().contains(expected),
              fired ? "test.fired" : "test.no-such-rule",
              expected);
      default -> compare(check, Plain.of(expected), Plain.of(actual(check)));
    }
  }

  private Object actual(Check check) {
    String name = check.about();
    Table after = plan.after();
    Optional<ActionList> last = listsOf(name).reduce((first, second) -> second);
    Phrase idle = Phrase.of("test.did-not-act");
    Phrase noFight = Phrase.of("test.no-fight");
    return switch (check.key()) {
      case CHI -> after.automa().chi();
      case TURNOVER -> plan.lists().stream().anyMatch(ActionList::turnover);
      case ORDER ->
          plan.everyList().stream()
              .map(list -> list.character().name())
              .filter(((List<?>) check.expected())::contains)
              .distinct()
              .toList();
      case DICE -> last.<Object>map(list -> list.dice().count()).orElse(idle);
      case ACTIONS -> last.<Object>map(ActionList::actions).orElse(idle);
      case MEMORY ->
          (name.isEmpty() ? after.automa() : after.piece(name))
              .memory()
              .getOrDefault(check.part(), check.expected() instanceof String ? "" : List.of());
      case AIM -> listsOf(name).flatMap(ActionList::aims).limit(1).toList();
      case WOUNDS -> after.piece(name).get(Figure.WOUNDS);
      case CARRYING -> after.piece(name).get(Figure.CARRYING).replaceFirst("^$", "none");
      case AT -> requireNonNullElse(after.piece(name).at(), List.of());
      case EFFECTS ->
          given.beats() == null
              ? List.of()
              : planner
                  .preference(
                      plan.before(), requireNonNull(given.request().character()), given.beats())
                  .answer();
      case WINNER ->
          count(planner.ending(after))
              .map(over -> requireNonNullElse(over.winner(), "draw"))
              .orElse("none");
      case TOTALS ->
          listsOf(name)
              .flatMap(list -> list.made().stream())
              .flatMap(made -> planner.totals(made).stream())
              .findFirst()
              .map(totals -> count(totals).odds())
              .<Object>map(odds -> List.of(odds.attack(), odds.defence()))
              .orElse(noFight);
      case RESULT ->
          plan.fights().stream()
              .findFirst()
              .<Object>map(fought -> requireNonNullElse(fought.effect(), "nothing"))
              .orElse(noFight);
      default -> verdict.asked() != null;
    };
  }

  /** Its rules have had a hand in the test too. */
  private <T> T count(Ruling<T> ruling) {
    ruling.fired().forEach(rule -> verdict.fired().merge(rule, 1, Integer::sum));
    return ruling.answer();
  }

  private void compare(Check check, Object expected, Object actual) {
    boolean asTyped =
        Set.of(Aspect.MEMORY, Aspect.AIM, Aspect.AT, Aspect.STATES).contains(check.key());
    String what =
        Names.word(check.key())
            + (": " + (check.about() + " " + check.part()).strip()).replaceFirst(": $", "");
    failIf(
        !near(expected, actual),
        "test.differs",
        what,
        asTyped ? expected.toString() : expected,
        asTyped ? actual.toString() : actual);
  }

  private void failIf(boolean wrong, String key, Object... values) {
    if (wrong) {
      verdict.others().add(Phrase.of(key, values));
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

  /** Every declared state counts, and a built-in one only where it is named. */
  private void states(Check check, Map<String, Optional<Integer>> named) {
    Piece piece = plan.after().piece(check.about());
    Map<String, Integer> had = new TreeMap<>(planner.ruleSet().statesOn(plan.after(), piece));
    for (String name : named.keySet()) {
      State state = planner.ruleSet().state(plan.after(), name);
      if (state != null && State.BUILT_IN.contains(state.name()) && piece.has(state.name())) {
        had.put(name, 0);
      }
    }
    List<String> expected = new ArrayList<>();
    List<String> found = new ArrayList<>();
    for (Map.Entry<String, Optional<Integer>> state : new TreeMap<>(named).entrySet()) {
      if (!state.getValue().equals(Expectation.NOT_HAD)) {
        expected.add(state.getKey() + state.getValue().map(turns -> ": " + turns).orElse(""));
      }
    }
    for (String state : had.keySet()) {
      boolean counted = named.getOrDefault(state, Optional.empty()).orElse(0) > 0;
      found.add(counted ? state + ": " + had.get(state) : state);
    }
    compare(check, expected, found);
  }

  private Stream<ActionList> listsOf(String name) {
    return plan.everyList().stream().filter(list -> list.character().name().equals(name));
  }

  private void steps(String name, List<ExpectedStep> expected) {
    List<Step> actual = listsOf(name).flatMap(list -> list.steps().stream()).toList();
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && matches(expected.get(same), actual.get(same))) {
      same++;
    }
    if (same < Math.max(expected.size(), actual.size())
        && !(same == expected.size() - 1 && expected.get(same).isTheRest())) {
      List<String> texts = expected.stream().map(ExpectedStep::text).toList();
      verdict.lists().add(new Verdict.WrongList(name, texts, actual, same));
    }
  }

  private static boolean matches(ExpectedStep expected, Step step) {
    Predicate<List<String>> sameTargets =
        step.is(Verbs.MEASURE)
            ? targets -> Set.copyOf(targets).equals(Set.copyOf(step.targets()))
            : step.targets()::equals;
    return Names.keyword(expected.verb()).equals(Names.keyword(step.verb()))
        && (expected.targets().isEmpty() || expected.targets().stream().anyMatch(sameTargets))
        && (expected.actions() == null || expected.actions() == step.actions());
  }
}
