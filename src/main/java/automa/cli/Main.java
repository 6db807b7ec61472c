package automa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.app.Automa;
import automa.drools.Build;
import automa.drools.HeadStart;
import automa.drools.RuleCache;
import automa.model.Language;
import automa.model.Limits;
import automa.model.Refusal;
import automa.store.PlainJson;
import automa.store.RulesFolder;
import automa.store.TextFile;
import automa.view.Words;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The program's entry point, and the options that every command takes. */
@Command(
    name = "automa",
    footerHeading = "%nExamples:%n",
    footer = {
      "  automa play --lan",
      "  automa decide scenarios/tables/teahouse.yaml",
      "  automa help decide"
    },
    sortOptions = false,
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int FAILED = 1;
  static final int REFUSED = 2;

  @Option(names = "--rules", paramLabel = "DIR", scope = ScopeType.INHERIT)
  private @Nullable Path rules;

  @Option(names = "--house", paramLabel = "DIR", scope = ScopeType.INHERIT)
  private @Nullable Path house;

  @Option(names = "--lang", paramLabel = "en|ja", scope = ScopeType.INHERIT)
  private Language language = Language.of(Locale.getDefault(Locale.Category.DISPLAY));

  @Option(names = "--debug", scope = ScopeType.INHERIT)
  private boolean debug;

  private PrintWriter out;
  private final PrintWriter err;

  private Main(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  public static void main(String[] args) {
    // Java 22 to 24 would otherwise give a console even in a pipe.
    System.setProperty("jdk.console", "java.base");
    // The player's locale chooses the language. It must not change a rule's letters or digits.
    Locale players = Locale.getDefault();
    Locale.setDefault(Locale.ROOT);
    Locale.setDefault(Locale.Category.DISPLAY, players);
    ClassArchive.dropIfUnfit();
    inBackground(() -> headStart(List.of(args).contains("--json")));
    System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), args));
  }

  /** Whatever stops this work will stop the command too, which says so properly. */
  static void inBackground(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((stopped, thrown) -> {});
    thread.start();
  }

  /** On another core: the rules, and then whatever the answer will be written with. */
  private static void headStart(boolean json) {
    HeadStart.take(RuleCache.ofUser());
    new Words(Language.EN).say("{0}", 1);
    if (json) {
      PlainJson.write(List.of());
    }
  }

  /** Runs one command and gives its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    Main main = new Main(out, err);
    try {
      DecideCommand plain = DecideCommand.plain(main, List.of(args));
      return plain != null ? plain.call() : execute(main, args);
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return main.report(e);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int execute(Main main, String... args) {
    List<Class<?>> all =
        List.of(
            PlayCommand.class,
            NewCommand.class,
            RecapCommand.class,
            DecideCommand.class,
            AskCommand.class,
            CardCommand.class,
            PocketCommand.class,
            InitCommand.class,
            CheckCommand.class,
            TestCommand.class,
            DiffCommand.class,
            TraceCommand.class,
            SimulateCommand.class);
    // No option takes these types, and looking for them would slow every start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    CommandLine commands = new CommandLine(main);
    // Reading the options of commands that are not wanted would slow every start.
    String wanted = args.length == 0 ? "" : args[0] + "command";
    all.stream()
        .filter(each -> each.getSimpleName().toLowerCase(Locale.ROOT).equals(wanted))
        .forEach(commands::addSubcommand);
    if (commands.getSubcommands().isEmpty()) {
      all.forEach(commands::addSubcommand);
      commands.addSubcommand(new CompletionCommand()).addSubcommand(new HelpCommand());
    }
    commands
        .setOut(main.out)
        .setErr(main.err)
        .setExecutionStrategy(main::run)
        .setParameterExceptionHandler(main::misused)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((thrown, command, parsed) -> main.report(thrown));
    commands.getCommandSpec().version("automa " + Build.version());
    return commands.execute(args);
  }

  /** A command that is refused leaves the file of --out as it was. */
  private int run(CommandLine.ParseResult parsed) {
    wordHelp(parsed.commandSpec().commandLine());
    try {
      boolean help =
          parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested);
      Optional<Path> file = help ? Optional.empty() : OutOption.of(parsed);
      StringWriter result = new StringWriter();
      out = file.isPresent() ? new PrintWriter(result) : out;
      int status = new CommandLine.RunLast().execute(parsed);
      file.filter(any -> status == 0).ifPresent(path -> TextFile.write(path, result.toString()));
      return status;
    } catch (Refusal refusal) {
      return report(refusal);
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
    ProgressBar bar = progressBar(tables);
    IntStream.range(0, tables).parallel().forEach(job.andThen(unused -> bar.advance()));
  }

  static void checkRange(String option, int value, int most) {
    if (value < 1 || value > most) {
      throw Refusal.of("usage.out-of-range", option, value, most);
    }
  }

  ProgressBar progressBar(int whole) {
    return new ProgressBar(err, whole);
  }

  Language language() {
    return language;
  }

  void print(List<String> lines) {
    lines.forEach(out::println);
    out.flush();
  }

  void print(String line) {
    print(List.of(line));
  }

  /** Tells one of the program's own messages. */
  void say(String key, Object... values) {
    tell(words().say(key, values));
  }

  /** For what is not the result itself. */
  void tell(String line) {
    err.println(line);
    err.flush();
  }

  private void wordHelp(CommandLine commands) {
    commands.setResourceBundle(
        ResourceBundle.getBundle("automa.words.help", Locale.forLanguageTag(language.code())));
  }

  /** A line or two, rather than the whole help; with no command at all, the help is the answer. */
  private int misused(CommandLine.ParameterException misuse, String... typed) {
    // Reading may have stopped before it came to --lang.
    Matcher chosen = Pattern.compile("(?i)--lang[= ](en|ja)\\b").matcher(String.join(" ", typed));
    language =
        chosen.find() ? Language.valueOf(chosen.group(1).toUpperCase(Locale.ROOT)) : language;
    CommandLine command = misuse.getCommandLine();
    if (command.getParent() == null
        && !(misuse instanceof CommandLine.UnmatchedArgumentException)
        && misuse.getArgSpec() == null) {
      wordHelp(command);
      command.usage(err);
    } else {
      Misuse.of(misuse).forEach(line -> tell(words().say(line)));
      say("usage.see-help", command.getCommandSpec().qualifiedName());
    }
    return REFUSED;
  }

  int report(Throwable thrown) {
    if (thrown instanceof Refusal refusal) {
      refusal.mistakes().forEach(mistake -> tell(words().say(mistake)));
    } else {
      say("fault", thrown.toString());
    }
    if (debug) {
      thrown.printStackTrace(err);
    }
    return REFUSED;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, charset());
  }

  /** A Windows console has a code page of its own; everything else gets UTF-8. */
  private static Charset charset() {
    Console console = File.separatorChar == '\\' ? System.console() : null;
    return console == null ? UTF_8 : console.charset();
  }

  /** Whether the terminal has block characters. The Japanese code page of Windows has none. */
  static boolean printsBlocks() {
    return charset().newEncoder().canEncode("█▀▄");
  }
}
