package automa.packs;

import automa.format.TextFile;
import automa.words.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Notices saved edits. It looks rather than listens, which works for every editor and disk. */
public final class Watch {
  private static final long PAUSE_MS = 50;

  /** An editor may empty a file before it writes it. */
  private static final long SETTLE_MS = 15;

  private final Supplier<List<Path>> places;
  private List<Object> seen;

  public Watch(Supplier<List<Path>> places) {
    this.places = places;
    this.seen = look(places.get());
  }

  /** Returns once something has changed and then stayed as it is for a moment. */
  public void awaitChange() throws InterruptedException {
    List<Object> before = seen;
    List<Object> last;
    do {
      last = seen;
      Thread.sleep(seen.equals(before) ? PAUSE_MS : SETTLE_MS);
      seen = look(places.get());
    } while (seen.equals(before) || !seen.equals(last));
  }

  /** Differs whenever the files in these places do. */
  public static List<Object> look(List<Path> places) {
    List<Object> marks = new ArrayList<>();
    for (Path place : places) {
      try {
        for (Path file :
            Files.isDirectory(place)
                ? TextFile.under(place, ".drl", ".yaml", ".yml", ".json")
                : List.of(place)) {
          // Two saves may share one tick of the file system's clock, and one size.
          marks.add(
              List.of(file, Files.getLastModifiedTime(file), TextFile.read(file, "").hashCode()));
        }
      } catch (IOException | Refusal inMidSave) {
        marks.add(List.of(place, String.valueOf(inMidSave.getMessage())));
      }
    }
    return marks;
  }
}
