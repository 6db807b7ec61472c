package automa.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import automa.drools.DrlFile.Part;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/** Compiled rules on disk, by content. Whatever goes wrong here costs only a compilation. */
public record RuleCache(Path folder) {
  /** Where the jar keeps the shipped rules, compiled. */
  public static final String BUILT_IN = "/automa/shipped/compiled/";

  private static final String ENDING = ".rules";
  private static final String PARTS = ".parts";
  static final String INDEX = "batches";
  private static final int KEPT = 100;
  private static final Map<String, Batch> LOADED = new ConcurrentHashMap<>();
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

  /** Two quick sums rather than a digest, whose classes would slow each start. */
  static String key(String text) {
    String whole = Build.identity() + text;
    CRC32 sum = new CRC32();
    sum.update(whole.getBytes(UTF_8));
    return Long.toHexString(
        sum.getValue() << Integer.SIZE | Integer.toUnsignedLong(whole.hashCode()));
  }

  /** The batch of each key that has one, built in or else in this folder. */
  Map<String, Batch> find(Set<String> keys) {
    Map<String, Batch> found = new HashMap<>();
    find(keys, new String(builtIn(INDEX).orElse(new byte[0]), UTF_8), found);
    if (found.size() < keys.size()) {
      find(keys, index(), found);
    }
    return found;
  }

  private void find(Set<String> keys, String index, Map<String, Batch> found) {
    for (String line : index.split("\n", -1)) {
      List<String> words = List.of(line.split(" ", -1));
      List<String> held = words.subList(1, words.size());
      List<String> wanted = new ArrayList<>(held);
      wanted.removeIf(key -> !keys.contains(key) || found.containsKey(key));
      if (!wanted.isEmpty() && words.get(0).equals(name(held))) {
        batch(words.get(0)).ifPresent(batch -> wanted.forEach(key -> found.put(key, batch)));
      }
    }
  }

  /**
   * A line for each batch, the newest first: its name, which is a sum of the rest, and its keys.
   */
  private String index() {
    try {
      return Files.readString(folder.resolve(INDEX));
    } catch (IOException none) {
      return "";
    }
  }

  static String name(Collection<String> keys) {
    return key(String.join(" ", keys));
  }

  /** It waits if another thread is loading the same. */
  Optional<Batch> batch(String name) {
    return Optional.ofNullable(
        LOADED.computeIfAbsent(name, unused -> read(name + ENDING).map(Batch::new).orElse(null)));
  }

  /** Stores what has been compiled for these keys. */
  Batch keep(Set<String> keys, Map<String, byte[]> classes) {
    String name = name(keys);
    write(name + ENDING, classes);
    String lines =
        Stream.concat(Stream.of(name + " " + String.join(" ", keys)), index().lines())
            .distinct()
            .limit(KEPT)
            .collect(joining("\n"));
    save(INDEX, file -> file.write(lines.getBytes(UTF_8)));
    if (LOADED.size() > KEPT) {
      LOADED.clear();
    }
    return LOADED.computeIfAbsent(name, unused -> new Batch(classes));
  }

  /** A file's parts: from the cache, or else parsed and put there. */
  List<Part> parts(String text) {
    Map<String, byte[]> entries = read(partsName(text)).orElseGet(HashMap::new);
    if (!Arrays.equals(entries.remove(""), source(text))) {
      List<Part> parts = DrlReader.parts(text);
      writeParts(text, parts);
      return parts;
    }
    List<Part> parts = new ArrayList<>();
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      String[] words = entry.getKey().split(" ", -1);
      parts.add(
          new Part(
              DrlFile.Kind.valueOf(words[1]),
              Integer.parseInt(words[2]),
              Integer.parseInt(words[3]),
              new String(entry.getValue(), UTF_8)));
    }
    return parts;
  }

  /** Parts hold only for the same text, read by the same build. */
  private static byte[] source(String text) {
    return (Build.identity() + text).getBytes(UTF_8);
  }

  void writeParts(String text, List<Part> parts) {
    Map<String, byte[]> entries = new LinkedHashMap<>(Map.of("", source(text)));
    parts.forEach(
        part ->
            entries.put(
                entries.size() + " " + part.kind() + " " + part.start() + " " + part.end(),
                part.value().getBytes(UTF_8)));
    write(partsName(text), entries);
  }

  /** The entry holds the text itself, so a weak hash that is quick to start will do. */
  private static String partsName(String text) {
    return Integer.toHexString(text.hashCode()) + PARTS;
  }

  /** A file holds its own name, its entries, and a checksum of all that. */
  Optional<Map<String, byte[]>> read(String name) {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    CRC32 sum = new CRC32();
    try (DataInputStream in =
        new DataInputStream(new CheckedInputStream(new ByteArrayInputStream(bytes(name)), sum))) {
      boolean named = in.readUTF().equals(name);
      for (int left = in.readInt(); left > 0; left--) {
        entries.put(in.readUTF(), in.readNBytes(in.readInt()));
      }
      return named && sum.getValue() == in.readLong() ? Optional.of(entries) : Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private byte[] bytes(String name) throws IOException {
    Optional<byte[]> builtIn = builtIn(name);
    return builtIn.isPresent() ? builtIn.get() : Files.readAllBytes(folder.resolve(name));
  }

  static Optional<byte[]> builtIn(String name) {
    try (InputStream in = RuleCache.class.getModule().getResourceAsStream(BUILT_IN + name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String name, Map<String, byte[]> entries) {
    save(
        name,
        file -> {
          CRC32 sum = new CRC32();
          DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file, sum));
          out.writeUTF(name);
          out.writeInt(entries.size());
          for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue().length);
            out.write(entry.getValue());
          }
          out.writeLong(sum.getValue());
        });
  }

  private interface Content {
    void writeTo(OutputStream file) throws IOException;
  }

  private void save(String name, Content content) {
    String ending = name.substring(Math.max(0, name.indexOf('.')));
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ending);
      try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(draft))) {
        content.writeTo(file);
      }
      Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      prune(ending, ending.equals(PARTS) ? PARTS_KEPT : KEPT);
    } catch (IOException | UncheckedIOException ignored) {
      // The next start does the work again.
    }
  }

  private void prune(String ending, int kept) {
    // The times are read just once, since another program may write while they are sorted.
    Map<File, Long> written = new HashMap<>();
    for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (file.getName().endsWith(ending)) {
        written.put(file, file.lastModified());
      }
    }
    List<File> newestFirst = new ArrayList<>(written.keySet());
    newestFirst.sort(Comparator.comparing(written::get, Comparator.reverseOrder()));
    newestFirst.stream().skip(kept).forEach(File::delete);
  }
}
