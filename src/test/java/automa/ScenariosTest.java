package automa;

import static org.assertj.core.api.Assertions.assertThat;

import automa.model.Language;
import automa.model.Units;
import automa.store.Expectation;
import automa.store.Scenario;
import automa.store.TableReader;
import automa.tools.test.ScenarioRunner;
import automa.tools.test.Verdict;
import automa.tools.test.VerdictText;
import automa.view.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ScenariosTest {
  private static final List<Scenario> ALL =
      Fixtures.SHIPPED.tables().read(TableReader.find(List.of(Path.of("scenarios"))));

  @TestFactory
  Stream<DynamicTest> everyScenarioPasses() {
    ScenarioRunner runner = new ScenarioRunner(Fixtures.SHIPPED.planner());
    Words words = Fixtures.SHIPPED.words(Language.EN, Units.CM);
    return DynamicTest.stream(
        ScenarioRunner.tests(ALL, List.of()).stream(),
        scenario -> scenario.file() + ": " + scenario.table().name(),
        scenario -> {
          Verdict verdict = runner.run(scenario);
          assertThat(verdict.passed())
              .as(() -> String.join("\n", VerdictText.of(verdict, words)))
              .isTrue();
        });
  }

  @Test
  void everyRuleHasAScenarioWhereItFires() {
    assertThat(named(Expectation.Aspect.FIRES)).containsAll(Fixtures.SHIPPED.planner().ruleNames());
  }

  @Test
  void everyRuleHasANearMiss() {
    assertThat(named(Expectation.Aspect.SPARES))
        .containsAll(Fixtures.SHIPPED.planner().ruleNames());
  }

  @Test
  void theFlowHoldsUnderOtherSettings() {
    String folder = "src/test/resources/other-settings/";
    assertThat(Fixtures.run("test", folder + "flow.yaml", "--house", folder + "house").out())
        .isEqualTo("4 passed, 0 failed\n");
  }

  @Test
  void theHouseExamplePasses() {
    assertThat(Fixtures.run("test", Fixtures.HOUSE + ".yaml", "--house", Fixtures.HOUSE).out())
        .isEqualTo("8 passed, 0 failed\n");
  }

  private static List<String> named(Expectation.Aspect key) {
    return ALL.stream()
        .map(Scenario::expect)
        .filter(Objects::nonNull)
        .flatMap(expect -> expect.checks().stream())
        .filter(check -> check.key() == key)
        .map(check -> check.expected().toString())
        .toList();
  }

  @Test
  void theExampleOfChangingTheTablePasses() {
    String house = "src/test/resources/examples/changing-the-table/house";
    assertThat(Fixtures.run("test", house + ".yaml", "--house", house).out())
        .isEqualTo("10 passed, 0 failed\n");
  }
}
