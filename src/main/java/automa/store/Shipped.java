package automa.store;

import automa.model.RuleSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The files that are built into the program. */
public final class Shipped {
  private static final String HOME = "automa/shipped/";
  private static final Path JAR = jar();

  /** Opened on first use, which a start from an unpacked package never comes to. */
  private static final class Inside {
    static final Path ROOT = open();
  }

  private static final class Read {
    static final RuleSet RULES = RulesFolder.shipped().read();
  }

  private Shipped() {}

  /** The built-in rules, which are read only once. */
  public static RuleSet ruleSet() {
    return Read.RULES;
  }

  public static Path rules() {
    return Inside.ROOT.resolve("rules");
  }

  /** One of the built-in text files. */
  public static String text(String name) {
    return TextFile.read(Inside.ROOT.resolve(name), name);
  }

  /** One of the page's own files, or a template. */
  public static String resource(String name) {
    return TextFile.read(Inside.ROOT.resolveSibling(name), name);
  }

  /** The table files in one folder of the sample scenarios. */
  public static List<Path> scenarios(String folder) {
    return TextFile.under(Inside.ROOT.resolve("scenarios").resolve(folder), ".yaml");
  }

  static boolean holds(Path file) {
    return !file.getFileSystem().equals(JAR.getFileSystem()) || file.startsWith(JAR);
  }

  /** Whether this file of a rules folder is, byte for byte, the built-in one. */
  static boolean unedited(Path folder, String name) {
    try (InputStream in =
        Shipped.class.getModule().getResourceAsStream("/" + HOME + "rules/" + name)) {
      byte[] shipped = in.readAllBytes();
      Path file = folder.resolve(name);
      return Files.size(file) == shipped.length && Arrays.equals(shipped, Files.readAllBytes(file));
    } catch (IOException missing) {
      return false;
    }
  }

  /** The unpacked package that this program is the lib/automa.jar of. */
  static Optional<Path> unpacked() {
    return Optional.ofNullable(JAR.getParent())
        .filter(lib -> lib.endsWith("lib"))
        .map(Path::getParent);
  }

  private static Path jar() {
    try {
      return Path.of(Shipped.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Path open() {
    try {
      return (Files.isDirectory(JAR) ? JAR : FileSystems.newFileSystem(JAR).getPath("/"))
          .resolve(HOME);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
