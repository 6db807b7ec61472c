package automa.format;

import automa.game.GameState;
import automa.words.Mistake;
import automa.words.Refusal;
import automa.words.Text;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game with all its history. Every change, an undo included, adds a whole snapshot that points
 * to those which undo and redo would bring back. Replaying commands would break once rules change.
 */
public final class SavedGame implements AutoCloseable {
  static final int FORMAT = 1;
  public static final int NONE = -1;

  private final Journal journal;

  /**
   * One snapshot.
   *
   * @param line its place in the file, which undo and redo of other entries refer to
   */
  public record Entry(int line, int revision, int undo, int redo, GameState moment) {}

  /** A line as it is stored. */
  private record Stored(
      int format,
      int revision,
      int undo,
      int redo,
      JsonNode table,
      GameState.Round round,
      GameState.DiceSeed cup,
      List<GameState.Acting> goes,
      @JsonSetter(nulls = Nulls.SET) GameState.@Nullable Fight fight,
      List<Text> said,
      List<Text> notices) {}

  SavedGame(Journal journal) {
    this.journal = journal;
  }

  public Entry latest(TableReader tables) throws IOException {
    return read(journal.size() - 1, tables);
  }

  public Entry read(int line, TableReader tables) throws IOException {
    Stored stored = stored(line);
    GameState moment =
        new GameState(
            tables.read(stored.table()),
            stored.round(),
            stored.cup(),
            stored.goes(),
            stored.fight(),
            stored.said(),
            stored.notices());
    if (!moment.holdsTogether()) {
      throw new Refusal(senseless(line));
    }
    return new Entry(line, stored.revision(), stored.undo(), stored.redo(), moment);
  }

  /** A line can pass its checksum and still be wrong, if another program wrote it. */
  private Stored stored(int line) throws IOException {
    Stored stored;
    try {
      stored = Json.as(journal.read(line), Stored.class);
    } catch (IllegalArgumentException e) {
      throw new Refusal(senseless(line), e);
    }
    if (stored == null
        || IntStream.of(stored.undo(), stored.redo()).anyMatch(to -> to < NONE || to >= line)) {
      throw new Refusal(senseless(line));
    }
    return stored;
  }

  private Mistake senseless(int line) {
    return Mistake.at(journal.file().toString(), line + 1, "saves.senseless");
  }

  public Entry add(int revision, int undo, int redo, GameState moment) throws IOException {
    journal.append(
        Json.tree(
            new Stored(
                FORMAT,
                revision,
                undo,
                redo,
                TableWriter.tree(moment.table()),
                moment.round(),
                moment.cup(),
                moment.goes(),
                moment.fight(),
                moment.said(),
                moment.notices())));
    return new Entry(journal.size() - 1, revision, undo, redo, moment);
  }

  /** What has happened and not been undone, oldest first. */
  public List<Text> log() throws IOException {
    Deque<Text> log = new ArrayDeque<>();
    for (int line = journal.size() - 1; line != NONE; ) {
      Stored stored = stored(line);
      for (int i = stored.said().size() - 1; i >= 0; i--) {
        log.addFirst(stored.said().get(i));
      }
      line = stored.undo();
    }
    return List.copyOf(log);
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }
}
