package automa.cli;

import automa.table.Units;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "card", description = "Print the rules in force as a one-sheet HTML page.")
final class CardCommand implements Runnable {
  @Option(names = "--units", paramLabel = "cm|in", description = "The units (default: cm).")
  private Units units = Units.CM;

  private final Main main;

  CardCommand(Main main) {
    this.main = main;
  }

  @Override
  public void run() {
    main.print(List.of(main.automa().card(main.language(), units).strip()));
  }
}
