package automa.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A file of lines that only ever grows. Each line is a checksum and one JSON object, so a write
 * that was cut short, or a damaged line, is known for what it is.
 */
final class Journal implements AutoCloseable {
  private static final int CHECKSUM = 9;

  private final Path file;
  private final FileChannel channel;
  private final List<Long> ends = new ArrayList<>();

  /** Takes every sound line up to the first that is not. It changes nothing. */
  Journal(Path file, FileChannel channel) throws IOException {
    this.file = file;
    this.channel = channel;
    // One character to a byte keeps offsets true even in a damaged file.
    try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
      long size = channel.size();
      for (String line = lines.readLine();
          line != null && sound(line) && end() + line.length() < size;
          line = lines.readLine()) {
        ends.add(end() + line.length() + 1);
      }
    }
  }

  private static boolean sound(String line) {
    return line.length() > CHECKSUM
        && line.startsWith(
            checksum(line.substring(CHECKSUM).getBytes(StandardCharsets.ISO_8859_1)));
  }

  private static String checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return HexFormat.of().toHexDigits((int) crc.getValue()) + " ";
  }

  Path file() {
    return file;
  }

  int size() {
    return ends.size();
  }

  /** Whether the file holds anything after its sound lines. */
  boolean damaged() throws IOException {
    return channel.size() > end() || ends.isEmpty();
  }

  void cutDamage() throws IOException {
    channel.truncate(end()).force(true);
  }

  JsonNode read(int line) throws IOException {
    long start = (line == 0 ? 0 : ends.get(line - 1)) + CHECKSUM;
    byte[] bytes =
        Channels.newInputStream(channel.position(start)).readNBytes((int) (ends.get(line) - start));
    return Json.read(new String(bytes, UTF_8));
  }

  /** Returns once the line is on the disk. If it fails, the file is as it was. */
  void append(JsonNode entry) throws IOException {
    byte[] json = Json.write(entry).getBytes(UTF_8);
    ByteBuffer line =
        ByteBuffer.allocate(CHECKSUM + json.length + 1)
            .put(checksum(json).getBytes(UTF_8))
            .put(json)
            .put((byte) '\n')
            .flip();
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
