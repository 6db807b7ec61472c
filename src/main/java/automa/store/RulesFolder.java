package automa.store;

import static java.util.Objects.requireNonNullElse;

import automa.drools.RuleCheck;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.RuleSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a rules folder, and the house rules that are laid over it, into one rule set.
 *
 * @param house null when there are none
 */
public record RulesFolder(Path folder, @Nullable Path house) {
  static final String SETTINGS = "game.yaml";
  private static final Path USUAL_HOUSE = Path.of("house-rules");

  /**
   * All that a reading found.
   *
   * @param rules with the built-in settings if the folder's are wrong
   * @param strays files that look like part of the rules, and are not read
   * @param flaws mistakes that stop nothing but check
   * @param warnings what is worth mending, and does not even stop that
   */
  public record Inspection(
      RuleSet rules,
      List<Mistake> mistakes,
      Supplier<List<Mistake>> strays,
      Supplier<List<Mistake>> flaws,
      Supplier<List<Mistake>> warnings) {

    public RuleSet sound() {
      if (!mistakes.isEmpty()) {
        throw new Refusal(mistakes);
      }
      return rules;
    }
  }

  public RulesFolder(Path folder) {
    this(folder, null);
  }

  public static RulesFolder shipped() {
    return new RulesFolder(Shipped.rules());
  }

  /** The folders that were asked for; or else the first rules folder found, and ./house-rules. */
  public static RulesFolder choose(@Nullable Path rules, @Nullable Path house) {
    Optional<Path> beside = Shipped.unpacked().map(home -> home.resolve("rules"));
    Path found =
        Stream.concat(Stream.of(Path.of("rules")), beside.stream())
            .filter(folder -> Files.exists(folder.resolve(SETTINGS)))
            .findFirst()
            .orElseGet(Shipped::rules);
    Path over = house == null && Files.isDirectory(USUAL_HOUSE) ? USUAL_HOUSE : house;
    return new RulesFolder(requireNonNullElse(rules, found), over);
  }

  /** Where house rules are, or would be found if there were any. */
  public Path houseOrUsual() {
    return requireNonNullElse(house, USUAL_HOUSE);
  }

  /** Lowest first. */
  public List<Path> layers() {
    return house == null ? List.of(folder) : List.of(folder, house);
  }

  public RuleSet read() {
    return inspect().sound();
  }

  /**
   * The rules for these table files. Packs are a third of the reading, and most tables use none.
   */
  public RuleSet readFor(List<Path> tables) {
    if (tables.stream().anyMatch(TableReader::mayUsePacks)) {
      return read();
    }
    Inspection plain = inspect(false);
    // What looks wrong without the packs may be something that one of them declares.
    return plain.mistakes().isEmpty() ? plain.rules() : read();
  }

  /** Settings and messages that the folders lack come from the built-in ones. */
  public Inspection inspect() {
    return inspect(true);
  }

  private Inspection inspect(boolean withPacks) {
    if (!Files.isRegularFile(folder.resolve(SETTINGS))) {
      throw new Refusal(Mistake.at(folder.toString(), 0, "rules.no-folder"));
    }
    if (house != null && !Files.isDirectory(house)) {
      throw new Refusal(Mistake.at(house.toString(), 0, "file.missing"));
    }
    RuleFiles files = new RuleFiles();
    MessageFiles messages = new MessageFiles(files);
    Layers layers = new Layers(files, messages, withPacks);
    // An unedited file lacks nothing, which spares a start the reading of its twin.
    if (!Shipped.unedited(folder, SETTINGS)) {
      layers.settings(Shipped.rules());
    }
    if (!Shipped.unedited(folder, "messages/en.yaml")
        || !Shipped.unedited(folder, "messages/ja.yaml")) {
      messages.read(Shipped.rules());
    }
    layers().forEach(layer -> layers.add(layer, layer.equals(folder)));
    RuleSet rules = layers.finish();
    StrayFiles stray = new StrayFiles(layers(), files);
    return new Inspection(
        rules,
        files.mistakes(),
        () -> stray.find(false),
        () ->
            checked(
                rules,
                RuleCheck::flaws,
                List.of(
                    stray.find(false),
                    new Locations(rules).mistakes(),
                    messages.faultyGoals(rules))),
        () ->
            checked(
                rules,
                RuleCheck::warnings,
                List.of(stray.find(true), messages.misspelt(rules), messages.untranslated())));
  }

  /** What has been found already, and then what a check finds in each file of rules. */
  private static List<Mistake> checked(
      RuleSet rules, Function<RuleCheck, List<Mistake>> check, List<List<Mistake>> found) {
    List<Mistake> all = new ArrayList<>();
    found.forEach(all::addAll);
    rules.files().forEach(file -> all.addAll(check.apply(new RuleCheck(rules, file))));
    return all;
  }
}
