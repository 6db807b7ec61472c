package automa.app;

import automa.engine.GameState;
import automa.format.Arguments;
import automa.format.Json;
import automa.format.SavedGame;
import automa.format.SavesFolder;
import automa.format.TableWriter;
import automa.model.Misfit;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Table;
import automa.view.PacksJson;
import automa.view.SceneJson;
import automa.view.Words;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table that set-up is building. Like a game, each change is saved first and can be undone. */
final class Draft implements AutoCloseable {
  private final SavesFolder folder;
  private @Nullable SavedGame saved;

  Draft(SavesFolder folder) {
    this.folder = folder;
  }

  Table table(SetUp setUp) throws IOException {
    return entry(setUp).state().table();
  }

  /** As much of a game as the page's lists and map need. */
  ObjectNode tree(SetUp setUp) throws IOException {
    SavedGame.Entry entry = entry(setUp);
    RuleSet rules = setUp.automa().rules();
    Table table = Misfit.without(entry.state().table(), rules);
    Words words = setUp.automa().words(setUp.language(), table.units());
    ObjectNode json =
        Json.object()
            .put("canUndo", entry.undo() != SavedGame.NONE)
            .put("canRedo", entry.redo() != SavedGame.NONE);
    ObjectNode scene = SceneJson.sizes(table, words.scale());
    scene.putArray("steps");
    json.set("scene", scene);
    json.set("table", TableWriter.tree(table));
    json.set("packs", new PacksJson(rules, words).tree());
    return json.set("declared", new PacksJson(rules, words).declared(table));
  }

  void command(SetUp setUp, Arguments request) throws IOException {
    RuleSet rules = setUp.automa().rules();
    SavedGame.Entry now = entry(setUp);
    String command = request.text("command");
    if (command.equals("undo") || command.equals("redo")) {
      boolean back = command.equals("undo");
      int line = back ? now.undo() : now.redo();
      if (saved == null || line == SavedGame.NONE) {
        throw Refusal.of(back ? "game.no-undo" : "game.no-redo");
      }
      SavedGame.Entry goal = saved.read(line, rules);
      folder.add(
          saved,
          entry(
              goal.state().table(),
              back ? goal.undo() : saved.last(),
              back ? saved.last() : goal.redo()),
          rules);
      return;
    }
    Table changed = new DraftEdits(setUp, now.state().table()).apply(request);
    if (saved == null) {
      saved = folder.createDraft(now, rules);
    }
    folder.add(saved, entry(changed, saved.last(), SavedGame.NONE), rules);
  }

  /** Until its first change it is the samples, in whichever language is asked for. */
  private SavedGame.Entry entry(SetUp setUp) throws IOException {
    try {
      if (saved == null) {
        saved = folder.draft().orElse(null);
      }
      if (saved != null) {
        return saved.read(saved.last(), setUp.automa().rules());
      }
    } catch (Refusal ignored) {
      // It needs a pack that has gone. It stays in the file, and is back if the pack is.
    }
    return entry(setUp.sample(), SavedGame.NONE, SavedGame.NONE);
  }

  private static SavedGame.Entry entry(Table table, int undo, int redo) {
    return new SavedGame.Entry(
        0,
        undo,
        redo,
        GameState.of(table, GameState.Turn.start(1, Side.AUTOMA), 0),
        List.of(),
        List.of(),
        null);
  }

  @Override
  public void close() throws IOException {
    if (saved != null) {
      saved.close();
    }
  }
}
