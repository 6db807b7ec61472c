package automa.cli;

import automa.app.Automa;
import automa.engine.Plan;
import automa.engine.Trace;
import automa.model.Limits;
import automa.model.Refusal;
import automa.model.Table;
import automa.store.Json;
import automa.store.Scenario;
import automa.store.TextFile;
import automa.view.Picture;
import automa.view.TraceRows;
import automa.view.Words;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "trace",
    footer = {"  automa trace scenarios/games/raid.yaml --turns 50 --svg tracks.svg"})
final class TraceCommand implements Runnable {
  @Parameters(paramLabel = "TABLE")
  private Path file = Path.of("");

  @Option(names = "--turns", paramLabel = "N")
  private int turns = 10;

  @Option(names = "--json")
  private boolean json;

  @Option(names = "--svg", paramLabel = "FILE")
  private @Nullable Path svg;

  @Option(names = "--seed", paramLabel = "N")
  private @Nullable Long seed;

  @Mixin OutOption out;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Main.checkRange("--turns", turns, Limits.TURNS);
    Automa automa = main.automa();
    List<Scenario> tables = automa.tables().read(List.of(file));
    if (svg != null && tables.size() > 1) {
      throw Refusal.of("usage.one-picture", tables.size());
    }
    automa.compiledFor(tables);
    tables.forEach(scenario -> trace(automa, scenario));
  }

  private void trace(Automa automa, Scenario scenario) {
    Table table = scenario.table().seeded(seed);
    Words words = automa.words(main.language(), table.units());
    Picture picture = svg == null ? null : new Picture(table, words);
    Trace trace = new Trace(automa.planner(), table, scenario.script());
    for (int turn = 1; turn <= turns; turn++) {
      Plan plan = scenario.play(trace::next);
      TraceRows rows = new TraceRows(turn, plan, words);
      main.print(json ? rows.json().stream().map(Json::write).toList() : rows.text());
      if (picture != null) {
        picture.track(plan);
      }
    }
    if (svg != null && picture != null) {
      TextFile.write(svg, picture.svg());
    }
  }
}
