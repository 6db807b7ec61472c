package automa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The packaged jar's play command, in a process of its own. */
public record Launched(Process process, Client client) implements AutoCloseable {
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** The words of before go in front of the java command. */
  public static Launched play(List<String> before, Path saves, String... more) throws IOException {
    List<String> command = new ArrayList<>(before);
    command.addAll(jar("play", "--no-browser", "--port=0", "--saves=" + saves));
    command.addAll(List.of(more));
    return serving(new ProcessBuilder(command));
  }

  public static Launched serving(ProcessBuilder command) throws IOException {
    Process process = command.start();
    String address = process.inputReader(UTF_8).readLine();
    if (address == null) {
      throw new AssertionError(new String(process.getErrorStream().readAllBytes(), UTF_8));
    }
    return new Launched(process, new Client(address));
  }

  /** Runs a command to its end. */
  public static Fixtures.Run run(ProcessBuilder command) throws IOException {
    Path err = Files.createTempFile("automa", ".err");
    Process process = command.redirectError(err.toFile()).start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    Fixtures.Run run =
        new Fixtures.Run(process.onExit().join().exitValue(), out, Fixtures.read(err));
    Files.delete(err);
    return run;
  }

  /** Waits for the class-data archive that a launcher's first run makes in this cache. */
  public static Path archive(Path cache) throws InterruptedException {
    for (int waited = 0; waited < 1200; waited++) {
      String[] names =
          cache.toFile().list((folder, name) -> name.matches("start-.*\\.(jsa|draft)"));
      if (names != null && names.length == 1 && names[0].endsWith(".jsa")) {
        return cache.resolve(names[0]);
      }
      Thread.sleep(100);
    }
    throw new AssertionError("no archive in " + cache);
  }

  public static List<String> jar(String... arguments) {
    return Stream.concat(
            Stream.of(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Path.of("target/automa.jar").toAbsolutePath().toString()),
            Stream.of(arguments))
        .toList();
  }

  /** Kills it without warning. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
