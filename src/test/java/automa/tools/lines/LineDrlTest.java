package automa.tools.lines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.app.Automa;
import automa.drools.RuleCache;
import automa.drools.RuleText;
import automa.engine.Request;
import automa.model.Language;
import automa.model.RuleSet;
import automa.model.Units;
import automa.store.RulesFolder;
import automa.tools.diff.RandomTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class LineDrlTest {
  private static final Catalogue CATALOGUE = Catalogue.SHIPPED;

  private static Line any(SplittableRandom random, int number, RuleSet rules) {
    Target target = pick(random, List.of(Target.values()));
    List<Line.Filled> clauses =
        CATALOGUE.clauses(target).stream()
            .filter(clause -> random.nextInt(clause.is("its-kind") ? 2 : 8) == 0)
            .map(
                clause ->
                    new Line.Filled(
                        clause,
                        clause.blanks().stream()
                            .map(
                                blank ->
                                    blank == Parameter.TRAIT
                                        ? "Lion's Roar"
                                        : clause.part() == Clause.Part.DETAIL
                                                && blank == Parameter.STATE
                                            ? pick(random, List.of("prone", "holding", "focused"))
                                            : pick(random, blank.choices(rules, Stream.empty())))
                            .toList()))
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(clauses, new Random(number));
    return new Line(
        "line-" + number,
        "Line " + number,
        5 + 10 * random.nextInt(100),
        target,
        pick(random, CATALOGUE.steps(target)),
        clauses);
  }

  /** High in the flow, so that each has its say. */
  public static List<Line> oneForEachClause(SplittableRandom random, RuleSet rules) {
    List<Line> lines = new ArrayList<>();
    for (Clause clause : CATALOGUE.clauses()) {
      Target target = pick(random, clause.targets());
      List<String> values =
          clause.blanks().stream()
              .map(
                  blank ->
                      switch (blank) {
                        case TRAIT -> "Sot";
                        case STATE -> pick(random, List.of("prone", "drunk"));
                        case COUNT, CHI -> pick(random, List.of("1", "2"));
                        default -> pick(random, blank.choices(rules, Stream.empty()));
                      })
              .toList();
      LineStep step =
          pick(
              random,
              CATALOGUE.steps(target).stream()
                  .filter(each -> each.own() || each.name().matches("move|shoot|melee|use|wait"))
                  .toList());
      lines.add(
          new Line(
              "line-" + lines.size(),
              "Line " + lines.size(),
              850,
              target,
              step,
              List.of(new Line.Filled(clause, values))));
    }
    return lines;
  }

  private static <T> T pick(SplittableRandom random, List<T> among) {
    return among.get(random.nextInt(among.size()));
  }

  @Test
  void anyLineReadsBackAsItWasBuilt() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 150; i++) {
      Line line = any(random, i, Fixtures.SHIPPED.rules());
      readBack(List.of(line));
      assertThat(
              read(LineDrl.write(line).replace("actionsLeft > 0", "actionsLeft > 0, combat > 1")))
          .isEmpty();
    }
  }

  /** A clause can be lost where it says what the step, or another clause, says already. */
  @Test
  void soDoesEveryClauseWithEveryStepAndTargetBesideThoseThatBringConditions() {
    SplittableRandom random = new SplittableRandom(3);
    for (Target target : Target.values()) {
      for (LineStep step : CATALOGUE.steps(target)) {
        List<Line.Filled> all = everyClause(target, step);
        List<List<Line.Filled>> choices = new ArrayList<>(all.stream().map(List::of).toList());
        for (int left : List.of(all.size(), all.size() / 2)) {
          List<Line.Filled> some = new ArrayList<>(all);
          Collections.shuffle(some, new Random(random.nextLong()));
          choices.add(some.subList(0, left));
        }
        readBack(choices.stream().map(some -> new Line("a", "A", 1, target, step, some)).toList());
      }
    }
  }

  private static List<Line.Filled> everyClause(Target target, LineStep step) {
    RuleSet rules = Fixtures.SHIPPED.rules();
    Function<Parameter, String> value =
        blank ->
            Stream.of(step.verb("a"), "2", "prone")
                .filter(blank.choices(rules, Stream.empty())::contains)
                .findFirst()
                .orElseGet(
                    () ->
                        blank.open() ? "Lion's Roar" : blank.choices(rules, Stream.empty()).get(0));
    return CATALOGUE.clauses(target).stream()
        .map(clause -> new Line.Filled(clause, clause.blanks().stream().map(value).toList()))
        .toList();
  }

  private static void readBack(List<Line> lines) {
    String file = lines.stream().map(LineDrl::write).collect(Collectors.joining());
    List<RuleText> rules = RuleText.in(List.of(new RuleSet.Drl("", file, "")));
    IntStream.range(0, lines.size()).forEach(i -> readsBack(lines.get(i), rules.get(i)));
  }

  /** The clauses of each part of a line keep their order. */
  private static void readsBack(Line line, RuleText written) {
    List<Line.Filled> inOrder =
        Stream.of(Clause.Part.values()).map(line::in).flatMap(List::stream).toList();
    String drl = written.text();
    Line back = LineDrl.read(written).orElseThrow(() -> new AssertionError(drl));
    assertThat(back.clauses()).as(drl).containsExactlyInAnyOrderElementsOf(inOrder);
    assertThat(withoutOnce(back.clauses())).as(drl).isEqualTo(withoutOnce(inOrder));
    assertThat(back)
        .isEqualTo(
            new Line(
                line.id(),
                line.name(),
                line.salience(),
                line.target(),
                line.step(),
                back.clauses()));
  }

  private static List<Line.Filled> withoutOnce(List<Line.Filled> clauses) {
    return clauses.stream().filter(each -> !each.clause().is("once")).toList();
  }

  private static Line repeatingItsGuards(LineStep step) {
    Target target = step.name().equals("use") ? Target.FEATURE : Target.OPPONENT;
    Set<Clause> repeats =
        Stream.of(
                "shooter",
                "out-of-melee",
                "seen",
                "touching",
                "not-done",
                "once",
                "free",
                "pays",
                "chi-at-least")
            .map(CATALOGUE::clause)
            .collect(Collectors.toSet());
    String id = "twice-" + step.verb("");
    return new Line(
        id,
        id,
        999,
        target,
        step,
        everyClause(target, step).stream()
            .filter(each -> repeats.contains(each.clause()))
            .toList());
  }

  private static Optional<Line> read(String drl) {
    return LineDrl.read(RuleText.in(List.of(new RuleSet.Drl("", drl, ""))).get(0));
  }

  @Test
  void everyLineCompilesHasWordsAndOrdersOnlyWhatCanBeDone(@TempDir Path house) {
    SplittableRandom random = new SplittableRandom(2);
    List<Line> lines =
        Stream.concat(
                IntStream.range(0, 70).mapToObj(i -> any(random, i, Fixtures.SHIPPED.rules())),
                CATALOGUE.steps().stream()
                    .filter(step -> step.name().matches("shoot|move|use"))
                    .map(LineDrlTest::repeatingItsGuards))
            .toList();
    assertThat(lines.stream().flatMap(line -> line.clauses().stream()).map(Line.Filled::clause))
        .containsAll(CATALOGUE.clauses());
    lines.forEach(line -> Fixtures.write(house.resolve(line.file()), LineDrl.write(line)));
    Automa automa = new Automa(new RulesFolder(Path.of("rules"), house).read(), RuleCache.ofUser());
    assertThat(automa.card(Language.JA, Units.CM, Set.of()))
        .doesNotContain("line.", "{0}", "{1}", "$");
    Set<String> fired = new HashSet<>();
    for (int i = 0; i < 200; i++) {
      fired.addAll(
          automa
              .decide(RandomTables.small(i, automa.rules(), List.of()), Request.WHOLE_GANG)
              .fired()
              .keySet());
    }
    assertThat(fired).filteredOn(rule -> rule.startsWith("Line ")).hasSizeGreaterThan(3);
  }
}
