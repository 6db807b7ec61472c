package automa.editor;

import automa.format.TextFile;
import automa.words.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  private static Path place(Path house, String file) {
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
      FileEdit same =
          now.equals(edit.before())
                  || !edit.file().endsWith(".yaml")
                  || edit.file().startsWith(HouseEdit.CORRECTIONS)
              ? edit
              : edit.on(now);
      texts.put(edit.file(), same.after());
      carried.add(same);
    }
    return carried;
  }

  /**
   * The lines that it changes must stand just once in the other text; an insertion takes the line
   * above it.
   */
  private FileEdit on(String other) {
    List<String> old = List.of(before.split("(?<=\n)"));
    List<String> changed = List.of(after.split("(?<=\n)"));
    int most = Math.min(old.size(), changed.size());
    int head =
        (int) IntStream.range(0, most).takeWhile(i -> old.get(i).equals(changed.get(i))).count();
    int tail =
        (int)
            IntStream.rangeClosed(1, most - head)
                .takeWhile(i -> old.get(old.size() - i).equals(changed.get(changed.size() - i)))
                .count();
    int from = head > 0 && head + tail == old.size() ? head - 1 : head;
    String gone = "\n" + String.join("", old.subList(from, old.size() - tail));
    String text = "\n" + other;
    return gone.isBlank() || !text.contains(gone) || text.indexOf(gone) != text.lastIndexOf(gone)
        ? this
        : new FileEdit(
            file,
            other,
            text.replace(gone, "\n" + String.join("", changed.subList(from, changed.size() - tail)))
                .substring(1));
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
    List<FileEdit> made = new ArrayList<>();
    try {
      for (FileEdit edit : edits) {
        edit.write(house);
        made.add(edit);
      }
    } catch (Refusal refusal) {
      reversed(made).forEach(edit -> edit.write(house));
      throw refusal;
    }
  }

  private void write(Path house) {
    TextFile.replace(place(house, file), after.isEmpty() ? null : after);
  }
}
