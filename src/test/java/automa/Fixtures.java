package automa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.app.Automa;
import automa.cli.Main;
import automa.drools.RuleCache;
import automa.engine.Plan;
import automa.engine.Request;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.RuleOutput;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.space.Knowledge;
import automa.store.RulesFolder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** What the tests share. */
public final class Fixtures {
  public static final Automa SHIPPED = load(Path.of("rules"));
  public static final Path HOUSE = Path.of("src/test/resources/examples/house");
  public static final String BRAWL = "scenarios/tables/teahouse.yaml";

  /** What a command did. */
  public record Run(int status, String out, String err) {
    public JsonNode json() {
      return parse(out);
    }
  }

  private Fixtures() {}

  public static Automa load(Path rules) {
    return new Automa(new RulesFolder(rules).read(), RuleCache.ofUser());
  }

  public static Run run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Run(status, out.toString().replace("\r\n", "\n"), err.toString());
  }

  public static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (JsonProcessingException e) {
      throw new AssertionError(json, e);
    }
  }

  public static Table table(String yaml) {
    return SHIPPED.tables().read(yaml, "table.yaml").get(0).table();
  }

  public static Plan plan(Table table) {
    return SHIPPED.decide(table, Request.WHOLE_GANG);
  }

  /** The table once a chosen step has been made on it. */
  public static Table after(Table table, Activation activation, Step step) {
    Table after = table;
    for (RuleOutput.FromRule<Change> said :
        SHIPPED.planner().make(table, activation, step).changes()) {
      after = said.what().applyTo(after);
    }
    return after;
  }

  /** With everyone in play and yet to roll. */
  public static Table fresh(Table table) {
    return table
        .with(Side.AUTOMA, table.automa().with(Gang.RALLIED, false))
        .withEach(
            figure ->
                figure
                    .with(Figure.ACTIONS, null)
                    .marked(State.OUT, false)
                    .marked(State.ACTIVATED, false)
                    .marked(State.FOCUSED, false));
  }

  /** Every step of the plan, as "verb target". */
  public static List<String> steps(Plan plan) {
    return plan.everyList().stream()
        .flatMap(list -> list.steps().stream())
        .map(Fixtures::brief)
        .toList();
  }

  public static String brief(Step step) {
    return (step.verb() + " " + String.join(", ", step.targets())).strip();
  }

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<Path> filesUnder(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy of the shipped rules to edit. */
  public static Path copyOfRules(Path parent) {
    filesUnder(Path.of("rules")).forEach(file -> write(parent.resolve(file), read(file)));
    return parent.resolve("rules");
  }

  public static void edit(Path file, String old, String replacement) {
    assertThat(read(file)).contains(old);
    write(file, read(file).replace(old, replacement));
  }

  /** A line of a saved game, under a checksum that fits. */
  public static String saveLine(String json) {
    CRC32 sum = new CRC32();
    sum.update(json.getBytes(UTF_8));
    return "%08x %s\n".formatted(sum.getValue(), json);
  }

  /** A manual page's code blocks in one language. */
  public static List<String> blocks(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  /** One to which rough ground is as any other. */
  public static Ruler ruler(Table table, Scale scale) {
    return Knowledge.of(table, scale, figure -> 0).ruler();
  }
}
