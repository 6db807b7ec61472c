package automa.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Launched;
import automa.model.Layout;
import automa.model.Table;
import automa.store.Json;
import automa.store.TableWriter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** What a player waits for, with an earlier release (-Dreleased, its folder) run in turn. */
final class Waits {
  private static final Path BRAWL = Path.of(Fixtures.BRAWL).toAbsolutePath();
  private static final int TAPS = 500;

  private final Path folder =
      Files.createTempDirectory(Path.of("target").toAbsolutePath(), "waits");
  private final Pattern wanted = Pattern.compile(System.getProperty("waits", "."));
  private final Map<String, Path> homes = new LinkedHashMap<>();
  private int edits;

  private Waits() throws IOException {
    homes.put("released", Path.of(System.getProperty("released")));
    homes.put("now", Path.of(System.getProperty("now", "target/automa")));
  }

  static void measure() throws IOException, InterruptedException {
    new Waits().run();
  }

  private void run() throws IOException, InterruptedException {
    for (String name : homes.keySet()) {
      Launched.run(launch(name, List.of("decide", BRAWL)));
      Launched.archive(folder.resolve("cache " + name));
    }
    compare("check a mistake", 3, () -> List.of("check", "--house", house("rank == \"extra\"")));
    compare(
        "check a sound rule", 3, () -> List.of("check", "--house", house("rank == Rank.EXTRA")));
    compare("pocket", 3, () -> List.of("pocket", BRAWL));
    Path cookbook = Path.of("src/test/resources/formats/1/release/cookbook").toAbsolutePath();
    compare("cookbook pocket", 1, () -> List.of("pocket", BRAWL, "--house", cookbook));
    Path showdown = Path.of("scenarios/tables/showdown.yaml").toAbsolutePath();
    compare("simulate", 3, () -> List.of("simulate", showdown, "--games", 1000));
    for (String variant : List.of("", "shrewd-scenery", "master")) {
      if (wanted.matcher("taps " + variant).find()) {
        for (String name : homes.keySet()) {
          taps(name, variant);
        }
      }
    }
    if (!System.getProperty("bundle", "").isEmpty()) {
      homes.put("bundle", Path.of(System.getProperty("bundle")));
    }
    compare("decide", 21, () -> List.of("decide", BRAWL));
  }

  /** A folder with one rule that no cache has seen. */
  private Path house(String test) {
    String rule =
        "rule \"Mine\" salience 650 when Actor(%s, actionsLeft > %d) then orders.waitHere(); end";
    return Fixtures.write(folder.resolve("house/mine.drl"), rule.formatted(test, edits++))
        .getParent();
  }

  private ProcessBuilder launch(String name, List<Object> words) {
    String launcher = homes.get(name).resolve("bin/automa").toAbsolutePath().toString();
    List<String> command = new ArrayList<>(List.of("time", "-f", "%M", launcher));
    words.forEach(word -> command.add(word.toString()));
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    process.environment().put("AUTOMA_CACHE", folder.resolve("cache " + name).toString());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return process;
  }

  private void compare(String what, int rounds, Supplier<List<Object>> words) throws IOException {
    Map<String, List<double[]>> samples = new LinkedHashMap<>();
    for (int round = 0; round < rounds && wanted.matcher(what).find(); round++) {
      for (String name : homes.keySet()) {
        long start = System.nanoTime();
        Fixtures.Run run = Launched.run(launch(name, words.get()));
        assertThat(run.status() == 0).as(run.err()).isEqualTo(!what.contains("mistake"));
        double peak =
            Double.parseDouble(run.err().lines().reduce("", (first, last) -> last)) / 1024;
        samples
            .computeIfAbsent(name, unused -> new ArrayList<>())
            .add(new double[] {(System.nanoTime() - start) / 1e9, peak});
      }
    }
    samples.forEach(
        (name, all) -> {
          all.sort(Comparator.comparingDouble(sample -> sample[0]));
          System.out.printf(
              "%-20s %-9s %7.2f s %5.0f MB%n",
              what, name, all.get(rounds / 2)[0], all.get(rounds / 2)[1]);
        });
  }

  /** Random answers in eight against eight by eye, through HTTP. The first fifth warm it up. */
  private void taps(String name, String variant) throws IOException {
    Table table = Fixtures.table(Fixtures.read(BRAWL) + "variants: [" + variant + "]\n");
    ObjectNode file = TableWriter.tree(table.withLayout(Layout.Measured.UNMEASURED));
    byte[] start = Json.write(Map.of("table", file.without("format"))).getBytes(UTF_8);
    ProcessBuilder play =
        launch(
            name,
            List.of("play", "--no-browser", "--port=0", "--saves", folder.resolve(name + variant)));
    try (Launched server =
        Launched.serving(play.command(play.command().subList(3, play.command().size())))) {
      SplittableRandom random = new SplittableRandom(1);
      double[] times = new double[TAPS];
      JsonNode game = Json.object();
      for (int tap = 0; tap < TAPS; tap++) {
        if (tap % 100 == 0 || game.at("/scene/kind").asText().equals("over")) {
          game = server.client().post("/api/games", start).json();
        }
        // The player's own go differs between releases, so it is passed over.
        assertThat(game.has("scene")).as(game.toString()).isTrue();
        List<String> ids = game.at("/scene/rows").findValuesAsText("id");
        String id = ids.contains("end-turn") ? "end-turn" : ids.get(random.nextInt(ids.size()));
        long before = System.nanoTime();
        game =
            server
                .client()
                .post(
                    "/api/game",
                    "{'revision': %s, 'command': 'tap', 'button': '%s'}"
                        .formatted(game.path("revision"), id))
                .json();
        times[tap] = (System.nanoTime() - before) / 1e6;
      }
      double[] warm = Arrays.stream(times).skip(TAPS / 5).sorted().toArray();
      System.out.printf(
          "taps %-15s %-9s median %5.1f, 99th %6.1f, worst %6.1f ms%n",
          variant,
          name,
          warm[warm.length / 2],
          warm[warm.length * 99 / 100],
          warm[warm.length - 1]);
    }
  }
}
