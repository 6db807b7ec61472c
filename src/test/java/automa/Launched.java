package automa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The packaged jar's play command, in a process of its own. */
public record Launched(Process process, Client client) implements AutoCloseable {
  /** The words of before go in front of the java command. */
  public static Launched play(List<String> before, Path saves, String... more) throws IOException {
    List<String> command = new ArrayList<>(before);
    command.addAll(jar("play", "--no-browser", "--port=0", "--saves=" + saves));
    command.addAll(List.of(more));
    Process process = new ProcessBuilder(command).start();
    String address = process.inputReader(UTF_8).readLine();
    if (address == null) {
      throw new AssertionError(new String(process.getErrorStream().readAllBytes(), UTF_8));
    }
    return new Launched(process, new Client(address));
  }

  public static List<String> jar(String... arguments) {
    return Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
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
