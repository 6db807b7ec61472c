package automa.cli;

import automa.app.Automa;
import automa.app.NewGame;
import automa.app.SetUp;
import automa.model.Table;
import automa.store.TableWriter;
import automa.view.Briefing;
import automa.view.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "new",
    footer = {
      "  automa new --out tonight.yaml",
      "  automa new --plot theft --location none --attacker player --out heist.yaml"
    })
final class NewCommand implements Runnable {
  private static final int SEEDS = 1_000_000;

  @Option(names = "--plot", paramLabel = "NAME")
  private @Nullable String plot;

  @Option(names = "--location", paramLabel = "NAME")
  private @Nullable String location;

  @Option(names = "--complication", paramLabel = "NAME")
  private @Nullable String complication;

  @Option(names = "--attacker", paramLabel = "automa|player")
  private @Nullable String attacker;

  @Option(names = "--seed", paramLabel = "N")
  private long seed = new SplittableRandom().nextLong(1, SEEDS);

  @Mixin OutOption out;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Map<NewGame.Part, String> given = new EnumMap<>(NewGame.Part.class);
    given.compute(NewGame.Part.PLOT, (part, none) -> plot);
    given.compute(NewGame.Part.LOCATION, (part, none) -> location);
    given.compute(NewGame.Part.COMPLICATION, (part, none) -> complication);
    given.compute(NewGame.Part.ATTACKER, (part, none) -> attacker);
    Automa automa = main.automa();
    Table table = new NewGame(new SetUp(automa, main.language()), seed).table(given);
    main.print(TableWriter.yaml(TableWriter.tree(table)).strip());
    for (Briefing briefing :
        Briefing.of(table, automa.rules(), automa.words(main.language(), table.units())).stream()
            .toList()) {
      main.tell(Words.plain(table.name()));
      briefing.opening().forEach(main::tell);
      briefing.setUp().forEach(line -> main.tell("  " + line));
    }
  }
}
