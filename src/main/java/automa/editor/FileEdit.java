package automa.editor;

import automa.format.TextFile;
import automa.words.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
