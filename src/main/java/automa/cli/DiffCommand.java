package automa.cli;

import automa.app.Automa;
import automa.drools.RuleCache;
import automa.model.RuleSet;
import automa.store.RulesFolder;
import automa.store.Scenario;
import automa.store.Shipped;
import automa.store.TableReader;
import automa.tools.diff.Comparison;
import automa.tools.diff.FindingsText;
import automa.tools.diff.RandomTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "diff",
    footer = {"  automa diff", "  automa diff --against old-rules scenarios"})
final class DiffCommand implements Runnable {
  @Parameters(paramLabel = "TABLE")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--against", paramLabel = "DIR")
  private @Nullable Path against;

  @Option(names = "--tables", paramLabel = "N")
  private int count = 2000;

  @Option(names = "--seed", paramLabel = "N")
  private long seed;

  @Mixin OutOption out;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Automa ours = main.automa();
    RuleSet other = against == null ? Shipped.ruleSet() : new RulesFolder(against).read();
    Automa theirs = new Automa(other, RuleCache.ofUser());
    Comparison comparison = new Comparison(theirs.planner(), ours.planner());
    if (files.isEmpty()) {
      Stream.of(ours, theirs).forEach(side -> side.compiled(side.rules().packs().keySet()));
      main.inParallel(count, i -> comparison.compare(i, RandomTables.any(seed, i, ours.rules())));
    } else {
      List<Scenario> tables = ours.tables().read(TableReader.find(files));
      Stream.of(ours, theirs).forEach(side -> side.compiledFor(tables));
      main.inParallel(tables.size(), i -> comparison.compare(i, tables.get(i).table()));
    }
    main.print(
        new FindingsText(main.words()).differences(comparison, theirs.planner(), ours.planner()));
  }
}
