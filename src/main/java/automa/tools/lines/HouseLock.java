package automa.tools.lines;

import automa.model.Mistake;
import automa.model.Refusal;
import automa.store.Disk;
import automa.store.TextFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Lets one program at a time write to a folder of house rules. */
public final class HouseLock {
  private HouseLock() {}

  /** Threads take turns, since closing any channel to a file gives up the program's lock on it. */
  @SuppressWarnings("try") // The lock is only held.
  public static synchronized void holding(Path house, Runnable writing) {
    try (FileChannel held = Disk.lock(house).orElseThrow(() -> Refusal.of("editor.stale"))) {
      writing.run();
    } catch (IOException e) {
      throw new Refusal(Mistake.at(house.toString(), 0, "file.unwritable", TextFile.cause(e)), e);
    }
  }
}
