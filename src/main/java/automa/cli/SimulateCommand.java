package automa.cli;

import automa.app.Automa;
import automa.app.KeptGame;
import automa.model.Limits;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Table;
import automa.store.PlainJson;
import automa.store.SavesFolder;
import automa.store.TableWriter;
import automa.store.TextFile;
import automa.tools.simulate.Simulation;
import automa.tools.simulate.Tally;
import automa.tools.simulate.TallyChart;
import automa.tools.simulate.TallyReport;
import automa.view.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "simulate",
    footer = {
      "  automa simulate scenarios/tables/showdown.yaml",
      "  automa simulate brawl.yaml --player-variants master --svg odds.svg"
    })
final class SimulateCommand implements Callable<Integer> {
  private static final int SECONDS_TO_REPORT = 20;

  @Parameters(paramLabel = "TABLE")
  private Path file = Path.of("");

  @Option(names = "--games", paramLabel = "N")
  private int games = 1000;

  @Option(names = "--turns", paramLabel = "N")
  private int turns = 30;

  @Option(names = "--seed", paramLabel = "N")
  private long seed;

  @Option(
      names = "--player-variants",
      split = "[,、]",
      splitSynopsisLabel = ",",
      paramLabel = "NAME")
  private List<String> variants = new ArrayList<>();

  @Option(names = "--json")
  private boolean json;

  @Option(names = "--svg", paramLabel = "FILE")
  private @Nullable Path svg;

  @Option(names = "--keep", paramLabel = "N")
  private @Nullable Integer keep;

  @Mixin private SavesOption saves;

  @Mixin OutOption out;

  @ParentCommand private Main main;

  @Override
  public Integer call() {
    Main.checkRange("--games", games, Limits.NUMBER);
    Main.checkRange("--turns", turns, Limits.TURNS);
    if (keep != null) {
      Main.checkRange("--keep", keep, games);
    }
    Automa automa = main.automa();
    Table table = automa.tables().readOne(file);
    Simulation simulation = new Simulation(automa.against(variants), table, turns, seed);
    automa.compiled(table.packs());
    CountDownLatch reported = new CountDownLatch(1);
    Thread interrupt = new Thread(() -> stop(simulation, reported));
    Runtime.getRuntime().addShutdownHook(interrupt);
    try {
      if (keep != null) {
        keep(simulation, keep, automa.rules());
      }
      return report(
          simulation.run(games, progress()), automa.words(main.language(), table.units()));
    } finally {
      reported.countDown();
    }
  }

  /** Ctrl-C ends Java as soon as this returns. */
  private static void stop(Simulation simulation, CountDownLatch reported) {
    simulation.stop();
    try {
      reported.await(SECONDS_TO_REPORT, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Where it is never null, the bar suits a log too.
  private Runnable progress() {
    return System.console() == null ? () -> {} : main.progressBar(games)::advance;
  }

  private void keep(Simulation simulation, int game, RuleSet rules) {
    KeptGame kept = new KeptGame(rules);
    try (SavesFolder folder = new SavesFolder(saves.folder())) {
      try {
        simulation.replay(game, kept::watch);
      } catch (Refusal ignored) {
        // The run reports it, and the game is kept as far as it got.
      }
      String where = saves.given() ? " --saves \"" + saves.folder() + '"' : "";
      main.say("simulate.kept", String.valueOf(kept.save(folder)), where);
    } catch (IOException e) {
      throw saves.unusable(e);
    }
  }

  private int report(Simulation.Result result, Words words) {
    if (result.failure().isPresent()) {
      Simulation.Failure failure = result.failure().get();
      main.report(failure.refusal());
      main.tell(words.say("simulate.failed", failure.game(), String.valueOf(failure.seed())));
      main.tell(TableWriter.yaml(TableWriter.tree(failure.table())).stripTrailing());
      return Main.REFUSED;
    }
    Tally tally = result.tally();
    if (tally.games() < games) {
      main.tell("");
      main.tell(words.say("simulate.stopped", tally.games(), games));
    }
    TallyReport report = new TallyReport(tally, words);
    main.print(json ? List.of(PlainJson.write(report.json())) : report.lines());
    if (svg != null) {
      TextFile.write(svg, new TallyChart(tally, words).svg());
    }
    return 0;
  }
}
