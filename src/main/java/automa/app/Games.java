package automa.app;

import static java.util.Objects.requireNonNull;

import automa.format.Arguments;
import automa.format.Json;
import automa.format.SavedGame;
import automa.format.SavesFolder;
import automa.game.Commands;
import automa.game.Engine;
import automa.game.GameRules;
import automa.game.GameState;
import automa.game.Scene;
import automa.game.UndoNotices;
import automa.model.Table;
import automa.words.Mistake;
import automa.words.Phrase;
import automa.words.Refusal;
import automa.words.Text;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The game being played, shared by every device. A change is saved before anyone sees it. */
public final class Games implements AutoCloseable {
  private final LiveRules live;
  private final SavesFolder folder;
  private @Nullable SavedGame saved;
  private @Nullable Showing showing;

  /** The present snapshot, with its scene by some rules. */
  public record Showing(SavedGame.Entry entry, GameRules rules, Scene scene) {
    Showing(SavedGame.Entry entry, GameRules rules) {
      this(entry, rules, new Engine(rules).scene(entry.moment()));
    }
  }

  /** A change was sent from a revision that is no longer the latest. */
  public static final class Stale extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** No game has been started. */
  public static final class NoGame extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  public Games(LiveRules live, Path saves) throws IOException {
    this.live = live;
    this.folder = new SavesFolder(saves);
  }

  public Automa automa() {
    return live.automa();
  }

  /** What is wrong with the rules as last saved. */
  public List<Mistake> ruleMistakes() {
    return live.mistakes();
  }

  /** The packs that the game uses, if there is one. */
  public synchronized Set<String> packs() {
    return showing == null ? Set.of() : showing.entry().moment().table().packs();
  }

  public synchronized void resumeLatest() throws IOException {
    Optional<SavedGame> latest = folder.latest();
    if (latest.isPresent()) {
      play(latest.get());
    }
  }

  public synchronized void start(Table table, long seed) throws IOException {
    automa().compiled(table.packs());
    play(folder.create(nextRevision(), new Engine(rules()).settle(GameState.opening(table, seed))));
  }

  public synchronized void resume(int number) throws IOException {
    try (SavedGame old = folder.open(number).orElseThrow(NoGame::new)) {
      SavedGame.Entry last = old.latest(automa().tables());
      old.add(
          Math.max(last.revision() + 1, nextRevision()), last.undo(), last.redo(), last.moment());
    }
    play(folder.resume(number));
  }

  /** Revisions rise across games too, so that a tap meant for one game never lands in another. */
  private int nextRevision() {
    return showing == null ? 1 : showing.entry().revision() + 1;
  }

  private void play(SavedGame game) throws IOException {
    SavedGame before = saved;
    try {
      showing = new Showing(game.latest(automa().tables()), rules());
    } catch (RuntimeException e) {
      game.close();
      throw e;
    }
    saved = game;
    if (before != null) {
      before.close();
    }
  }

  public synchronized Showing showing() {
    if (showing == null) {
      throw new NoGame();
    }
    if (!showing.rules().planner().equals(automa().planner())) {
      showing = new Showing(showing.entry(), rules());
    }
    return showing;
  }

  public synchronized Showing command(JsonNode request) throws IOException {
    Showing now = showing();
    SavedGame.Entry entry = now.entry();
    Arguments arguments = new Arguments(request);
    if (arguments.whole("revision", Integer.MIN_VALUE, Integer.MAX_VALUE) != entry.revision()) {
      throw new Stale();
    }
    String command = arguments.text("command");
    if (command.equals("undo") || command.equals("redo")) {
      showing = travel(now, command.equals("undo"));
    } else {
      GameState after = new Commands(now.rules(), entry.moment(), now.scene()).apply(request);
      Scene scene = new Engine(now.rules()).scene(after);
      showing =
          new Showing(
              requireNonNull(saved).add(nextRevision(), entry.line(), SavedGame.NONE, after),
              now.rules(),
              scene);
    }
    return showing;
  }

  private Showing travel(Showing now, boolean back) throws IOException {
    SavedGame game = requireNonNull(saved);
    SavedGame.Entry here = now.entry();
    int line = back ? here.undo() : here.redo();
    if (line == SavedGame.NONE) {
      throw Refusal.of(back ? "game.no-undo" : "game.no-redo");
    }
    Showing there = new Showing(game.read(line, automa().tables()), now.rules());
    SavedGame.Entry goal = there.entry();
    UndoNotices undoNotices = new UndoNotices(now.rules());
    List<Text> notices =
        back
            ? undoNotices.undo(here.moment(), now.scene(), there.scene())
            : undoNotices.redo(goal.moment(), now.scene(), there.scene());
    SavedGame.Entry added =
        game.add(
            nextRevision(),
            back ? goal.undo() : here.line(),
            back ? here.line() : goal.redo(),
            goal.moment().noticing(notices));
    return new Showing(added, now.rules(), there.scene());
  }

  public synchronized List<Text> log() throws IOException {
    if (saved == null) {
      throw new NoGame();
    }
    return saved.log();
  }

  public synchronized List<Phrase> troubles() {
    return folder.troubles();
  }

  public synchronized List<SavesFolder.Listed> games() throws IOException {
    return folder.games();
  }

  public synchronized ObjectNode rosters() throws IOException {
    return folder.rosters();
  }

  /** Keeps a gang under this name, or with null forgets the one that has it. */
  public synchronized void keep(String name, @Nullable ObjectNode gang) throws IOException {
    ObjectNode rosters = folder.rosters();
    if (gang == null) {
      rosters.remove(name);
    } else {
      // A gang is kept apart from any map, which its behaviours may need.
      ObjectNode bare = gang.deepCopy();
      bare.path("characters")
          .valueStream()
          .filter(JsonNode::isObject)
          .forEach(figure -> ((ObjectNode) figure).remove(List.of("behaviour", "memory")));
      automa().tables().read(Json.object().set("automa", bare));
      rosters.set(name, gang);
    }
    folder.keep(rosters);
  }

  public synchronized String keepPicture(byte[] jpeg) throws IOException {
    return folder.keepPicture(jpeg);
  }

  public synchronized Optional<byte[]> picture(String id) throws IOException {
    return folder.picture(id);
  }

  private GameRules rules() {
    return automa().gameRules();
  }

  @Override
  public synchronized void close() throws IOException {
    try (folder) {
      if (saved != null) {
        saved.close();
      }
    }
  }
}
