package automa.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.model.Limits;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Text files: UTF-8, or whatever a byte-order mark says. */
public final class TextFile {
  private TextFile() {}

  /** The text without any byte-order mark. Mistakes call the file by its shown name. */
  public static String read(Path path, String shown) {
    try {
      return decode(bytes(path), shown);
    } catch (NoSuchFileException e) {
      throw new Refusal(Mistake.at(shown, 0, "file.missing"), e);
    } catch (IOException e) {
      String key = Files.isDirectory(path) ? "file.is-folder" : "file.unreadable";
      throw new Refusal(Mistake.at(shown, 0, key, cause(e)), e);
    }
  }

  /** Of a file that is too long, just enough to show that. */
  public static byte[] bytes(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(Limits.FILE_BYTES + 1);
    }
  }

  /** Writes a file, and any folders that it needs. */
  public static void write(Path path, String text, OpenOption... how) {
    try {
      makeFolderFor(path);
      Files.writeString(path, text, how);
    } catch (IOException e) {
      throw new Refusal(Mistake.at(path.toString(), 0, "file.unwritable", cause(e)), e);
    }
  }

  public static void makeFolderFor(Path file) throws IOException {
    Path parent = file.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
  }

  /** With the byte-order mark that an older text had, and in the encoding which that says. */
  public static byte[] encodeLike(byte[] older, String text) {
    for (String name : List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE", "UTF-8")) {
      Charset charset = Charset.forName(name);
      byte[] mark = "\ufeff".getBytes(charset);
      if (Arrays.equals(mark, 0, mark.length, older, 0, Math.min(older.length, mark.length))) {
        return ("\ufeff" + text).getBytes(charset);
      }
    }
    return text.getBytes(UTF_8);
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
      IntStream sound = new String(bytes, UTF_8).chars().takeWhile(c -> c != '\uFFFD');
      int line = 1 + (int) sound.filter(c -> c == '\n').count();
      throw new Refusal(
          Mistake.at(shown, line, "file.not-utf8").mendedBy(Phrase.of("mend.save-as-utf8")), e);
    }
  }

  /** The files under a folder that end in one of these ways, in a fixed order. */
  public static List<Path> under(Path folder, String... endings) {
    List<Path> files = new ArrayList<>();
    FileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes kind) {
            return hidden(folder, inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
            if (kind.isRegularFile() && !hidden(folder, file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            return hidden(folder, file) ? FileVisitResult.CONTINUE : super.visitFileFailed(file, e);
          }
        };
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw new Refusal(Mistake.at(folder.toString(), 0, "file.unreadable", cause(e)), e);
    }
    return files.stream()
        .filter(path -> Stream.of(endings).anyMatch(Names.key(path.toString())::endsWith))
        .sorted(Comparator.comparing(path -> path.toString().replace('\\', '/')))
        .toList();
  }

  /** Editors, macOS and our own drafts leave dot-files, which come and go, beside the real ones. */
  private static boolean hidden(Path folder, Path inside) {
    return !inside.equals(folder) && String.valueOf(inside.getFileName()).startsWith(".");
  }
}
