package automa.tools.lines;

import automa.drools.RuleText;
import automa.model.Language;
import automa.model.Limits;
import automa.model.Names;
import automa.model.RuleSet;
import automa.store.Shipped;
import automa.store.TextFile;
import automa.store.YamlEdit;
import automa.store.YamlEdit.Last;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gathers the edits of one change to the house rules. The rules are sound after each of them. */
public final class HouseEdit {
  /** The folder of the tests that "That was wrong" keeps, from the house rules' folder. */
  public static final String CORRECTIONS = "../scenarios/corrections/";

  static final String GAME = "game.yaml";
  private static final int ROOM = 100;

  private final Path house;
  final RuleSet rules;
  private final List<FileEdit> edits = new ArrayList<>();

  public HouseEdit(Path house, RuleSet rules) {
    this.house = house;
    this.rules = rules;
  }

  public List<FileEdit> edits() {
    return List.copyOf(edits);
  }

  /** The rule as a line, if its file holds nothing that writing it again would lose. */
  public Optional<Line> editable(RuleText rule) {
    return LineDrl.read(rule)
        .filter(line -> rule.pack().isEmpty())
        .filter(line -> rule.file().equals(house.resolve(line.file()).toString()))
        .filter(line -> text(line.file()).replace("\r\n", "\n").equals(LineDrl.write(line)));
  }

  public void switchOn(String rule, boolean on) {
    list("switchOff", Last.NAME, rule, !on);
  }

  /**
   * The salience for a place among some rules. Those above it move up if there is no room.
   *
   * @param others highest first
   * @param above how many of them are to be above it
   * @param span how far above that salience there must be room too
   */
  public int makeRoom(List<RuleText> others, int above, OptionalInt wanted, int span) {
    List<RuleText> higher =
        others.subList(0, above).stream()
            .filter(rule -> rule.salience() != Integer.MAX_VALUE)
            .toList();
    if (above == others.size() && higher.isEmpty()) {
      return wanted.orElse(0);
    }
    int low =
        above < others.size()
            ? Math.min(Limits.NUMBER, others.get(above).salience())
            : higher.get(higher.size() - 1).salience() - ROOM - span;
    int high = higher.isEmpty() ? low + ROOM + span : higher.get(higher.size() - 1).salience();
    if (high - low < 2 + span) {
      higher.forEach(rule -> move(rule, rule.salience() + 2 + span));
      return low + 1;
    }
    return wanted.stream()
        .filter(salience -> salience > low || above == others.size())
        .filter(salience -> salience + span < high || higher.isEmpty())
        .findFirst()
        .orElse(Math.floorDiv(low + high - span, 2));
  }

  /** Where a shipped rule stands, which it goes back to if it can. */
  public static OptionalInt usualSalience(RuleText rule) {
    return RuleText.in(Shipped.ruleSet().files()).stream()
        .filter(shipped -> shipped.name().equals(rule.name()))
        .filter(shipped -> shipped.unplaced().equals(rule.unplaced()))
        .mapToInt(RuleText::salience)
        .findFirst();
  }

  public void move(RuleText rule, int salience) {
    List<String> path = List.of("salience", rule.name());
    Optional<Line> own = editable(rule);
    own.ifPresent(line -> write(line.at(salience)));
    // A house copy of a shipped rule has a salience of its own in its file.
    boolean usual =
        own.isPresent()
            || (usualSalience(rule).equals(OptionalInt.of(salience))
                && !rule.file().startsWith(house.toString()));
    yaml(GAME, Last.NAME, file -> usual ? file.remove(path) : file.set(path, "" + salience));
  }

  /** The value is YAML. A setting that is declared in this file keeps its declaration. */
  public void setNumber(List<String> path, String value) {
    boolean declaredHere =
        path.get(0).equals("settings")
            && new YamlEdit(text(GAME), GAME, Last.KEYWORD).isMapping(path);
    set(declaredHere ? List.of("settings", path.get(1), "default") : path, value);
  }

  /** The names of the kept tests' files. */
  public List<String> corrections() {
    Path folder = house.resolve(CORRECTIONS).normalize();
    List<Path> files = Files.isDirectory(folder) ? TextFile.under(folder, ".yaml") : List.of();
    Stream<Path> own = files.stream().filter(file -> folder.equals(file.getParent()));
    return own.map(file -> folder.relativize(file).toString()).toList();
  }

  void set(List<String> path, String value) {
    yaml(GAME, Last.KEYWORD, file -> file.set(path, value));
  }

  public void confirm(String key, boolean on) {
    list("confirmed", Last.KEYWORD, key, on);
  }

  private void list(String key, Last last, String item, boolean in) {
    yaml(GAME, last, file -> in ? file.add(List.of(key), item) : file.remove(List.of(key, item)));
  }

  /** The same in each language, since it is the player's own; empty takes it away. */
  void message(String key, String message) {
    for (Language language : Language.values()) {
      // A translation that was made by hand stands for as long as the player keeps these words.
      if (rules.messages().values().stream().noneMatch(words -> message.equals(words.get(key)))) {
        List<String> path = List.of(key);
        Function<YamlEdit, String> change =
            file ->
                message.isEmpty() ? file.remove(path) : file.set(path, YamlEdit.scalar(message));
        yaml("messages/" + language.code() + ".yaml", Last.NAME, change);
      }
    }
  }

  void write(Line line) {
    write(line.file(), LineDrl.write(line));
  }

  public void delete(Line line) {
    switchOn(line.name(), true);
    write(line.file(), "");
    List.of(line.titleKey(), line.reasonKey(), line.stepKey()).forEach(key -> message(key, ""));
  }

  /** A name for a file and for messages, made from these words, that passes a test. */
  public static String freeId(String words, String otherwise, Predicate<String> free) {
    String bare =
        Normalizer.normalize(Names.key(words), Normalizer.Form.NFD)
            .replaceAll("(?<=[a-z])\\p{M}+|['’]", "");
    String plain = Names.tidy(bare).replaceAll("[^" + Line.LETTERS + "]+", "-");
    String cut = plain.substring(0, Math.min(plain.length(), 40)).replaceAll("^[0-9-]+|-$", "");
    // Windows keeps some short names for devices, and an ASCII locale has no Japanese file names.
    boolean usable =
        !cut.matches("[a-z]?|con|prn|aux|nul|(com|lpt)\\d")
            && Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(cut);
    String stem = usable ? cut : otherwise;
    String id = stem;
    for (int n = 2; !free.test(id); n++) {
      id = stem + "-" + n;
    }
    return id;
  }

  public String text(String file) {
    return edits.stream()
        .filter(edit -> edit.file().equals(file))
        .reduce((first, last) -> last)
        .map(FileEdit::after)
        .orElseGet(() -> FileEdit.read(house, file));
  }

  public boolean exists(String file) {
    return Files.exists(FileEdit.place(house, file), LinkOption.NOFOLLOW_LINKS);
  }

  public void write(String file, String text) {
    String before = text(file);
    if (!before.equals(text)) {
      FileEdit last = edits.isEmpty() ? null : edits.get(edits.size() - 1);
      if (last != null && last.file().equals(file)) {
        edits.set(edits.size() - 1, new FileEdit(file, last.before(), text));
      } else {
        edits.add(new FileEdit(file, before, text));
      }
    }
  }

  public void yaml(String file, Last last, Function<YamlEdit, String> change) {
    String before =
        text(file).isEmpty() ? "format: " + (file.equals(GAME) ? 2 : 1) + "\n" : text(file);
    String after = change.apply(new YamlEdit(before, file, last));
    if (!after.equals(before)) {
      // The empty text would delete the player's file.
      write(file, after.isEmpty() ? "\n" : after);
    }
  }
}
