package automa.tools.lines;

import automa.model.Mistake;
import automa.model.Refusal;
import automa.store.Disk;
import automa.store.TextFile;
import automa.store.YamlEdit;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * One file's text before and after. A file that is not there has the empty text.
 *
 * @param file from the house rules' folder
 */
public record FileEdit(String file, String before, String after) {

  static String read(Path house, String file) {
    Path path = place(house, file);
    return Files.exists(path) ? TextFile.read(path, path.toString()) : "";
  }

  static Path place(Path house, String file) {
    return house.resolve(file).normalize();
  }

  /** Those that take these back. */
  public static List<FileEdit> reversed(List<FileEdit> edits) {
    List<FileEdit> back = new ArrayList<>();
    edits.forEach(edit -> back.add(0, new FileEdit(edit.file(), edit.after(), edit.before())));
    return back;
  }

  /**
   * The same edits on files as they now are, where a hand has touched only other lines of a YAML
   * file.
   */
  public static List<FileEdit> carriedOver(Path house, List<FileEdit> edits) {
    Map<String, String> texts = new HashMap<>();
    List<FileEdit> carried = new ArrayList<>();
    for (FileEdit edit : edits) {
      String now = texts.computeIfAbsent(edit.file(), file -> read(house, file));
      boolean mergeable =
          edit.file().endsWith(".yaml") && !edit.file().startsWith(HouseEdit.CORRECTIONS);
      FileEdit same = mergeable && !now.equals(edit.before()) ? edit.on(now) : edit;
      texts.put(edit.file(), same.after());
      carried.add(same);
    }
    return carried;
  }

  /**
   * The lines that it changes must stand just once in the other text, and say the same there. An
   * insertion takes the line above it.
   */
  private FileEdit on(String other) {
    List<String> old = lines(before);
    List<String> changed = lines(after);
    int most = Math.min(old.size(), changed.size());
    int head =
        (int) IntStream.range(0, most).takeWhile(i -> old.get(i).equals(changed.get(i))).count();
    IntPredicate same = i -> old.get(old.size() - i).equals(changed.get(changed.size() - i));
    int tail = (int) IntStream.rangeClosed(1, most - head).takeWhile(same).count();
    int from = head > 0 && head + tail == old.size() ? head - 1 : head;
    List<String> gone = old.subList(from, old.size() - tail);
    List<String> lines = new ArrayList<>(lines(other));
    int at = Collections.indexOfSubList(lines, gone);
    if (at < 0 || at != Collections.lastIndexOfSubList(lines, gone)) {
      return this;
    }
    lines.subList(at, at + gone.size()).clear();
    lines.addAll(at, changed.subList(from, changed.size() - tail));
    FileEdit carried = new FileEdit(file, other, String.join("", lines));
    try {
      return carried.differences().equals(differences()) ? carried : this;
    } catch (Refusal unsound) {
      return this;
    }
  }

  private static List<String> lines(String text) {
    return List.of(text.split("(?<=\n)|(?<=\r)(?!\n)"));
  }

  /** The values that it takes away, and those that it brings. */
  private List<Set<List<String>>> differences() {
    Set<List<String>> lost = new HashSet<>(YamlEdit.values(before, file));
    Set<List<String>> gained = new HashSet<>(YamlEdit.values(after, file));
    Set<List<String>> both = new HashSet<>(lost);
    both.retainAll(gained);
    lost.removeAll(both);
    gained.removeAll(both);
    return List.of(lost, gained);
  }

  /** The name of a file that is not as these edits expect to find it. */
  public static Optional<String> firstChanged(Path house, List<FileEdit> edits) {
    Set<String> seen = new HashSet<>();
    return edits.stream()
        .filter(edit -> seen.add(edit.file()) && !read(house, edit.file()).equals(edit.before()))
        .map(edit -> edit.file().replaceFirst(".*/", ""))
        .findFirst();
  }

  /** Makes all of them or none, and never writes over what has been changed by hand. */
  public static void apply(Path house, List<FileEdit> edits) {
    Optional<String> changed = firstChanged(house, edits);
    if (changed.isPresent()) {
      throw Refusal.of("editor.changed-since", changed.get());
    }
    FileDrafts.write(house, edits);
  }

  /**
   * Lets one program at a time write to the house rules. Threads take turns, since closing any
   * channel to a file gives up the program's lock on it.
   */
  @SuppressWarnings("try") // The lock is only held.
  public static synchronized void holdingLock(Path house, Runnable writing) {
    try (FileChannel held = Disk.lock(house).orElseThrow(() -> Refusal.of("editor.stale"))) {
      writing.run();
    } catch (IOException e) {
      throw new Refusal(Mistake.at(house.toString(), 0, "file.unwritable", TextFile.cause(e)), e);
    }
  }
}
