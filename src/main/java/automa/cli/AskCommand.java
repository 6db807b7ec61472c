package automa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.app.Automa;
import automa.game.GameRules;
import automa.game.GameState;
import automa.model.Table;
import automa.words.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ask",
    description = "Answer the questions in the terminal, one key each.",
    footer = {"  automa ask", "  automa ask brawl.yaml"})
final class AskCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "TABLE",
      description = "Play this table (default: ask about one enemy at a time).")
  private @Nullable Path file;

  @Option(names = "--seed", paramLabel = "N", description = "Makes the dice repeatable.")
  private long seed = new SplittableRandom().nextLong();

  private final Main main;

  AskCommand(Main main) {
    this.main = main;
  }

  @Override
  @SuppressWarnings("SystemConsoleNull") // Where it is never null, JLine reads a pipe as it is.
  public Integer call() throws IOException {
    Automa automa = main.automa();
    Table table = file == null ? null : automa.tables().readOne(file);
    if (table != null && automa.rules().needsMap(table.packs())) {
      throw Refusal.of("usage.needs-page");
    }
    GameRules rules = automa.gameRules();
    if (System.console() == null) {
      talk(rules, table, new InputStreamReader(System.in, UTF_8));
      return 0;
    }
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build()) {
      terminal.enterRawMode();
      talk(rules, table, terminal.reader());
    }
    return 0;
  }

  private void talk(GameRules rules, @Nullable Table table, Reader keys) throws IOException {
    Conversation conversation =
        new Conversation(rules, main.language(), new Menu(keys, main::print));
    try {
      if (table == null) {
        conversation.quick(seed);
      } else {
        conversation.play(GameState.opening(table, seed), false);
      }
    } catch (EOFException quit) {
      main.print(List.of(""));
    }
  }
}
