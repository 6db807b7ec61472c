package automa.files;

import static java.util.Objects.requireNonNullElse;

import automa.table.RuleSet;
import automa.words.Mistake;
import automa.words.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a rules folder, and the house rules that are laid over it, into one rule set.
 *
 * @param house null when there are none
 */
public record RulesFolder(Path folder, @Nullable Path house) {
  static final String SETTINGS = "game.yaml";

  /**
   * All that a reading found.
   *
   * @param rules with the built-in settings if the folder's are wrong
   * @param flaws what is worth mending but stops nothing
   */
  public record Inspection(RuleSet rules, List<Mistake> mistakes, List<Mistake> flaws) {}

  public RulesFolder(Path folder) {
    this(folder, null);
  }

  public static RulesFolder shipped() {
    return new RulesFolder(Shipped.rules());
  }

  /** The folders that were asked for; or else ./rules or the built-in one, and ./house-rules. */
  public static RulesFolder choose(@Nullable Path rules, @Nullable Path house) {
    Path here = Path.of("rules");
    Path usualHouse = Path.of("house-rules");
    return new RulesFolder(
        requireNonNullElse(rules, Files.exists(here.resolve(SETTINGS)) ? here : Shipped.rules()),
        house == null && Files.isDirectory(usualHouse) ? usualHouse : house);
  }

  /** Lowest first. */
  public List<Path> layers() {
    return house == null ? List.of(folder) : List.of(folder, house);
  }

  public RuleSet read() {
    Inspection found = inspect();
    if (!found.mistakes().isEmpty()) {
      throw new Refusal(found.mistakes());
    }
    return found.rules();
  }

  /** Settings and messages that the folders lack come from the built-in ones; rules never do. */
  public Inspection inspect() {
    if (!Files.isRegularFile(folder.resolve(SETTINGS))) {
      throw new Refusal(Mistake.at(folder.toString(), 0, "rules.no-folder"));
    }
    if (house != null && !Files.isDirectory(house)) {
      throw new Refusal(Mistake.at(house.toString(), 0, "file.missing"));
    }
    RuleFiles files = new RuleFiles();
    Layers layers = new Layers(files);
    MessageFiles messages = new MessageFiles(files);
    if (!folder.equals(Shipped.rules())) {
      layers.settings(Shipped.rules());
      messages.read(Shipped.rules());
    }
    for (Path layer : layers()) {
      layers.settings(layer);
      messages.read(layer);
      layers.add(layer).forEach(messages::read);
    }
    RuleSet rules = layers.finish(messages.all());
    MemoryUses.unknown(rules).forEach(files::note);
    return new Inspection(rules, files.mistakes(), messages.flaws(rules.files()));
  }
}
