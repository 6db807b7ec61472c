package automa.tools.lines;

import static automa.RulesScreen.json;
import static automa.RulesScreen.line;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import automa.Client;
import automa.FaultyDisk;
import automa.Fixtures;
import automa.Hosted;
import automa.RulesScreen;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.store.RulesFolder;
import automa.store.Watch;
import automa.web.Gate;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the Rules screen does to the player's files, on disks that work and disks that do not. */
class HouseFilesTest {
  private static final String SHOOT_OFF = "'command': 'switch', 'rule': 'Shoot', 'on': false";

  @TempDir Path folder;
  private final FaultyDisk disk = new FaultyDisk();
  private RulesScreen screen;
  private Path game;

  @BeforeEach
  void open() throws IOException {
    screen = serve(disk.path(Files.createDirectory(folder.resolve("house-rules"))), "saves");
    game = screen.house().resolve("game.yaml");
  }

  private RulesScreen serve(Path house, String saves) throws IOException {
    LiveRules rules =
        new LiveRules(() -> new RulesFolder(Path.of("rules"), house), RuleCache.ofUser());
    return new RulesScreen(
        folder, Hosted.on(disk.path(folder.resolve(saves)), Hosted.ALLEY, Gate.LOCAL, rules));
  }

  @AfterEach
  void close() throws IOException {
    screen.close();
  }

  /** With the history, and any drafts that were left. */
  private Map<Path, String> everything() {
    return Fixtures.filesUnder(screen.house()).stream()
        .filter(file -> !file.endsWith(".lock"))
        .collect(Collectors.toMap(file -> file, Fixtures::read));
  }

  @Test
  void withTheDiskFullAtEachWriteInTurnAChangeIsWholeOrNothing() {
    Fixtures.write(game, "format: 2 # ours\n");
    for (ObjectNode command :
        List.of(
            line("Mine", "", "none", "own", "becomes|'state': 'Dizzy', 'lasts': '2'"),
            json("'command': 'delete', 'rule': 'Mine'"))) {
      Map<Path, String> before = everything();
      int room = 0;
      for (Client.Reply reply = sendWithRoom(command, room);
          reply.status() != 200;
          reply = sendWithRoom(command, ++room)) {
        assertThat(reply.text()).contains("No space left");
        assertThat(everything()).as("%s after %d writes", command, room).isEqualTo(before);
      }
      assertThat(room).isGreaterThan(2);
      assertThat(everything()).isNotEqualTo(before).hasSizeLessThanOrEqualTo(5);
    }
    disk.fault = FaultyDisk.NONE;
    screen.change("'command': 'undo'");
    assertThat(screen.line("Mine").at("/form/words").asText()).isEqualTo("Mine now");
  }

  private Client.Reply sendWithRoom(ObjectNode command, int writes) {
    AtomicInteger room = new AtomicInteger(writes);
    disk.fault =
        (step, file) -> {
          if (step == FaultyDisk.Step.WRITE && room.getAndDecrement() <= 0) {
            throw new IOException("No space left on device");
          }
        };
    return screen.send(command);
  }

  @Test
  void aFileThatCannotBeReplacedPutsTheOthersBack() {
    screen.change(line("Mine", "", "none", "wait"));
    Map<Path, String> before = everything();
    disk.fault =
        (step, file) -> {
          if (step == FaultyDisk.Step.REPLACE && file.endsWith(".history.json")) {
            throw new IOException("Input/output error");
          }
        };
    assertThat(screen.send("'command': 'delete', 'rule': 'Mine'").status()).isEqualTo(400);
    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void savesAndEditsOutlastAFileThatIsBrieflyOpenAndAFolderThatCannotBeSynced() throws IOException {
    Set<Path> refused = new HashSet<>();
    disk.fault =
        (step, file) -> {
          if (step == FaultyDisk.Step.REPLACE && refused.add(file)) {
            throw new AccessDeniedException(file.toString());
          }
          if (step == FaultyDisk.Step.READ && Files.isDirectory(file)) {
            throw new IOException("Invalid argument");
          }
        };
    screen.change(SHOOT_OFF);
    screen.host().games().start(Fixtures.table(Hosted.ALLEY), 1);
    assertThat(Fixtures.read(game)).contains("Shoot");
    assertThat(screen.host().client().get("/api/games").json()).hasSize(2);
    assertThat(refused).contains(game, folder.resolve("saves/latest.json"));
  }

  @Test
  void aChangeIsRefusedIfAnotherServersLandsFirst() throws IOException {
    try (RulesScreen other = serve(screen.house(), "other-saves")) {
      // The other's change lands after this one has been tried, as it reaches for the lock.
      AtomicBoolean landed = new AtomicBoolean();
      RulesScreen first = screen;
      String revision = first.tree().path("revision").asText();
      other.change("'command': 'switch', 'rule': 'Stand up', 'on': false");
      Map<Path, String> accepted = everything();
      accepted.keySet().forEach(file -> assertThat(file.toFile().delete()).isTrue());
      assertThat(first.tree().path("revision").asText()).isEqualTo(revision);
      disk.fault =
          (step, file) -> {
            if (file.endsWith(".lock") && !landed.getAndSet(true)) {
              accepted.forEach(Fixtures::write);
            }
          };
      assertThat(first.send(line("Mine", "", "none", "wait")).text()).contains("changed elsewhere");
      assertThat(everything()).isEqualTo(accepted);
    }
  }

  @Test
  void nothingIsWrittenWhileAnotherHoldsTheLock() throws IOException {
    try (FileChannel other =
        FileChannel.open(
            screen.house().resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      assertThat(other.lock().isValid()).isTrue();
      assertThat(screen.send(SHOOT_OFF).text()).contains("changed elsewhere");
      assertThat(everything()).isEmpty();
    }
    screen.change(SHOOT_OFF);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aByteOrderMarkTheModeAndALinkStay(String encoding) throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Charset charset = Charset.forName(encoding);
    String text = "\ufeffformat: 2\r# 氣\r";
    Path real = Files.write(folder.resolve("shared.yaml"), text.getBytes(charset));
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    Files.createSymbolicLink(game, real);
    screen.change(SHOOT_OFF);
    assertThat(real)
        .hasBinaryContent("\ufeffformat: 2\rswitchOff:\r  - Shoot\r# 氣\r".getBytes(charset));
    screen.change("'command': 'undo'");
    assertThat(real).hasBinaryContent(text.getBytes(charset));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-rw----");
    assertThat(game).isSymbolicLink();
  }

  @Test
  void anUndoNeverChangesALikeLineUnderAnotherKey() {
    Fixtures.write(game, "chiJump:\n  chi: 1\n");
    screen.change("'command': 'number', 'key': 'chiJump.chi', 'value': '2'");
    screen.change("'command': 'undo'");
    Fixtures.write(game, "rally:\n  chi: 1\n");
    assertThat(screen.send("'command': 'redo'").text()).contains("edited by hand");
    assertThat(game).hasContent("rally:\n  chi: 1\n");
  }

  @Test
  void linesWhoseNamesDifferByASpaceKeepTheirOwnWords() {
    for (String name : List.of("Stand off!", "Standoff")) {
      ObjectNode command = line(name, "", "none", "own");
      command.withObjectProperty("line").put("reason", "Because of " + name);
      screen.change(command);
    }
    assertThat(screen.line("Standoff").at("/form/reason").asText())
        .isEqualTo("Because of Standoff");
    screen.change("'command': 'delete', 'rule': 'Standoff'");
    assertThat(screen.line("Stand off!").at("/form/reason").asText())
        .isEqualTo("Because of Stand off!");
    assertThat(screen.line("Stand off!").at("/form/words").asText()).isEqualTo("Stand off! now");
  }

  @Test
  void aNewStateThatIsNamedTwiceHasTheDurationThatWasChosen() {
    String unless = "no-state|'state': '%s', 'lasts': '%s'";
    String becomes = "becomes|'state': '%s', 'lasts': '%s'";
    screen.change(
        line(
            "Aa", "", "none", "wait", unless.formatted("Dizzy", 1), becomes.formatted("dizzy", 3)));
    screen.change(
        line("Bb", "", "none", "wait", unless.formatted("Sore", 2), becomes.formatted("Sore", 1)));
    assertThat(game).hasContent("format: 2\nstates:\n  dizzy: {turns: 3}\n  sore: {turns: 2}\n");
    assertThat(
            screen
                .send(
                    line(
                        "Cc",
                        "",
                        "none",
                        "wait",
                        unless.formatted("Lame", 2),
                        becomes.formatted("Lame", 3)))
                .text())
        .contains("two durations");
  }

  @ParameterizedTest
  @ValueSource(strings = {"backup.yml", "backup.yaml"})
  void aStrayFileInAnotherEncodingIsNamedAndStopsNothing(String name) throws IOException {
    Files.write(screen.house().resolve(name), "# 古い設定".getBytes(Charset.forName("Shift_JIS")));
    assertThat(screen.tree().path("strays").toString()).contains(name, "not read");
    screen.change(SHOOT_OFF);
    assertThat(screen.line("Shoot").path("on").asBoolean()).isFalse();
    Fixtures.write(game, "format: 2\n");
    assertThat(screen.line("Shoot").path("on").asBoolean()).isTrue();
  }

  @Test
  void theWatchOpensOnlyAFileThatHasChanged() throws IOException, InterruptedException {
    Fixtures.write(screen.house().resolve("still.drl"), "");
    Files.write(screen.house().resolve("backup.yml"), new byte[] {(byte) 0x8c, (byte) 0xc3});
    Fixtures.write(game, "move: long");
    AtomicInteger looks = new AtomicInteger();
    Watch watch =
        new Watch(
            () -> {
              if (looks.incrementAndGet() == 5) {
                Fixtures.write(game, "move: 12cm");
              }
              return List.of(disk.path(screen.house()));
            });
    List<Path> opened = new ArrayList<>();
    disk.fault = (step, file) -> opened.add(file);
    watch.awaitChange();
    // On a slow machine, each of the three may also have had its one later reading.
    assertThat(opened).contains(game).hasSizeLessThanOrEqualTo(5);
  }

  @Test
  void noResultIsWrittenOverItsInputThroughALink() throws IOException {
    Path table = Fixtures.write(folder.resolve("tables/alley.yaml"), Hosted.ALLEY);
    Path twin =
        Files.createSymbolicLink(folder.resolve("link"), table.getParent()).resolve("alley.yaml");
    for (String command : List.of("decide --out", "decide --svg", "pocket --out", "test --junit")) {
      String[] words = command.split(" ", -1);
      Fixtures.Run run = Fixtures.run(words[0], table, words[1], twin, "--lang=en");
      assertThat(run.err()).as(command).startsWith(twin.toString());
      assertThat(table).hasBinaryContent(Hosted.ALLEY.getBytes(UTF_8));
    }
  }
}
