package automa.cli;

import automa.app.Automa;
import automa.drools.Rulebook;
import automa.model.Names;
import automa.model.Refusal;
import automa.store.Scenario;
import automa.store.TableReader;
import automa.store.TextFile;
import automa.store.Watch;
import automa.tools.test.JunitReport;
import automa.tools.test.ScenarioRunner;
import automa.tools.test.Verdict;
import automa.tools.test.VerdictText;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "test",
    footer = {"  automa test", "  automa test --watch --filter gunman"})
final class TestCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", defaultValue = "scenarios")
  private List<Path> paths = List.of();

  @Option(names = "--filter", paramLabel = "TEXT")
  private String filter = "";

  @Option(names = "--coverage")
  private boolean coverage;

  @Option(names = "--junit", paramLabel = "FILE")
  private @Nullable Path junit;

  @Option(names = "--watch")
  private boolean watch;

  @ParentCommand private Main main;

  @Override
  public Integer call() throws InterruptedException {
    if (!watch) {
      return run(main.automa());
    }
    Watch edits =
        new Watch(() -> Stream.concat(main.folder().layers().stream(), paths.stream()).toList());
    Rulebook.warmCompiler();
    for (; ; edits.awaitChange()) {
      try {
        run(main.automa());
      } catch (Refusal broken) {
        main.report(broken);
      }
      main.say("test.watching");
    }
  }

  private int run(Automa automa) {
    List<Path> files = TableReader.find(paths);
    if (junit != null) {
      OutOption.check(junit, files);
    }
    List<Scenario> tests =
        ScenarioRunner.tests(automa.tables().read(files), paths).stream()
            .filter(this::isWanted)
            .toList();
    if (tests.isEmpty()) {
      throw Refusal.of("test.none-match", filter);
    }
    List<Verdict> verdicts =
        tests.stream().map(new ScenarioRunner(automa.compiledFor(tests).planner())::run).toList();
    Function<Verdict, List<String>> failure =
        verdict ->
            VerdictText.of(
                verdict, automa.words(main.language(), verdict.scenario().table().units()));
    List<Verdict> failed = verdicts.stream().filter(verdict -> !verdict.passed()).toList();
    for (Verdict verdict : failed) {
      main.print(failure.apply(verdict));
      main.print("");
    }
    if (coverage) {
      main.print(VerdictText.coverage(automa.planner().rules(), verdicts, main.words()));
    }
    if (junit != null) {
      TextFile.write(junit, JunitReport.of(verdicts, failure));
    }
    // Scripts read this line, so it is the same in every language.
    main.print((tests.size() - failed.size()) + " passed, " + failed.size() + " failed");
    return failed.isEmpty() ? 0 : Main.FAILED;
  }

  private boolean isWanted(Scenario test) {
    return Stream.of(test.file(), test.table().name())
        .anyMatch(text -> Names.key(text).contains(Names.key(filter)));
  }
}
