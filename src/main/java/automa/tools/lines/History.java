package automa.tools.lines;

import automa.model.Refusal;
import automa.model.Text;
import automa.store.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The changes that can be undone and redone. They are kept beside the house rules, in a dot-file.
 */
public record History(int format, List<Entry> undo, List<Entry> redo) {
  private static final String FILE = ".history.json";
  private static final int FORMAT = 1;
  private static final int KEPT = 100;

  /** One change, and what it is called in each language. */
  public record Entry(Text what, List<FileEdit> edits) {}

  /** Losing it loses no rule, so one that cannot be read counts as empty. */
  public static History of(Path house) {
    try {
      History kept = Json.as(Json.read(FileEdit.read(house, FILE)), History.class);
      if (kept != null
          && kept.format() == FORMAT
          && Stream.concat(kept.undo().stream(), kept.redo().stream())
              .flatMap(entry -> entry.edits().stream())
              .allMatch(History::isOurs)) {
        return kept;
      }
    } catch (IllegalArgumentException | Refusal ignored) {
      // It starts again.
    }
    return new History(FORMAT, List.of(), List.of());
  }

  /** It may have come with someone else's house rules, and must name no file outside them. */
  private static boolean isOurs(FileEdit edit) {
    String folder = "(messages/|" + Pattern.quote(HouseEdit.CORRECTIONS) + ")?";
    return edit.file().matches(folder + "[^/\\\\:\\p{Cc}\\p{Cs}]+\\.(yaml|drl)");
  }

  public History with(Entry made) {
    return new History(
        FORMAT, Stream.concat(Stream.of(made), undo.stream()).limit(KEPT).toList(), List.of());
  }

  /** The entry that an undo, or else a redo, would deal with. */
  public Optional<Entry> next(boolean back) {
    return (back ? undo : redo).stream().findFirst();
  }

  /** Once that has been dealt with; or, if it is not kept, given up. */
  public History after(boolean back, boolean kept) {
    List<Entry> from = back ? undo : redo;
    List<Entry> rest = from.subList(1, from.size());
    List<Entry> to =
        Stream.concat(from.stream().limit(kept ? 1 : 0), (back ? redo : undo).stream()).toList();
    return back ? new History(FORMAT, rest, to) : new History(FORMAT, to, rest);
  }

  /** Comes last among a change's edits, so that the two are made together. */
  public FileEdit saving(Path house) {
    return new FileEdit(FILE, FileEdit.read(house, FILE), Json.write(this) + "\n");
  }
}
