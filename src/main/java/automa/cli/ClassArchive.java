package automa.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Java ignores the launcher's class-data archive without a word if it is damaged, or if another
 * Java made it. So the archive has a note beside it of its maker and its checksum.
 */
public final class ClassArchive {
  private ClassArchive() {}

  /** Run by the launcher, to write the note of the archive that it has just made. */
  public static void main(String[] args) throws IOException {
    try (FileChannel archive = FileChannel.open(Path.of(args[0]))) {
      archive.force(true);
    }
    Files.writeString(Path.of(args[0] + ".jvm"), note(Path.of(args[0])));
  }

  /** Deletes such an archive, so that the launcher makes another. Any other is left alone. */
  static void dropIfUnfit() {
    String archive = System.getProperty("automa.archive");
    if (archive != null && !System.getProperty("java.vm.info").contains("sharing")) {
      try {
        Path noted = Path.of(archive + ".jvm");
        if (!Files.exists(noted) || !Files.readString(noted).equals(note(Path.of(archive)))) {
          Files.delete(Path.of(archive));
        }
      } catch (IOException ignored) {
        // It only costs time.
      }
    }
  }

  private static String note(Path archive) throws IOException {
    CRC32 sum = new CRC32();
    try (InputStream bytes = new CheckedInputStream(Files.newInputStream(archive), sum)) {
      bytes.transferTo(OutputStream.nullOutputStream());
    }
    return String.join(
        " ",
        System.getProperty("java.home"),
        System.getProperty("java.vm.version"),
        Long.toHexString(sum.getValue()));
  }
}
