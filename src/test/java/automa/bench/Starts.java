package automa.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Launched;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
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

  private static final String DUEL =
      """
      automa: {startingChi: 0, characters: [{name: Gunman, range: long, actions: 3}]}
      player: {characters: [{name: Hero}]}
      distances: {Gunman: {Hero: 7}}
      expect: {steps: {Gunman: [move-away Hero, shoot Hero x2]}}
      """;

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

  static void edits() throws IOException, InterruptedException {
    new Starts().edit();
  }

  static void pockets() throws IOException {
    Starts starts = new Starts();
    Path master =
        Fixtures.write(
            starts.folder.resolve("master.yaml"),
            Fixtures.read(Path.of(BRAWL)) + "variants: [master]\n");
    Map<String, List<Object>> runs =
        new TreeMap<>(
            Map.of(
                "plain",
                List.of(BRAWL),
                "master",
                List.of(master),
                "no table",
                List.of(),
                "example house",
                List.of(BRAWL, "--house", Fixtures.HOUSE.toAbsolutePath()),
                "first cookbook",
                List.of(
                    BRAWL,
                    "--house",
                    Path.of("src/test/resources/formats/1/release/cookbook").toAbsolutePath())));
    for (Map.Entry<String, List<Object>> run : runs.entrySet()) {
      long start = System.nanoTime();
      Fixtures.Run made =
          Launched.run(
              starts.launch(
                  Stream.concat(
                          Stream.of(LAUNCHER, "pocket"),
                          run.getValue().stream().map(String::valueOf))
                      .toArray(String[]::new)));
      System.out.printf(
          "%-16s %5.1f s  %s",
          run.getKey(),
          (System.nanoTime() - start) / 1e9,
          made.status() == 0 ? made.out() : made.err());
    }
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
    }
    print();
  }

  /** Each save gives a rule that no cache has seen, beside the cookbook's first five. */
  private void edit() throws IOException, InterruptedException {
    time("launcher, first run ever", LAUNCHER, "decide", BRAWL);
    Launched.archive(folder.resolve("cache"));
    for (Path recipe :
        Fixtures.filesUnder(Path.of("src/test/resources/formats/1/release/cookbook"))) {
      Fixtures.write(
          folder.resolve("house-rules").resolve(recipe.getFileName()),
          Fixtures.read(recipe).replace("Gunmen keep their distance\"", "Gunmen\" enabled false"));
    }
    Path duel = Fixtures.write(folder.resolve("scenarios/duel.yaml"), DUEL);
    save(0);
    time("first compiling", LAUNCHER, "decide", BRAWL);
    for (int round = 1; round <= ROUNDS; round++) {
      time("bare JVM", Launched.JAVA, "-cp", ".", "Empty");
      save(round);
      time("save, then decide", LAUNCHER, "decide", BRAWL);
      time("decide again", LAUNCHER, "decide", BRAWL);
    }
    try (Launched game =
        Launched.serving(
            launch(
                LAUNCHER, "play", duel.toString(), "--no-browser", "--port=0", "--saves=saves"))) {
      game.client().tap("go");
      saves(
          "save, in a game",
          100,
          number -> {
            while (!game.client()
                .game()
                .at("/scene/steps/0/why")
                .asText()
                .equals("Edit " + number)) {
              LockSupport.parkNanos(20_000_000);
            }
          });
    }
    Process watching = launch(LAUNCHER, "test", "--watch").start();
    try (BufferedReader out = watching.inputReader(UTF_8)) {
      Iterator<String> results = out.lines().filter(line -> line.endsWith(" failed")).iterator();
      results.next();
      saves(
          "save, in test --watch",
          200,
          number -> assertThat(results.next()).isEqualTo("1 passed, 0 failed"));
    } finally {
      watching.destroy();
    }
    print();
  }

  /** A person takes some seconds to make each edit. The first is counted apart too. */
  private void saves(String name, int first, IntConsumer awaitAnswer)
      throws IOException, InterruptedException {
    for (int round = 0; round < ROUNDS; round++) {
      Thread.sleep(round == 0 ? 10_000 : 1_000 + 7 * round);
      time("bare JVM", Launched.JAVA, "-cp", ".", "Empty");
      long start = System.nanoTime();
      save(first + round);
      awaitAnswer.accept(first + round);
      Sample sample = new Sample((System.nanoTime() - start) / 1e6, 0);
      Stream.of(name, name + ", first")
          .limit(round == 0 ? 2 : 1)
          .forEach(key -> samples.computeIfAbsent(key, unused -> new ArrayList<>()).add(sample));
    }
  }

  private void save(int number) {
    String gunman = Fixtures.blocks(Fixtures.read(Path.of("docs/cookbook.md")), "drl").get(0);
    Fixtures.write(
        folder.resolve("house-rules/edited.drl"),
        gunman.replace("{0} is too close for comfort.", "Edit " + number));
  }

  private ProcessBuilder launch(String... command) {
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().put("AUTOMA_CACHE", folder.resolve("cache").toString());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return process.directory(folder.toFile());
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
        launch(
            Stream.concat(Stream.of("time", "-f", "%M"), Stream.of(command))
                .toArray(String[]::new));
    long start = System.nanoTime();
    Fixtures.Run run = Launched.run(process);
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
