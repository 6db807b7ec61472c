package automa.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.model.Language;
import automa.model.Layout;
import automa.model.Table;
import automa.store.Arguments;
import automa.store.TableReader;
import automa.tools.lines.HouseEdit;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/** Keeps a preview of the changes to the rules, which it works out on a thread of its own. */
public final class Previews implements AutoCloseable {
  private final Games games;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          BasicThreadFactory.builder().namingPattern("preview").daemon(true).build());
  private @Nullable Preview latest;

  /** The rules as they were when the screen was opened. */
  private @Nullable Automa opened;

  /** The tests' files as the latest preview found them; null when it is out of date anyway. */
  private @Nullable List<Object> stamps;

  public Previews(Games games) {
    this.games = games;
  }

  private synchronized Preview latest() throws IOException {
    Automa now = games.automa();
    Path scenarios = requireNonNull(corrections().getParent());
    List<Path> files =
        new ArrayList<>(
            TableReader.find(Files.isDirectory(scenarios) ? List.of(scenarios) : List.of()));
    files.sort(Comparator.comparing(file -> !file.startsWith(corrections())));
    List<Object> found =
        files.stream().<Object>map(file -> List.of(file, file.toFile().lastModified())).toList();
    if (latest != null && latest.after.equals(now) && found.equals(stamps)) {
      return latest;
    }
    stop();
    opened = requireNonNullElse(opened, now);
    Preview preview = new Preview(opened, now);
    preview.start(worker, games.table(Language.EN, false).mission().variants(), files);
    latest = preview;
    stamps = found;
    return preview;
  }

  /** Comes before a change, which makes the work in hand pointless. */
  synchronized void expectChange() {
    stop();
    stamps = null;
    opened = requireNonNullElse(opened, games.automa());
  }

  private Path corrections() {
    return games.live().folder().houseOrUsual().resolve(HouseEdit.CORRECTIONS).normalize();
  }

  public ObjectNode tree(Language language) throws IOException {
    return new PreviewJson(latest(), language).tree(corrections());
  }

  public synchronized void command(Arguments request) throws IOException {
    switch (request.choice("command", List.of("open", "stop", "again", "win-rate"), word -> word)) {
      case "open" -> {
        opened = null;
        expectChange();
      }
      case "stop" -> latest().stopped = true;
      case "again" -> expectChange();
      default -> {
        Preview now = latest();
        if (now.progress.stage() == Preview.Stage.IDLE) {
          now.startGames(worker, mapped(games.table(Language.EN, false), now.after));
        }
      }
    }
  }

  /**
   * Gangs with no map face each other on an empty one. A game that is over has the sample stand in.
   */
  private static Table mapped(Table table, Automa automa) {
    SetUp setUp = new SetUp(automa, Language.EN);
    Table playing =
        table.automa().inPlay().isEmpty() || table.player().inPlay().isEmpty()
            ? setUp.sample()
            : table;
    return playing.layout() instanceof Layout.Mapped
        ? playing
        : new DraftEdits(setUp, playing)
            .sized(setUp.emptyMap(playing.units()).withObjectProperty("table"));
  }

  private void stop() {
    if (latest != null) {
      latest.stopped = true;
    }
  }

  @Override
  public synchronized void close() {
    stop();
    worker.shutdownNow();
  }
}
