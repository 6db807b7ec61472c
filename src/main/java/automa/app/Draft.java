package automa.app;

import automa.engine.GameState;
import automa.model.Language;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.StaleValues;
import automa.model.Table;
import automa.store.Arguments;
import automa.store.Json;
import automa.store.SavedGame;
import automa.store.SavesFolder;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table that set-up is building. It is stored, edited and undone as a game is. */
public final class Draft implements AutoCloseable {
  private final SavesFolder folder;
  private final LiveRules live;
  private @Nullable SavedGame saved;

  Draft(SavesFolder folder, LiveRules live) {
    this.folder = folder;
    this.live = live;
  }

  public synchronized Table table(Language language) throws IOException {
    return entry(language).state().table();
  }

  /** The game's first table. */
  public Table opening(Language language, boolean apart) throws IOException {
    return new SetUp(live.automa(), language).opening(table(language), apart);
  }

  /** As much of a game as the page's lists and map need. */
  public synchronized ObjectNode tree(Language language) throws IOException {
    SavedGame.Entry entry = entry(language);
    Table table = StaleValues.without(entry.state().table(), live.automa().rules());
    Words words = live.automa().words(language, table.units());
    return Snapshot.json(entry, table, live.automa().rules(), words)
        .set("scene", Json.tree(Map.of("steps", List.of())));
  }

  public synchronized void command(Language language, Arguments request) throws IOException {
    RuleSet rules = live.automa().rules();
    SavedGame.Entry now = entry(language);
    String command = request.text("command");
    Table changed =
        command.matches("undo|redo")
            ? null
            : new DraftEdits(new SetUp(live.automa(), language), now.state().table())
                .apply(request);
    if (saved == null) {
      saved = folder.createDraft(now, rules);
    }
    SavedGame.Entry next =
        changed == null
            ? saved.travel(command.equals("undo"), rules)
            : SavedGame.Entry.of(now.state().withTable(changed)).withUndo(saved.last());
    folder.add(saved, next, rules);
  }

  /** Until its first change it is the samples, in whichever language is asked for. */
  private SavedGame.Entry entry(Language language) throws IOException {
    try {
      if (saved == null) {
        saved = folder.draft().orElse(null);
      }
      if (saved != null) {
        return saved.read(saved.last(), live.automa().rules());
      }
    } catch (Refusal ignored) {
      // It needs a pack that has gone. It stays in the file, and is back if the pack is.
    }
    return SavedGame.Entry.of(GameState.opening(new SetUp(live.automa(), language).sample(), 0));
  }

  @Override
  public synchronized void close() throws IOException {
    if (saved != null) {
      saved.close();
    }
  }
}
