package automa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.app.Games;
import automa.app.LiveRules;
import automa.app.QuickAsk;
import automa.drools.RuleCache;
import automa.model.Refusal;
import automa.model.Table;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "ask",
    footer = {"  automa ask", "  automa ask brawl.yaml", "  automa ask --resume"})
final class AskCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "TABLE")
  private @Nullable Path file;

  @Option(names = "--resume", arity = "0..1", fallbackValue = "0", paramLabel = "N")
  private @Nullable Integer resume;

  @Mixin private SavesOption saves;

  @Option(names = "--seed", paramLabel = "N")
  private long seed = new SplittableRandom().nextLong();

  @ParentCommand private Main main;

  @Override
  @SuppressWarnings("SystemConsoleNull") // Where it is never null, JLine reads a pipe as it is.
  public Integer call() throws IOException {
    if (file != null && resume != null) {
      throw Refusal.of("usage.table-or-resume");
    }
    LiveRules rules = new LiveRules(main::folder, RuleCache.ofUser());
    if (System.console() == null) {
      talk(rules, new InputStreamReader(System.in, UTF_8));
      return 0;
    }
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build()) {
      terminal.enterRawMode();
      talk(rules, terminal.reader());
    }
    return 0;
  }

  private void talk(LiveRules rules, Reader keys) {
    Menu menu = new Menu(keys, main::print);
    Conversation conversation = new Conversation(main.language(), main.words(), menu);
    try {
      if (!((file != null || resume != null || saves.given()) && play(rules, conversation))) {
        conversation.quick(new QuickAsk(rules.automa(), main.language()), seed);
      }
    } catch (EOFException quit) {
      main.print("");
    } catch (IOException e) {
      throw saves.unusable(e);
    }
  }

  /** False if there is no game to play, and none was asked for. */
  private boolean play(LiveRules rules, Conversation conversation) throws IOException {
    Table table = file == null ? null : rules.automa().tables().readOne(file);
    if (table != null && rules.automa().rules().needsMap(table.packs())) {
      throw Refusal.of("usage.needs-page");
    }
    try (Games games = open(rules)) {
      games.resumeLatest();
      try {
        if (table != null) {
          games.start(table, seed);
        } else if (resume != null && resume != 0) {
          games.resume(resume);
        }
        games.troubles().forEach(trouble -> main.tell(main.words().say(trouble)));
        if (rules.automa().rules().needsMap(games.snapshot().table().packs())) {
          throw Refusal.of("usage.needs-page");
        }
      } catch (Games.NoGame none) {
        if (resume == null) {
          return false;
        }
        throw Refusal.of("usage.no-save", saves.folder().toString());
      }
      conversation.play(games, table != null);
    }
    return true;
  }

  /** A new game is still played when the usual folder is busy or closed, and is kept elsewhere. */
  private Games open(LiveRules rules) throws IOException {
    try {
      return new Games(rules, saves.folder());
    } catch (Refusal | IOException e) {
      if (file == null || saves.given()) {
        throw e;
      }
      Path other = Files.createTempDirectory("automa-saves");
      main.say("saves.elsewhere", saves.folder().toString(), other.toString());
      return new Games(rules, other);
    }
  }
}
