package automa.store;

import automa.model.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Notices saved edits. It looks rather than listens, which works for every editor and disk. It
 * opens a file only when that seems to have changed, since Windows cannot replace an open one.
 */
public final class Watch {
  private static final long PAUSE_MS = 50;

  /** An editor may empty a file before it writes it. */
  private static final long SETTLE_MS = 15;

  /** Two saves may share one size, and one tick of the coarsest file system's clock. */
  private static final Duration TICK = Duration.ofSeconds(2);

  /** A file's attributes, since when it has had them, and when it was last read. */
  private record Reading(Map<String, Object> stamp, long since, long at, int content) {
    boolean holds(long now) {
      return now - since < TICK.toNanos() || at - since >= TICK.toNanos();
    }
  }

  private final Supplier<List<Path>> places;
  private final Map<Path, Reading> readings = new HashMap<>();
  private List<Object> seen;

  public Watch(Supplier<List<Path>> places) {
    this.places = places;
    this.seen = look();
  }

  /** Returns once something has changed and then stayed as it is for a moment. */
  public void awaitChange() throws InterruptedException {
    List<Object> before = seen;
    List<Object> last;
    do {
      last = seen;
      Thread.sleep(seen.equals(before) ? PAUSE_MS : SETTLE_MS);
      seen = look();
    } while (seen.equals(before) || !seen.equals(last));
  }

  /** Differs whenever the files in these places do. */
  public static List<Object> look(List<Path> places) {
    return new Watch(() -> places).seen;
  }

  List<Object> look() {
    List<Object> marks = new ArrayList<>();
    for (Path place : places.get()) {
      try {
        for (Path file :
            Files.isDirectory(place)
                ? TextFile.under(place, ".drl", ".yaml", ".yml", ".json")
                : List.of(place)) {
          marks.add(List.of(file, mark(file)));
        }
      } catch (Refusal unlisted) {
        marks.add(unlisted.mistakes());
      }
    }
    return marks;
  }

  private Object mark(Path file) {
    try {
      boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
      Map<String, Object> stamp =
          Files.readAttributes(file, (unix ? "unix:ctime," : "") + "size,lastModifiedTime,fileKey");
      long now = System.nanoTime();
      Reading last = readings.get(file);
      if (last == null || !last.stamp().equals(stamp)) {
        last = new Reading(stamp, now, now, Arrays.hashCode(TextFile.bytes(file)));
      } else if (!last.holds(now)) {
        last = new Reading(stamp, last.since(), now, Arrays.hashCode(TextFile.bytes(file)));
      }
      readings.put(file, last);
      return List.of(String.valueOf(stamp.get("lastModifiedTime")), last.content());
    } catch (IOException inMidSave) {
      return inMidSave.toString();
    }
  }
}
