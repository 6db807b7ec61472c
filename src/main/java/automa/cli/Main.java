package automa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.app.Automa;
import automa.files.RulesFolder;
import automa.rulebook.Build;
import automa.rulebook.RuleCache;
import automa.rulebook.Rulebook;
import automa.table.Limits;
import automa.view.Words;
import automa.words.Language;
import automa.words.Refusal;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The program's entry point, and the options that every command takes. */
@Command(
    name = "automa",
    description = "A solo opponent for A Fistful of Kung Fu.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int FAILED = 1;
  static final int REFUSED = 2;

  @Option(
      names = "--rules",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "The rules folder (default: ./rules, or else the built-in rules).")
  private @Nullable Path rules;

  @Option(
      names = "--house",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "House rules to lay over them (default: ./house-rules, if it is there).")
  private @Nullable Path house;

  @Option(
      names = "--lang",
      paramLabel = "en|ja",
      scope = ScopeType.INHERIT,
      description = "The language (default: Japanese in a Japanese locale, or else English).")
  private Language language = Language.of(Locale.getDefault());

  @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show stack traces.")
  private boolean debug;

  private final PrintWriter out;
  private final PrintWriter err;

  private Main(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] args) {
    Rulebook.warmUp();
    System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), args));
  }

  /** Runs one command and gives its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    Main main = new Main(out, err);
    CommandLine commands =
        new CommandLine(main)
            .addSubcommand(new DecideCommand(main))
            .addSubcommand(new PlayCommand(main))
            .addSubcommand(new AskCommand(main))
            .addSubcommand(new CardCommand(main))
            .addSubcommand(new InitCommand(main))
            .addSubcommand(new CheckCommand(main))
            .addSubcommand(new TestCommand(main))
            .addSubcommand(new DiffCommand(main))
            .addSubcommand(new TraceCommand(main))
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler((thrown, command, parsed) -> main.report(thrown));
    commands.getCommandSpec().version("automa " + Build.version());
    try {
      return commands.execute(args);
    } catch (VirtualMachineError | LinkageError e) {
      return main.report(e);
    } finally {
      out.flush();
      err.flush();
    }
  }

  Automa automa() {
    return new Automa(folder().read(), RuleCache.ofUser());
  }

  RulesFolder folder() {
    return RulesFolder.choose(rules, house);
  }

  Words words() {
    return new Words(language);
  }

  /** Does a job for each of so many tables, on every core, with a progress bar. */
  void inParallel(int tables, IntConsumer job) {
    if (tables < 1 || tables > Limits.NUMBER) {
      throw Refusal.of("usage.tables", tables, Limits.NUMBER);
    }
    ProgressBar bar = new ProgressBar(err, tables);
    IntStream.range(0, tables).parallel().forEach(job.andThen(unused -> bar.advance()));
  }

  Language language() {
    return language;
  }

  void print(List<String> lines) {
    lines.forEach(out::println);
    out.flush();
  }

  /** For what is not the result itself. */
  void tell(String line) {
    err.println(line);
    err.flush();
  }

  int report(Throwable thrown) {
    Words words = words();
    if (thrown instanceof Refusal refusal) {
      refusal.mistakes().forEach(mistake -> tell(words.say(mistake)));
    } else {
      tell(words.say("fault", thrown.toString()));
    }
    if (debug) {
      thrown.printStackTrace(err);
    }
    return REFUSED;
  }

  /** A Windows console has a code page of its own; everything else gets UTF-8. */
  private static PrintWriter writer(FileDescriptor stream) {
    Console console = File.separatorChar == '\\' ? System.console() : null;
    return new PrintWriter(
        new FileOutputStream(stream), false, console == null ? UTF_8 : console.charset());
  }
}
