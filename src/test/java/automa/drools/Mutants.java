package automa.drools;

import static org.assertj.core.api.Assertions.assertThat;

import automa.app.Automa;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.store.RulesFolder;
import automa.store.Scenario;
import automa.store.TableReader;
import automa.tools.test.ScenarioRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;

/**
 * Breaks each shipped rule in every small way, and lists the breaks that no scenario notices. All
 * are compiled at once behind a switch. The argument is a pattern that picks rules by file or name.
 */
public final class Mutants {
  private static final ThreadLocal<Integer> ON = ThreadLocal.withInitial(() -> -1);
  private static final Pattern BINDING = Pattern.compile("\\$?\\w+\\s*:[^=].*", Pattern.DOTALL);

  private static final Path OTHER = Path.of("src/test/resources/other-settings");

  private final List<Mutant> all = new ArrayList<>();

  private record Mutant(int number, RuleSet.Drl file, String rule, String dropped) {}

  /** Called by the rules. */
  public static boolean on(int mutant) {
    return ON.get() == mutant;
  }

  public static void main(String[] args) throws Exception {
    Mutants mutants = new Mutants();
    RuleSet rules = new RulesFolder(Path.of("rules")).read();
    List<RuleSet.Drl> files = new ArrayList<>();
    for (RuleSet.Drl file : rules.files()) {
      files.add(mutants.switchable(file));
    }
    Automa automa =
        new Automa(rules.withFiles(files), RuleCache.ofUser()).compiled(rules.packs().keySet());
    List<Scenario> tests =
        ScenarioRunner.tests(
            automa.tables().read(TableReader.find(List.of(Path.of("scenarios")))), List.of());
    ScenarioRunner runner = new ScenarioRunner(automa.planner());
    assertThat(
            tests.stream()
                .filter(test -> !runner.run(test).passed())
                .map(test -> test.table().name()))
        .isEmpty();
    RuleSet other = new RulesFolder(Path.of("rules"), OTHER.resolve("house")).read();
    ScenarioRunner otherRunner =
        new ScenarioRunner(new Automa(other.withFiles(files), RuleCache.ofUser()).planner());
    List<Scenario> otherTests = automa.tables().read(List.of(OTHER.resolve("flow.yaml")));
    Pattern wanted = Pattern.compile(args[0]);
    List<Mutant> tried =
        mutants.all.stream()
            .filter(each -> wanted.matcher(each.file().path() + " " + each.rule()).find())
            .toList();
    List<Mutant> alive =
        tried.parallelStream()
            .filter(
                each -> survives(each, otherTests, otherRunner) && survives(each, tests, runner))
            .toList();
    alive.forEach(
        each ->
            System.out.printf(
                "%s: \"%s\" without %s%n",
                each.file().path(), each.rule(), each.dropped().replaceAll("\\s+", " ")));
    System.out.printf("%d of %d mutants survive%n", alive.size(), tried.size());
  }

  private static boolean survives(Mutant mutant, List<Scenario> tests, ScenarioRunner runner) {
    ON.set(mutant.number());
    try {
      return tests.stream()
          .filter(
              test ->
                  mutant.file().pack().isEmpty()
                      || test.table().packs().contains(mutant.file().pack()))
          .sorted(
              Comparator.comparing(
                  test ->
                      test.expect().checks().stream()
                          .noneMatch(check -> check.expected().equals(mutant.rule()))))
          .allMatch(test -> runner.run(test).passed());
    } catch (Refusal noticed) {
      return false;
    }
  }

  private RuleSet.Drl switchable(RuleSet.Drl file) throws Exception {
    NavigableMap<Integer, String> inserts = new TreeMap<>();
    for (RuleDescr rule : new DrlParser().parse(true, file.text()).getRules()) {
      int end = rule.getLhs().getEndCharacter();
      inserts.merge(
          file.text().indexOf("\nthen", end - 2) + 1,
          "Chi(!" + add(file, rule, "the whole rule") + ") ",
          String::concat);
      conditions(file, rule, rule.getLhs(), inserts);
    }
    StringBuilder text = new StringBuilder(file.text());
    inserts.descendingMap().forEach(text::insert);
    return file.saying(text.toString());
  }

  private void conditions(
      RuleSet.Drl file, RuleDescr rule, BaseDescr element, Map<Integer, String> inserts) {
    String source =
        file.text()
            .substring(
                Math.max(0, element.getStartCharacter()), Math.max(0, element.getEndCharacter()));
    if (element instanceof NotDescr
        || element instanceof ExistsDescr
        || (element instanceof PatternDescr bare
            && bare.getIdentifier() == null
            && bare.getDescrs().isEmpty()
            && rule.getLhs().getDescrs().contains(bare)
            && !bare.getObjectType().equals("Actor"))) {
      String on = add(file, rule, source);
      inserts.merge(element.getStartCharacter(), "( (Chi(!" + on + ") and ", String::concat);
      inserts.merge(
          element.getEndCharacter(), ") or Chi(" + on + ") )", (later, earlier) -> later + earlier);
    }
    if (element instanceof ConditionalElementDescr several) {
      several.getDescrs().forEach(each -> conditions(file, rule, each, inserts));
    } else if (element instanceof PatternDescr pattern) {
      for (BaseDescr test : pattern.getDescrs()) {
        if (!BINDING.matcher(test.getText()).matches()) {
          inserts.merge(
              test.getStartCharacter(),
              add(file, rule, pattern.getObjectType() + "(" + test.getText() + ")") + " || (",
              String::concat);
          inserts.merge(test.getEndCharacter() + 1, ")", String::concat);
        }
      }
      if (pattern.getSource() instanceof CollectDescr collect) {
        conditions(file, rule, collect.getInputPattern(), inserts);
      }
    }
  }

  private String add(RuleSet.Drl file, RuleDescr rule, String dropped) {
    all.add(new Mutant(all.size(), file, rule.getName(), dropped));
    return Mutants.class.getName() + ".on(" + (all.size() - 1) + ")";
  }
}
