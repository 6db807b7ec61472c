package automa.app;

import static java.util.Objects.requireNonNull;

import automa.engine.Deed;
import automa.engine.GameState;
import automa.engine.Input;
import automa.engine.Outcome;
import automa.engine.Trail;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Table;
import automa.model.Text;
import automa.store.Arguments;
import automa.store.SavedGame;
import automa.store.SavesFolder;
import automa.view.Button;
import automa.view.GameLog;
import automa.view.Recap;
import automa.view.UndoNotices;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game being played, shared by every device. A change is saved before anyone sees it. */
public final class Games implements AutoCloseable {

  private final LiveRules live;
  private final SavesFolder folder;
  private final Draft draft;
  private @Nullable SavedGame saved;
  private @Nullable Snapshot snapshot;
  private @Nullable Phrase unopened;
  private int revision;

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
    this.draft = new Draft(folder, live);
  }

  LiveRules live() {
    return live;
  }

  public SavesFolder folder() {
    return folder;
  }

  public Draft draft() {
    return draft;
  }

  /** The game's table; or set-up's, if that is asked for or there is no game. */
  public synchronized Table table(Language language, boolean ofSetUp) throws IOException {
    return ofSetUp || snapshot == null ? draft.table(language) : snapshot().table();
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
    return snapshot == null ? Set.of() : snapshot.entry().state().table().packs();
  }

  /** A save that these rules cannot read is only a trouble: it must not keep a new game out. */
  public synchronized void resumeLatest() throws IOException {
    try {
      Optional<SavedGame> latest = folder.latest();
      if (latest.isPresent()) {
        play(latest.get(), false);
      }
    } catch (Refusal refusal) {
      unopened = Phrase.of("saves.unopened", refusal.mistakes().get(0));
    }
  }

  public synchronized void start(Table table, long seed) throws IOException {
    List<Phrase> lacking = table.mission().plot().lacking(table, automa().rules());
    if (!lacking.isEmpty() && table.mission().turn() == 1) {
      throw new Refusal(lacking.stream().map(lack -> Mistake.of("{0}", lack)).toList());
    }
    Automa automa = automa().compiled(table.packs());
    GameState opening = automa.engine().start(GameState.opening(table, seed)).state();
    play(
        folder.create(SavedGame.Entry.of(opening).withRevision(nextRevision()), automa.rules()),
        false);
  }

  public synchronized void resume(int number) throws IOException {
    play(folder.open(number).orElseThrow(NoGame::new), true);
  }

  private void play(SavedGame game, boolean afterAnother) throws IOException {
    SavedGame before = saved;
    try {
      Automa automa = automa();
      SavedGame.Entry entry = game.read(game.last(), automa.rules());
      if (afterAnother) {
        entry = entry.withRevision(Math.max(entry.revision() + 1, nextRevision()));
        folder.add(game, entry, automa.rules());
        folder.markLatest(game);
      }
      snapshot = show(entry, automa);
    } catch (IOException | RuntimeException e) {
      game.close();
      throw e;
    }
    saved = game;
    unopened = null;
    if (before != null) {
      before.close();
    }
  }

  /** Edited rules decide the steps on the screen afresh. */
  public synchronized Snapshot snapshot() {
    if (snapshot == null) {
      throw new NoGame();
    }
    if (!snapshot.automa().equals(automa())) {
      snapshot = show(snapshot.entry(), automa());
    }
    return snapshot;
  }

  /** The present snapshot, if that is the one which a request was sent from. */
  synchronized Snapshot snapshotFor(Arguments request) {
    Snapshot now = snapshot();
    if (request.whole("revision", Integer.MIN_VALUE, Integer.MAX_VALUE) != now.entry().revision()) {
      throw new Stale();
    }
    return now;
  }

  public synchronized Snapshot command(JsonNode request) throws IOException {
    Arguments arguments = new Arguments(request);
    Snapshot now = snapshotFor(arguments);
    SavedGame.Entry entry = now.entry();
    SavedGame game = requireNonNull(saved);
    String command = arguments.text("command");
    Snapshot next;
    if (command.equals("undo") || command.equals("redo")) {
      next = travel(now, command.equals("undo"));
    } else if (command.equals("tap")
        && arguments.text("button").equals(Names.word(Button.Kind.BEFORE))
        && entry.edit() instanceof ObjectNode edit
        && entry.undo() != SavedGame.NONE) {
      Snapshot before = show(game.read(entry.undo(), now.automa().rules()), now.automa());
      next = advance(before, entry.undo(), edit.deepCopy().put("before", true));
    } else {
      next = advance(now, game.last(), request);
    }
    folder.add(game, next.entry(), now.automa().rules());
    snapshot = next;
    return next;
  }

  private Snapshot advance(Snapshot from, int line, JsonNode request) {
    Automa automa = from.automa();
    Input input = new Commands(automa.rules(), from.outcome()).read(request);
    Outcome after = automa.engine().advance(from.outcome(), input);
    if (new Arguments(request).flag("roll")) {
      after = automa.engine().rolling(after);
    }
    GameLog log = new GameLog(automa.rules(), after);
    // Ending a move somewhere is part of carrying the steps out.
    boolean followsSteps =
        input instanceof Input.Amendment edit
            && !from.outcome().prompt().steps().isEmpty()
            && !edit.what().equals(Phrase.NONE);
    SavedGame.Entry entry =
        SavedGame.Entry.of(after.state()).withRevision(nextRevision()).withUndo(line);
    entry = entry.withSaid(log.lines()).withNotices(log.notices());
    entry = entry.withDeeds(Deed.of(after.events())).withTrails(Trail.of(after.events(), false));
    return new Snapshot(entry.withEdit(followsSteps ? request : null), automa, after);
  }

  private Snapshot travel(Snapshot now, boolean back) throws IOException {
    Automa automa = now.automa();
    SavedGame.Entry goal = requireNonNull(saved).travel(back, automa.rules());
    Outcome there = automa.engine().resume(goal.state());
    UndoNotices notices = new UndoNotices(automa.rules(), now.outcome(), there);
    List<Text> told = back ? notices.undo(now.entry().said()) : notices.redo(goal.said());
    return new Snapshot(goal.withRevision(nextRevision()).withNotices(told), automa, there);
  }

  private static Snapshot show(SavedGame.Entry entry, Automa automa) {
    return new Snapshot(entry, automa, automa.engine().resume(entry.state()));
  }

  /** Revisions rise across games too, so that a tap meant for one game never lands in another. */
  private int nextRevision() {
    return Math.max(revision, snapshot == null ? 0 : snapshot.entry().revision()) + 1;
  }

  public synchronized List<Text> log() throws IOException {
    if (saved == null) {
      throw new NoGame();
    }
    return saved.log();
  }

  public synchronized Recap recap(Language language) throws IOException {
    if (saved == null) {
      throw new NoGame();
    }
    return automa().recap(saved, language);
  }

  public synchronized List<Phrase> troubles() {
    List<Phrase> all = new ArrayList<>(folder.troubles());
    Stream.ofNullable(unopened).forEach(all::add);
    all.addAll(snapshot == null ? List.of() : snapshot().staleValues());
    return all;
  }

  public synchronized void delete(int number) throws IOException {
    if (saved != null && folder.is(saved, number)) {
      revision = nextRevision();
      saved.close();
      saved = null;
      snapshot = null;
    }
    folder.delete(number);
  }

  @Override
  public synchronized void close() throws IOException {
    try (folder;
        draft) {
      if (saved != null) {
        saved.close();
      }
    }
  }
}
