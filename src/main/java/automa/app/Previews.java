package automa.app;

import static java.util.Objects.requireNonNull;

import automa.drools.RuleCache;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Table;
import automa.store.Arguments;
import automa.store.Shipped;
import automa.store.TableReader;
import automa.tools.lines.HouseEdit;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Keeps a preview of the latest change to the rules, which it works out on a thread of its own. */
public final class Previews implements AutoCloseable {
  private final Games games;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          job -> {
            Thread thread = new Thread(job, "preview");
            thread.setDaemon(true);
            return thread;
          });
  private @Nullable Latest latest;

  /** The stamps are of the tests' files. */
  private record Latest(Automa before, Automa after, List<Object> stamps, Preview preview) {}

  public Previews(Games games) {
    this.games = games;
  }

  /** Until the rules change, they are compared with the shipped ones. */
  private synchronized Latest latest() throws IOException {
    Automa now = games.automa();
    Path scenarios = requireNonNull(corrections().getParent());
    List<Path> files =
        !Files.isDirectory(scenarios)
            ? List.of()
            : TableReader.find(List.of(scenarios)).stream()
                .sorted(Comparator.comparing(file -> !file.startsWith(corrections())))
                .toList();
    List<Object> stamps =
        files.stream().<Object>map(file -> List.of(file, file.toFile().lastModified())).toList();
    if (latest != null && latest.after().equals(now) && latest.stamps().equals(stamps)) {
      return latest;
    }
    close(latest);
    Automa before =
        latest == null
            ? new Automa(Shipped.ruleSet(), RuleCache.ofUser())
            : latest.after().equals(now) ? latest.before() : latest.after();
    Preview preview = new Preview(before.planner(), now.planner());
    List<String> variants = games.table().mission().variants();
    worker.execute(
        () ->
            preview.run(
                () -> {
                  preview.compare(variants);
                  preview.test(files);
                }));
    latest = new Latest(before, now, stamps, preview);
    return latest;
  }

  /** Comes before a change, so that the next preview is of that change alone. */
  synchronized void expectChange() {
    close(latest);
    Automa now = games.automa();
    latest =
        latest != null && latest.after().equals(now)
            ? new Latest(latest.before(), now, List.of(now), latest.preview())
            : new Latest(now, now, List.of(now), new Preview(now.planner(), now.planner()));
  }

  private Path corrections() {
    return games.live().folder().houseOrUsual().resolve(HouseEdit.CORRECTIONS).normalize();
  }

  public ObjectNode tree(Language language) throws IOException {
    return new PreviewJson(latest().preview().report(), language).tree(corrections());
  }

  public synchronized void command(Arguments request) throws IOException {
    Latest now = latest();
    switch (request.choice("command", List.of("stop", "again", "win-rate"), word -> word)) {
      case "stop" -> now.preview().stop();
      case "again" -> expectChange();
      default -> {
        if (!now.preview().busy()) {
          Table table = mapped(games.table(), now.after());
          now.preview().awaitGames();
          worker.execute(
              () ->
                  now.preview()
                      .run(
                          () ->
                              now.preview()
                                  .simulate(
                                      now.before().against(List.of()),
                                      now.after().against(List.of()),
                                      table)));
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

  private static void close(@Nullable Latest old) {
    if (old != null) {
      old.preview().stop();
    }
  }

  @Override
  public synchronized void close() {
    close(latest);
    worker.shutdownNow();
  }
}
