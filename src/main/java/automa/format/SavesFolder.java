package automa.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.game.GameState;
import automa.words.Mistake;
import automa.words.Phrase;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A folder of numbered games, which one server at a time may use. */
public final class SavesFolder implements AutoCloseable {
  private static final Pattern GAME = Pattern.compile("game-(\\d{1,9})\\.save");
  private static final Pattern PICTURE = Pattern.compile("[0-9a-f-]{36}");
  private static final String ROSTERS = "rosters.json";

  private final Path folder;
  private final FileChannel lock;
  private final List<Phrase> troubles = new ArrayList<>();

  /** A game as the list of old ones shows it. */
  public record Listed(int number, String name, String played) {}

  public SavesFolder(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    lock =
        FileChannel.open(
            folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!locked()) {
      lock.close();
      throw Refusal.of("saves.in-use", folder.toString());
    }
  }

  private boolean locked() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  /** What the player must be told of damaged files. */
  public List<Phrase> troubles() {
    return List.copyOf(troubles);
  }

  /** The newest game that has anything sound in it. */
  public Optional<SavedGame> latest() throws IOException {
    for (int number : numbers()) {
      Optional<SavedGame> game = open(number);
      if (game.isPresent()) {
        return game;
      }
    }
    return Optional.empty();
  }

  /** A damaged game goes on from its last sound moment, and the file as it was found is kept. */
  public Optional<SavedGame> open(int number) throws IOException {
    Path file = file(number);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Journal journal = journal(file, StandardOpenOption.WRITE);
    int format = journal.size() == 0 ? 0 : journal.read(journal.size() - 1).path("format").asInt();
    if (format > SavedGame.FORMAT) {
      journal.close();
      throw later(file, format);
    }
    if (journal.size() == 0) {
      journal.close();
      troubles.add(Phrase.of("saves.unreadable", Files.move(file, aside(file)).toString()));
      return Optional.empty();
    }
    if (journal.damaged()) {
      troubles.add(Phrase.of("saves.mended", Files.copy(file, aside(file)).toString()));
      journal.cutDamage();
    }
    return Optional.of(new SavedGame(journal));
  }

  /** A new game, which has its number only once its first moment is safely written. */
  public SavedGame create(int revision, GameState opening) throws IOException {
    Path draft = folder.resolve(".draft");
    Files.deleteIfExists(draft);
    try (SavedGame game = new SavedGame(journal(draft, StandardOpenOption.CREATE_NEW))) {
      game.add(revision, SavedGame.NONE, SavedGame.NONE, opening);
    }
    return promote(draft);
  }

  /** Makes an old game the newest. */
  public SavedGame resume(int number) throws IOException {
    return promote(file(number));
  }

  private SavedGame promote(Path file) throws IOException {
    Path newest = file(numbers().stream().findFirst().orElse(0) + 1);
    Files.move(file, newest, StandardCopyOption.ATOMIC_MOVE);
    return new SavedGame(journal(newest, StandardOpenOption.WRITE));
  }

  /** Newest first. */
  public List<Listed> games() throws IOException {
    List<Listed> games = new ArrayList<>();
    for (int number : numbers()) {
      try (Journal journal = journal(file(number), StandardOpenOption.READ)) {
        String name = journal.size() == 0 ? "" : journal.read(0).at("/table/name").asText();
        games.add(new Listed(number, name, Files.getLastModifiedTime(file(number)).toString()));
      }
    }
    return games;
  }

  /** The kept gangs by name, each as a table file has it. */
  public ObjectNode rosters() throws IOException {
    Path file = folder.resolve(ROSTERS);
    if (!Files.exists(file)) {
      return Json.object();
    }
    JsonNode kept;
    try {
      kept = Json.request(Files.readAllBytes(file));
    } catch (Refusal damaged) {
      kept = Json.object();
    }
    if (kept.path("format").asInt() > SavedGame.FORMAT) {
      throw later(file, kept.path("format").asInt());
    }
    if (kept.path("rosters") instanceof ObjectNode rosters) {
      return rosters;
    }
    troubles.add(Phrase.of("saves.unreadable", Files.move(file, aside(file)).toString()));
    return Json.object();
  }

  public void keep(ObjectNode rosters) throws IOException {
    byte[] bytes =
        Json.write(Json.object().put("format", SavedGame.FORMAT).set("rosters", rosters))
            .getBytes(UTF_8);
    // Reading must never refuse what was written.
    Json.request(bytes);
    replace(folder.resolve(ROSTERS), bytes);
  }

  /** Keeps a photo for as long as undo might want it, and gives its id. */
  public String keepPicture(byte[] jpeg) throws IOException {
    String id = UUID.nameUUIDFromBytes(jpeg).toString();
    replace(folder.resolve(id + ".jpg"), jpeg);
    return id;
  }

  public Optional<byte[]> picture(String id) throws IOException {
    return PICTURE.matcher(id).matches() && Files.exists(folder.resolve(id + ".jpg"))
        ? Optional.of(Files.readAllBytes(folder.resolve(id + ".jpg")))
        : Optional.empty();
  }

  private void replace(Path file, byte[] bytes) throws IOException {
    Path draft =
        Files.write(
            folder.resolve(".new"),
            bytes,
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.WRITE,
            StandardOpenOption.SYNC);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static Refusal later(Path file, int format) {
    return new Refusal(
        Mistake.at(file.toString(), 0, "file.later-format", format)
            .mendedBy(Phrase.of("mend.upgrade")));
  }

  private static Journal journal(Path file, StandardOpenOption how) throws IOException {
    Set<StandardOpenOption> options = EnumSet.of(StandardOpenOption.READ, how);
    if (how == StandardOpenOption.CREATE_NEW) {
      options.add(StandardOpenOption.WRITE);
    }
    return new Journal(file, FileChannel.open(file, options));
  }

  private static Path aside(Path file) {
    return IntStream.iterate(1, i -> i + 1)
        .mapToObj(i -> file.resolveSibling(file.getFileName() + ".damaged-" + i))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }

  private List<Integer> numbers() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> GAME.matcher(file.getFileName().toString()))
          .filter(Matcher::matches)
          .map(name -> Integer.valueOf(name.group(1)))
          .filter(number -> Files.isRegularFile(file(number)))
          .sorted(Comparator.reverseOrder())
          .toList();
    }
  }

  private Path file(int number) {
    return folder.resolve("game-" + number + ".save");
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
