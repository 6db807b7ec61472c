package automa.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import automa.model.Limits;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Text files: UTF-8, or whatever a byte-order mark says. */
public final class TextFile {
  private TextFile() {}

  /** The text without any byte-order mark. Mistakes call the file by its shown name. */
  public static String read(Path path, String shown) {
    try (InputStream in = Files.newInputStream(path)) {
      return decode(in.readNBytes(Limits.FILE_BYTES + 1), shown);
    } catch (NoSuchFileException e) {
      throw new Refusal(Mistake.at(shown, 0, "file.missing"), e);
    } catch (IOException e) {
      String key = Files.isDirectory(path) ? "file.is-folder" : "file.unreadable";
      throw new Refusal(Mistake.at(shown, 0, key, cause(e)), e);
    }
  }

  /** Writes a file, and any folders that it needs. */
  public static void write(Path path, String text, OpenOption... how) {
    try {
      Path parent = path.getParent();
      if (parent != null && !Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      Files.writeString(path, text, how);
    } catch (IOException e) {
      throw new Refusal(Mistake.at(path.toString(), 0, "file.unwritable", cause(e)), e);
    }
  }

  /** Writes a file so that it is always whole, or with null deletes it. */
  public static void replace(Path path, @Nullable String text) {
    try {
      if (text == null) {
        Files.deleteIfExists(path);
        return;
      }
      Path real = Files.exists(path) ? path.toRealPath() : path;
      Path draft = real.resolveSibling("." + real.getFileName() + ".new");
      write(
          draft,
          text,
          StandardOpenOption.CREATE,
          StandardOpenOption.TRUNCATE_EXISTING,
          StandardOpenOption.SYNC);
      Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new Refusal(Mistake.at(path.toString(), 0, "file.unwritable", cause(e)), e);
    }
  }

  /** Why a file could not be used, in words. Java gives most causes only as a class's name. */
  public static Phrase cause(Exception e) {
    if (e instanceof AccessDeniedException) {
      return Phrase.of("file.cause.denied");
    }
    if (e instanceof FileAlreadyExistsException || e instanceof NotDirectoryException) {
      return Phrase.of("file.cause.in-the-way");
    }
    if (e instanceof NoSuchFileException) {
      return Phrase.of("file.cause.missing");
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return reason == null ? Phrase.of("file.cause.unknown") : Phrase.just(reason);
  }

  static String decode(byte[] bytes, String shown) {
    if (bytes.length > Limits.FILE_BYTES) {
      throw new Refusal(Mistake.at(shown, 0, "limit.file"));
    }
    try (Reader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      int line =
          1
              + (int)
                  new String(bytes, UTF_8)
                      .chars()
                      .takeWhile(c -> c != '\uFFFD')
                      .filter(c -> c == '\n')
                      .count();
      throw new Refusal(
          Mistake.at(shown, line, "file.not-utf8").mendedBy(Phrase.of("mend.save-as-utf8")), e);
    }
  }

  /** The files under a folder that end in one of these ways, in a fixed order. */
  public static List<Path> under(Path folder, String... endings) {
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(path -> Files.isRegularFile(path) && !hidden(folder.relativize(path)))
          .filter(path -> Stream.of(endings).anyMatch(Names.key(path.toString())::endsWith))
          .sorted(Comparator.comparing(path -> path.toString().replace('\\', '/')))
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new Refusal(
          Mistake.at(
              folder.toString(),
              0,
              "file.unreadable",
              cause(
                  e instanceof UncheckedIOException wrapped
                      ? requireNonNull(wrapped.getCause())
                      : e)),
          e);
    }
  }

  /** Editors and macOS leave dot-files beside the real ones. */
  private static boolean hidden(Path relative) {
    return ("/" + relative).replace('\\', '/').contains("/.");
  }
}
