package automa.tools.lines;

import automa.model.Mistake;
import automa.model.Refusal;
import automa.store.Disk;
import automa.store.TextFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes all of some edits or none. Each file's new and old texts are written beside it first, so
 * that neither going on nor going back needs room on the disk.
 */
final class FileDrafts {
  /** With no draft of one of its texts, the file is not there at that time. */
  private record Swap(Path file, @Nullable Path after, @Nullable Path before) {}

  private final List<Path> drafts = new ArrayList<>();

  private FileDrafts() {}

  static void write(Path house, List<FileEdit> edits) {
    FileDrafts all = new FileDrafts();
    List<Swap> swaps = new ArrayList<>();
    List<Swap> made = new ArrayList<>();
    Path file = house;
    try {
      for (FileEdit edit : edits) {
        file = FileEdit.place(house, edit.file());
        swaps.add(all.prepare(Files.exists(file) ? file.toRealPath() : file, edit.after()));
      }
      for (Swap swap : swaps) {
        file = swap.file();
        put(file, swap.after());
        made.add(0, swap);
      }
    } catch (IOException e) {
      made.forEach(swap -> tidy(swap.file(), swap.before()));
      throw new Refusal(Mistake.at(file.toString(), 0, "file.unwritable", TextFile.cause(e)), e);
    } finally {
      all.drafts.forEach(draft -> tidy(draft, null));
    }
  }

  private Swap prepare(Path file, String text) throws IOException {
    TextFile.makeFolderFor(file);
    boolean there = Files.exists(file);
    byte[] old = there ? Disk.patiently(() -> Files.readAllBytes(file)) : new byte[0];
    return new Swap(
        file,
        text.isEmpty() ? null : draft(file, TextFile.encodeLike(old, text)),
        there ? draft(file, old) : null);
  }

  private Path draft(Path file, byte[] content) throws IOException {
    Path draft = file.resolveSibling(".draft-" + drafts.size());
    drafts.add(draft);
    Disk.draft(draft, new ByteArrayInputStream(content), file);
    return draft;
  }

  private static void put(Path file, @Nullable Path draft) throws IOException {
    if (draft == null) {
      Disk.delete(file);
    } else {
      Disk.rename(draft, file);
    }
  }

  private static void tidy(Path file, @Nullable Path draft) {
    try {
      put(file, draft);
    } catch (IOException ignored) {
      // The rest must still be tried, and the first failure is the one to tell.
    }
  }
}
