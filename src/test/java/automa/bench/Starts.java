package automa.bench;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Whole processes, taken in turn so that a busy spell on the machine slows them all alike. */
final class Starts {
  private static final int ROUNDS = 21;
  private static final String LAUNCHER =
      Path.of("target/automa/bin/automa").toAbsolutePath().toString();
  private static final String JAR = Path.of("target/automa.jar").toAbsolutePath().toString();
  private static final String BRAWL = Path.of(Fixtures.BRAWL).toAbsolutePath().toString();

  private final Path folder =
      Files.createTempDirectory(Path.of("target").toAbsolutePath(), "bench");
  private final Map<String, List<Sample>> samples = new LinkedHashMap<>();

  private record Sample(double millis, double megabytes) {}

  private Starts() throws IOException {
    Path empty =
        Fixtures.write(
            folder.resolve("Empty.java"), "class Empty { public static void main(String[] a) {} }");
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, empty.toString()))
        .isZero();
  }

  static void measure() throws IOException, InterruptedException {
    new Starts().run();
  }

  static void simulations() throws IOException, InterruptedException {
    new Starts().simulate();
  }

  private void simulate() throws IOException, InterruptedException {
    time("launcher, first run ever", LAUNCHER, "decide", BRAWL);
    Launched.archive(folder.resolve("cache"));
    String table = Fixtures.read(Path.of("scenarios/tables/showdown.yaml"));
    Fixtures.write(folder.resolve("plain.yaml"), table);
    Fixtures.write(folder.resolve("master.yaml"), table + "variants: [master]\n");
    for (String run : List.of("plain 1000", "master 1000", "plain 10000")) {
      for (int round = 0; round < ROUNDS; round++) {
        time("bare JVM", Launched.JAVA, "-cp", ".", "Empty");
      }
      String[] words = run.split(" ", -1);
      time(
          run,
          "env",
          "JAVA_OPTS=-Xmx512m",
          LAUNCHER,
          "simulate",
          words[0] + ".yaml",
          "--games",
          words[1]);
    }
    print();
  }

  private void run() throws IOException, InterruptedException {
    Path edited = Fixtures.copyOfRules(folder.resolve("edited"));
    time("launcher, first run ever", LAUNCHER, "decide", BRAWL);
    Launched.archive(folder.resolve("cache"));
    for (int round = 0; round < ROUNDS; round++) {
      time("bare JVM", Launched.JAVA, "-cp", ".", "Empty");
      time("launcher", LAUNCHER, "decide", BRAWL);
      time("launcher, --json", LAUNCHER, "decide", BRAWL, "--json");
      time(
          "launcher, mapped",
          LAUNCHER,
          "decide",
          Path.of("scenarios/locations/teahouse.yaml").toAbsolutePath().toString());
      time(
          "launcher, with packs",
          LAUNCHER,
          "decide",
          Path.of("scenarios/games/raid.yaml").toAbsolutePath().toString());
      time("java -jar", Launched.JAVA, "-jar", JAR, "decide", BRAWL);
      if (round % 5 == 0) {
        Fixtures.write(edited.resolve("edit.drl"), "// " + round);
        time(
            "java -jar, compiling",
            Launched.JAVA,
            "-jar",
            JAR,
            "decide",
            BRAWL,
            "--rules",
            edited.toString());
      }
    }
    print();
  }

  private void print() {
    samples
        .keySet()
        .forEach(
            name ->
                System.out.printf(
                    "%-26s %6.0f ms %6.1f bare starts %5.0f MB%n",
                    name,
                    median(name, Sample::millis),
                    median(name, Sample::millis) / median("bare JVM", Sample::millis),
                    median(name, Sample::megabytes)));
  }

  /** GNU time gives the peak resident size. */
  private void time(String name, String... command) throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(
            Stream.concat(Stream.of("time", "-f", "%M"), Stream.of(command)).toList());
    process.environment().put("AUTOMA_CACHE", folder.resolve("cache").toString());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    long start = System.nanoTime();
    Fixtures.Run run = Launched.run(process.directory(folder.toFile()));
    double millis = (System.nanoTime() - start) / 1e6;
    assertThat(run.status()).as(run.err()).isZero();
    samples
        .computeIfAbsent(name, unused -> new ArrayList<>())
        .add(new Sample(millis, Double.parseDouble(run.err()) / 1024));
  }

  private double median(String name, ToDoubleFunction<Sample> figure) {
    double[] sorted = samples.get(name).stream().mapToDouble(figure).sorted().toArray();
    return sorted[sorted.length / 2];
  }
}
