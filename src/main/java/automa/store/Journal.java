package automa.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import automa.model.Mistake;
import automa.model.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A file of lines that only ever grows. Each line is a checksum and one JSON object, so a write
 * that was cut short, or a damaged line, is known for what it is.
 */
final class Journal implements AutoCloseable {
  private static final int CHECKSUM = 9;

  private final Path file;
  private final List<Long> ends = new ArrayList<>();
  private FileChannel channel;
  private @Nullable Object identity;

  /** Takes every sound line up to the first that is not. It changes nothing. */
  Journal(Path file) throws IOException {
    this.file = file;
    // One character to a byte keeps offsets true even in a damaged file.
    try (BufferedReader lines = Disk.patiently(() -> Files.newBufferedReader(file, ISO_8859_1))) {
      long size = Files.size(file);
      for (String line = lines.readLine();
          line != null && sound(line) && end() + line.length() < size;
          line = lines.readLine()) {
        ends.add(end() + line.length() + 1);
      }
    }
    channel = open();
  }

  /** Reads little more than the last whole line. It is empty if that is damaged. */
  static JsonNode last(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      for (long tail = 1 << 15; ; tail *= 4) {
        long start = Math.max(0, channel.size() - tail);
        String text =
            new String(Channels.newInputStream(channel.position(start)).readAllBytes(), ISO_8859_1);
        int end = Math.max(0, text.lastIndexOf('\n'));
        int before = text.lastIndexOf('\n', end - 1);
        if (before >= 0 || start == 0) {
          String line = text.substring(Math.min(end, before + 1), end);
          return sound(line)
              ? Json.read(new String(line.substring(CHECKSUM).getBytes(ISO_8859_1), UTF_8))
              : Json.object();
        }
      }
    }
  }

  static byte[] line(JsonNode entry) {
    String json = Json.write(entry);
    return (checksum(json.getBytes(UTF_8)) + json + "\n").getBytes(UTF_8);
  }

  private static boolean sound(String line) {
    return line.length() > CHECKSUM
        && line.startsWith(checksum(line.substring(CHECKSUM).getBytes(ISO_8859_1)));
  }

  private static String checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return HexFormat.of().toHexDigits((int) crc.getValue()) + " ";
  }

  private FileChannel open() throws IOException {
    identity = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    return Disk.patiently(
        () -> FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE));
  }

  Path file() {
    return file;
  }

  int size() {
    return ends.size();
  }

  /** Whether the file holds anything after its sound lines. */
  boolean damaged() throws IOException {
    return channel.size() > end();
  }

  void cutDamage() throws IOException {
    channel.truncate(end()).force(true);
  }

  /** False once the file has been deleted or replaced, when a line added to it would be lost. */
  boolean inPlace() throws IOException {
    return Files.exists(file)
        && Objects.equals(
            identity, Files.readAttributes(file, BasicFileAttributes.class).fileKey());
  }

  /** All of it, which can still be read after it has been deleted. */
  InputStream whole() throws IOException {
    return Channels.newInputStream(channel.position(0));
  }

  void reopen() throws IOException {
    FileChannel old = channel;
    channel = open();
    old.close();
  }

  JsonNode read(int line) throws IOException {
    long start = (line == 0 ? 0 : ends.get(line - 1)) + CHECKSUM;
    byte[] bytes =
        Channels.newInputStream(channel.position(start)).readNBytes((int) (ends.get(line) - start));
    return Json.read(new String(bytes, UTF_8));
  }

  /** Returns once the line is on the disk. If it fails, the file is as it was. */
  void append(JsonNode entry) throws IOException {
    if (channel.size() < end()) {
      throw new Refusal(Mistake.at(file.toString(), 0, "saves.cut-short"));
    }
    ByteBuffer line = ByteBuffer.wrap(line(entry));
    try {
      while (line.hasRemaining()) {
        channel.write(line, end() + line.position());
      }
      channel.force(false);
    } catch (IOException e) {
      cutDamage();
      throw e;
    }
    ends.add(end() + line.limit());
  }

  private long end() {
    return ends.isEmpty() ? 0 : ends.get(ends.size() - 1);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
