package automa.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import automa.model.RuleSet;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Compiled rules on disk, by content. Whatever goes wrong here costs only a compilation. */
public record RuleCache(Path folder) {
  /** Where the jar keeps the shipped rules, compiled. */
  public static final String BUILT_IN = "/automa/shipped/compiled/";

  private static final String ENDING = ".rules";
  private static final String PARTS = ".parts";
  private static final int KEPT = 20;
  private static final int PARTS_KEPT = 400;

  /** The cache holds code, so it is never in a folder that users share. */
  public static RuleCache ofUser() {
    String own = System.getenv("AUTOMA_CACHE");
    if (own != null && !own.isBlank()) {
      return new RuleCache(Path.of(own));
    }
    String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    Path caches =
        Stream.of(System.getenv("XDG_CACHE_HOME"), System.getenv("LOCALAPPDATA"))
            .filter(path -> path != null && !path.isBlank())
            .map(Path::of)
            .findFirst()
            .orElse(Path.of(home, ".cache"));
    return new RuleCache(caches.resolve("automa"));
  }

  static String key(List<RuleSet.Drl> files) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      return HexFormat.of()
          .formatHex(digest.digest((Build.identity() + source(files)).getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  static String source(List<RuleSet.Drl> files) {
    return files.stream().map(file -> file.text().length() + ":" + file.text()).collect(joining());
  }

  /** The files' classes: from the cache, or else compiled and put there. */
  CompiledRules load(
      List<RuleSet.Drl> files, Function<List<RuleSet.Drl>, Map<String, byte[]>> compiler) {
    return load(files)
        .orElseGet(
            () -> {
              Map<String, byte[]> classes = compiler.apply(files);
              write(key(files), classes);
              return new CompiledRules(classes);
            });
  }

  Optional<CompiledRules> load(List<RuleSet.Drl> files) {
    return HeadStart.loaded(files).or(() -> read(key(files)).map(CompiledRules::new));
  }

  /** A file's parts: from the cache, or else parsed and put there. */
  List<DrlFile.Part> parts(String text, Supplier<List<DrlFile.Part>> parser) {
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(bytes(partsName(text))))) {
      if (in.readUTF().equals(Build.identity())
          && new String(in.readNBytes(in.readInt()), UTF_8).equals(text)) {
        List<DrlFile.Part> parts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
          parts.add(
              new DrlFile.Part(
                  DrlFile.Kind.valueOf(in.readUTF()), in.readInt(), in.readInt(), in.readUTF()));
        }
        return parts;
      }
    } catch (IOException | IllegalArgumentException ignored) {
      // It is parsed again.
    }
    List<DrlFile.Part> parts = parser.get();
    writeParts(text, parts);
    return parts;
  }

  void writeParts(String text, List<DrlFile.Part> parts) {
    save(
        partsName(text),
        PARTS,
        PARTS_KEPT,
        file -> {
          DataOutputStream out = new DataOutputStream(file);
          out.writeUTF(Build.identity());
          out.writeInt(text.getBytes(UTF_8).length);
          out.write(text.getBytes(UTF_8));
          out.writeInt(parts.size());
          for (DrlFile.Part part : parts) {
            out.writeUTF(part.kind().name());
            out.writeInt(part.start());
            out.writeInt(part.end());
            out.writeUTF(part.value());
          }
        });
  }

  /** The entry holds the text itself, so a weak hash that is quick to start will do. */
  private static String partsName(String text) {
    return Integer.toHexString(text.hashCode()) + PARTS;
  }

  /** The zip checks each entry's bytes; the last entry is a seal over all their names. */
  Optional<Map<String, byte[]>> read(String key) {
    Map<String, byte[]> entries = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes(key + ENDING)))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
    byte[] seal = entries.remove(key);
    return Arrays.equals(seal, seal(entries)) ? Optional.of(entries) : Optional.empty();
  }

  private byte[] bytes(String name) throws IOException {
    Optional<byte[]> builtIn = builtIn(name);
    return builtIn.isPresent() ? builtIn.get() : Files.readAllBytes(folder.resolve(name));
  }

  static Optional<byte[]> builtIn(String name) {
    try (InputStream in = RuleCache.class.getResourceAsStream(BUILT_IN + name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String key, Map<String, byte[]> entries) {
    Map<String, byte[]> sealed = new LinkedHashMap<>(entries);
    sealed.put(key, seal(entries));
    save(
        key + ENDING,
        ENDING,
        KEPT,
        file -> {
          try (ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, byte[]> entry : sealed.entrySet()) {
              zip.putNextEntry(new ZipEntry(entry.getKey()));
              zip.write(entry.getValue());
            }
          }
        });
  }

  private interface Content {
    void writeTo(OutputStream file) throws IOException;
  }

  private void save(String name, String ending, int kept, Content content) {
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ending);
      try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(draft))) {
        content.writeTo(file);
      }
      Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      prune(ending, kept);
    } catch (IOException | UncheckedIOException ignored) {
      // The next start does the work again.
    }
  }

  private void prune(String ending, int kept) throws IOException {
    Map<Path, Long> written = new HashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      files
          .filter(file -> file.toString().endsWith(ending))
          .forEach(file -> written.put(file, file.toFile().lastModified()));
    }
    List<Path> newestFirst = new ArrayList<>(written.keySet());
    newestFirst.sort(Comparator.comparing(written::get, Comparator.reverseOrder()));
    for (Path old : newestFirst.stream().skip(kept).toList()) {
      Files.deleteIfExists(old);
    }
  }

  private static byte[] seal(Map<String, byte[]> entries) {
    return new TreeSet<>(entries.keySet()).toString().getBytes(UTF_8);
  }
}
