package automa.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleSet;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder of numbered games, which one program at a time may use. */
public final class SavesFolder implements AutoCloseable {
  private static final Pattern GAME = Pattern.compile("game-(\\d{1,9})\\.save");
  private static final Pattern PICTURE = Pattern.compile("[0-9a-f-]{36}");
  private static final String ROSTERS = "rosters.json";
  private static final String NAMES = "names.json";
  private static final String DRAFT = "draft.save";
  private static final String LATEST = "latest.json";
  private static final int FORMAT = 1;
  private static final int MOST_NAME = 200;

  private final Path folder;
  private final List<Phrase> troubles = new ArrayList<>();
  private FileChannel lock;

  /** A game as the list of old ones shows it. */
  public record Listed(int number, String name, int turn, String played) {}

  public SavesFolder(Path folder) throws IOException {
    this.folder = folder;
    lock = lock();
  }

  private FileChannel lock() throws IOException {
    return Disk.lock(folder).orElseThrow(() -> Refusal.of("saves.in-use", folder.toString()));
  }

  /** What the player must be told of damaged files. */
  public synchronized List<Phrase> troubles() {
    return List.copyOf(troubles);
  }

  /** The game that was played last, or else the newest, of those with anything sound in them. */
  public synchronized Optional<SavedGame> latest() throws IOException {
    List<Integer> numbers = new ArrayList<>(List.of(document(LATEST).path("game").asInt()));
    numbers.addAll(numbers());
    for (int number : numbers) {
      Optional<SavedGame> game = open(number);
      if (game.isPresent()) {
        return game;
      }
    }
    return Optional.empty();
  }

  /** A damaged game goes on from its last sound line, and the file as it was found is kept. */
  public synchronized Optional<SavedGame> open(int number) throws IOException {
    return open(file(number));
  }

  /** The table that set-up is building is stored as a game that has not begun. */
  public synchronized Optional<SavedGame> draft() throws IOException {
    return open(folder.resolve(DRAFT));
  }

  public synchronized SavedGame createDraft(SavedGame.Entry first, RuleSet rules)
      throws IOException {
    return create(folder.resolve(DRAFT), first, rules);
  }

  private Optional<SavedGame> open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Journal journal = new Journal(file);
    int format = journal.size() == 0 ? 0 : journal.read(journal.size() - 1).path("format").asInt();
    if (format > SavedGame.FORMAT) {
      journal.close();
      throw later(file, format);
    }
    if (journal.size() == 0) {
      journal.close();
      troubles.add(Phrase.of("saves.unreadable", Disk.rename(file, aside(file)).toString()));
      return Optional.empty();
    }
    if (journal.damaged()) {
      troubles.add(Phrase.of("saves.mended", Files.copy(file, aside(file)).toString()));
      journal.cutDamage();
    }
    return Optional.of(new SavedGame(journal));
  }

  /** A new game, which has its number only once its first entry is safely written. */
  public synchronized SavedGame create(SavedGame.Entry opening, RuleSet rules) throws IOException {
    return create(file(numbers().stream().findFirst().orElse(0) + 1), opening, rules);
  }

  private SavedGame create(Path file, SavedGame.Entry opening, RuleSet rules) throws IOException {
    replace(file, Journal.line(SavedGame.write(opening, rules)));
    markLatest(file);
    return new SavedGame(new Journal(file));
  }

  /** Returns once it is on the disk. A game whose file has gone is first written again, whole. */
  public synchronized void add(SavedGame game, SavedGame.Entry entry, RuleSet rules)
      throws IOException {
    Journal journal = game.journal;
    if (!journal.inPlace()) {
      if (Files.exists(journal.file())) {
        Files.copy(journal.file(), aside(journal.file()));
      }
      replace(journal.file(), journal.whole());
      journal.reopen();
      markLatest(journal.file());
    }
    journal.append(SavedGame.write(entry, rules));
  }

  public synchronized void markLatest(SavedGame game) throws IOException {
    markLatest(game.journal.file());
  }

  private void markLatest(Path game) throws IOException {
    Optional<Integer> number = number(game);
    if (number.isPresent()) {
      replace(folder.resolve(LATEST), document("game", number.get()));
    }
  }

  /** Newest first. */
  public synchronized List<Listed> games() throws IOException {
    List<Listed> games = new ArrayList<>();
    JsonNode names = document(NAMES).path("names");
    for (int number : numbers()) {
      Path file = file(number);
      JsonNode last = Journal.last(file);
      String name = names.path(String.valueOf(number)).asText(last.at("/table/name").asText());
      String played = Files.getLastModifiedTime(file).toString();
      games.add(new Listed(number, name, last.at("/round/number").asInt(), played));
    }
    return games;
  }

  /** Gives a game the name that it is listed by; with a blank one, its table's again. */
  public synchronized void rename(int number, String name) throws IOException {
    if (name.length() > MOST_NAME) {
      throw Refusal.of("limit.number", "name", String.valueOf(name.length()), 0, MOST_NAME);
    }
    ObjectNode names = Json.object();
    document(NAMES).path("names").forEachEntry(names::set);
    if (name.isBlank()) {
      names.remove(String.valueOf(number));
    } else {
      names.put(String.valueOf(number), Names.tidy(name));
    }
    replace(folder.resolve(NAMES), document("names", names));
  }

  public synchronized void delete(int number) throws IOException {
    Disk.delete(file(number));
    rename(number, "");
  }

  public synchronized boolean is(SavedGame game, int number) {
    return game.journal.file().equals(file(number));
  }

  /** The kept gangs by name, each as a table file has it. */
  public synchronized ObjectNode rosters() throws IOException {
    Path file = folder.resolve(ROSTERS);
    JsonNode kept = document(ROSTERS);
    if (kept.path("format").asInt() > FORMAT) {
      throw later(file, kept.path("format").asInt());
    }
    if (kept.path("rosters") instanceof ObjectNode rosters) {
      return rosters;
    }
    if (Files.exists(file)) {
      troubles.add(Phrase.of("saves.unreadable", Disk.rename(file, aside(file)).toString()));
    }
    return Json.object();
  }

  /** Keeps a gang under this name, or with null forgets the one that has it. */
  public synchronized void keep(String name, @Nullable ObjectNode gang, RuleSet rules)
      throws IOException {
    ObjectNode rosters = rosters();
    if (gang == null) {
      rosters.remove(name);
    } else {
      // A gang is kept apart from any map, which its behaviours may need.
      ObjectNode bare = gang.deepCopy();
      bare.path("characters")
          .valueStream()
          .filter(JsonNode::isObject)
          .forEach(
              figure -> ((ObjectNode) figure).remove(List.of("behaviour", "memory", "carrying")));
      new TableReader(rules).read(Json.object().set("automa", bare));
      rosters.set(name, gang);
    }
    byte[] bytes = document("rosters", rosters);
    // Reading must never refuse what was written.
    Json.request(bytes);
    replace(folder.resolve(ROSTERS), bytes);
  }

  /** Keeps a photo for as long as undo might want it, and gives its id. */
  public synchronized String keepPicture(byte[] jpeg) throws IOException {
    String id = UUID.nameUUIDFromBytes(jpeg).toString();
    replace(folder.resolve(id + ".jpg"), jpeg);
    return id;
  }

  public synchronized Optional<byte[]> picture(String id) throws IOException {
    return PICTURE.matcher(id).matches() && Files.exists(folder.resolve(id + ".jpg"))
        ? Optional.of(Files.readAllBytes(folder.resolve(id + ".jpg")))
        : Optional.empty();
  }

  /** Empty if it is missing or damaged. */
  private JsonNode document(String name) throws IOException {
    try {
      return Json.request(Disk.patiently(() -> Files.readAllBytes(folder.resolve(name))));
    } catch (NoSuchFileException | Refusal e) {
      return Json.object();
    }
  }

  private static byte[] document(String key, Object content) {
    return Json.write(Json.object().put("format", FORMAT).putPOJO(key, content)).getBytes(UTF_8);
  }

  private void replace(Path file, byte[] bytes) throws IOException {
    replace(file, new ByteArrayInputStream(bytes));
  }

  private void replace(Path file, InputStream content) throws IOException {
    if (Files.notExists(folder.resolve(Disk.LOCK))) {
      lock.close();
      lock = lock();
    }
    Path draft = folder.resolve(".new");
    Disk.draft(draft, content, file);
    Disk.rename(draft, file);
    Disk.sync(folder);
  }

  private static Refusal later(Path file, int format) {
    return new Refusal(
        Mistake.at(file.toString(), 0, "file.later-format", format)
            .mendedBy(Phrase.of("mend.upgrade")));
  }

  private static Path aside(Path file) {
    return IntStream.iterate(1, i -> i + 1)
        .mapToObj(i -> file.resolveSibling(file.getFileName() + ".damaged-" + i))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }

  private List<Integer> numbers() throws IOException {
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return files
          .flatMap(file -> number(file).stream())
          .filter(number -> Files.isRegularFile(file(number)))
          .sorted(Comparator.reverseOrder())
          .toList();
    }
  }

  private static Optional<Integer> number(Path file) {
    Matcher name = GAME.matcher(file.getFileName().toString());
    return name.matches() ? Optional.of(Integer.valueOf(name.group(1))) : Optional.empty();
  }

  private Path file(int number) {
    return folder.resolve("game-" + number + ".save");
  }

  @Override
  public synchronized void close() throws IOException {
    lock.close();
  }
}
