package automa.files;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that are built into the program. */
public final class Shipped {
  private static final Path ROOT = open();

  private Shipped() {}

  public static Path rules() {
    return ROOT.resolve("rules");
  }

  /** One of the built-in text files. */
  public static String text(String name) {
    return TextFile.read(ROOT.resolve(name), name);
  }

  /** The table files in one folder of the sample scenarios. */
  public static List<Path> scenarios(String folder) {
    return TextFile.under(ROOT.resolve("scenarios").resolve(folder), ".yaml");
  }

  private static Path open() {
    try {
      Path home =
          Path.of(Shipped.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Path root = Files.isDirectory(home) ? home : FileSystems.newFileSystem(home).getPath("/");
      return root.resolve("automa/shipped");
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot open the program's own files", e);
    }
  }
}
