package automa.cli;

import automa.app.Automa;
import automa.files.Scenario;
import automa.files.TableReader;
import automa.view.VerdictText;
import automa.workshop.ScenarioRunner;
import automa.workshop.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Run every table that has an expect.")
final class TestCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      defaultValue = "scenarios",
      description = "Files and folders (default: scenarios).")
  private List<Path> paths = List.of();

  private final Main main;

  TestCommand(Main main) {
    this.main = main;
  }

  @Override
  public Integer call() {
    Automa automa = main.automa();
    List<Scenario> tests =
        ScenarioRunner.tests(automa.tables().read(TableReader.find(paths)), paths);
    ScenarioRunner runner = new ScenarioRunner(automa.planner());
    int failed = 0;
    for (Scenario test : tests) {
      Verdict verdict = runner.run(test);
      if (!verdict.passed()) {
        failed++;
        main.print(VerdictText.of(verdict, automa.words(main.language(), test.table().units())));
        main.print(List.of(""));
      }
    }
    // Scripts read this line, so it is the same in every language.
    main.print(List.of((tests.size() - failed) + " passed, " + failed + " failed"));
    return failed == 0 ? 0 : Main.FAILED;
  }
}
