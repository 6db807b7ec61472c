package automa.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The launcher knows its class-data archive by the file that it starts Java with. That may be a
 * shim which never changes, so the archive has a note beside it of the Java that really made it.
 */
final class ClassArchive {
  private ClassArchive() {}

  static String thisJava() {
    return System.getProperty("java.home") + " " + System.getProperty("java.vm.version");
  }

  /**
   * The launcher then makes another. One that is unused for some other cause would be no better.
   */
  static void dropIfStale() {
    String archive = System.getProperty("automa.archive");
    if (archive != null && !System.getProperty("java.vm.info").contains("sharing")) {
      try {
        if (!Files.readString(Path.of(archive + ".jvm")).equals(thisJava())) {
          Files.delete(Path.of(archive));
        }
      } catch (IOException ignored) {
        // It only costs time.
      }
    }
  }
}
