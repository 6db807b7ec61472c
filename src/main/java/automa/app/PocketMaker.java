package automa.app;

import automa.model.Language;
import automa.model.Refusal;
import automa.model.Table;
import automa.tools.pocket.Pocket;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a pocket file for the page, on a thread of its own. */
public final class PocketMaker implements AutoCloseable {
  private final Games games;
  private @Nullable Job job;

  private record Job(
      List<Object> from, Pocket pocket, AtomicInteger done, CompletableFuture<String> html) {}

  public PocketMaker(Games games) {
    this.games = games;
  }

  /** Of the game's gang or set-up's. The same one is not begun twice. */
  public synchronized void start(Language language, boolean ofSetUp) throws IOException {
    Table table = games.table(language, ofSetUp);
    List<Object> from = List.of(games.automa(), table, language);
    if (job == null || !job.from().equals(from)) {
      close();
      Pocket pocket = games.automa().pocket(table, language, table.units());
      AtomicInteger done = new AtomicInteger();
      Supplier<String> html = () -> pocket.html(language, done::incrementAndGet);
      job = new Job(from, pocket, done, CompletableFuture.supplyAsync(html));
    }
  }

  /** How far it has got. If it was refused, so is this. */
  public synchronized Map<String, Object> progress() {
    if (job == null) {
      throw Refusal.of("pocket.stopped");
    }
    boolean ready = job.html().isDone() && !html().isEmpty();
    Pocket pocket = job.pocket();
    int done = job.done().get();
    return Map.of(
        "ready", ready, "done", done, "whole", pocket.size(), "leftOut", pocket.leftOut());
  }

  public synchronized String html() {
    if (job == null || !job.html().isDone()) {
      throw Refusal.of("pocket.stopped");
    }
    try {
      return job.html().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : e;
    }
  }

  /** Stops the work in hand. */
  @Override
  public synchronized void close() {
    if (job != null && !job.html().isDone()) {
      job.pocket().stop();
      job = null;
    }
  }
}
