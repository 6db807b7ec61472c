package automa.editor;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.app.Automa;
import automa.engine.Request;
import automa.model.RuleSet;
import automa.model.Units;
import automa.packs.RulesFolder;
import automa.rulebook.RuleCache;
import automa.rulebook.RuleText;
import automa.words.Language;
import automa.workshop.RandomTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineDrlTest {

  private static Line any(SplittableRandom random, int number, RuleSet rules) {
    Target target = pick(random, List.of(Target.values()));
    List<Line.Filled> clauses =
        Stream.of(Clause.values())
            .filter(
                clause ->
                    target.takes(clause)
                        && random.nextInt(clause.part() == Clause.Part.FEATURE ? 2 : 8) == 0)
            .map(
                clause ->
                    new Line.Filled(
                        clause,
                        clause.blanks().stream()
                            .map(
                                blank ->
                                    blank == Blank.TRAIT
                                        ? "Lion's Roar"
                                        : clause.changesAState()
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
        pick(random, Stream.of(LineStep.values()).filter(step -> step.takes(target)).toList()),
        clauses);
  }

  private static <T> T pick(SplittableRandom random, List<T> among) {
    return among.get(random.nextInt(among.size()));
  }

  @Test
  void everyLineIsKnownAgainFromItsDrl() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 300; i++) {
      String drl = LineDrl.write(any(random, i, Fixtures.SHIPPED.rules()));
      assertThat(read(drl).map(LineDrl::write)).as(drl).contains(drl);
      assertThat(read(drl.replace("actionsLeft > 0", "actionsLeft > 0, combat > 1"))).isEmpty();
    }
  }

  private static Optional<Line> read(String drl) {
    return LineDrl.read(RuleText.in(List.of(new RuleSet.Drl("", drl, ""))).get(0));
  }

  @Test
  void everyLineCompilesHasWordsAndOrdersOnlyWhatCanBeDone(@TempDir Path house) {
    SplittableRandom random = new SplittableRandom(2);
    List<Line> lines =
        IntStream.range(0, 50).mapToObj(i -> any(random, i, Fixtures.SHIPPED.rules())).toList();
    assertThat(lines.stream().flatMap(line -> line.clauses().stream()).map(Line.Filled::clause))
        .contains(Clause.values());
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
