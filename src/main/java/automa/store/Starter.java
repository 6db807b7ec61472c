package automa.store;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the files that a player starts a workshop with. It never writes over a file. */
public final class Starter {
  private Starter() {}

  /** Each file, and whether it was written rather than already there. */
  public static Map<Path, Boolean> write(Path folder, boolean allRules) {
    Map<Path, Boolean> written = new LinkedHashMap<>();
    for (String part :
        allRules
            ? List.of("house-rules", "scenarios", "schemas", "rules")
            : List.of("house-rules", "scenarios", "schemas")) {
      Path from = Shipped.rules().resolveSibling(part);
      for (Path file : TextFile.under(from, "")) {
        Path to = folder.resolve(part).resolve(from.relativize(file).toString()).normalize();
        boolean missing = !Files.exists(to, LinkOption.NOFOLLOW_LINKS);
        if (missing) {
          TextFile.write(to, TextFile.read(file, file.toString()), StandardOpenOption.CREATE_NEW);
        }
        written.put(to, missing);
      }
    }
    return written;
  }
}
