package automa.tools.lines;

import automa.model.Mistake;
import automa.model.Refusal;
import automa.store.TextFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The house rules in a temporary folder, which goes when this is closed. */
public record HouseCopy(Path folder) implements AutoCloseable {

  public static HouseCopy of(Path house) {
    try {
      HouseCopy copy = new HouseCopy(Files.createTempDirectory("automa-rules"));
      for (Path file :
          Files.isDirectory(house) ? TextFile.under(house, ".drl", ".yaml") : List.<Path>of()) {
        Path twin = copy.folder().resolve(house.relativize(file).toString());
        TextFile.makeFolderFor(twin);
        Files.write(twin, TextFile.bytes(file));
      }
      return copy;
    } catch (IOException e) {
      throw new Refusal(
          Mistake.at(System.getProperty("java.io.tmpdir"), 0, "file.unwritable", TextFile.cause(e)),
          e);
    }
  }

  @Override
  public void close() {
    try (Stream<Path> all = Files.walk(folder)) {
      all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException ignored) {
      // The system clears its temporary files.
    }
  }
}
