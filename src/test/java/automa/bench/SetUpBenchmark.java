package automa.bench;

import automa.Hosted;
import automa.app.Games;
import automa.model.Language;
import automa.store.Arguments;
import automa.store.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Adding many figures at once in set-up, from the command to the disk. */
final class SetUpBenchmark {
  private static final int RUNS = 21;

  private SetUpBenchmark() {}

  static void measure() throws IOException {
    try (Games games =
        new Games(Hosted.SHIPPED, Files.createTempDirectory(Path.of("target"), "saves"))) {
      for (String location : List.of("", "Empty map")) {
        send(games, Json.object().put("command", "location").put("name", location));
        if (!location.isEmpty()) {
          send(
              games,
              Json.object()
                  .put("command", "size")
                  .set("set", Json.object().put("width", 300).put("depth", 300)));
        }
        for (int count : List.of(400, 40)) {
          System.out.printf(
              "Set-up, %s: Goon x%d takes %.1f ms%n",
              location.isEmpty() ? "by eye" : "on a map", count, median(games, count));
        }
      }
    }
  }

  private static double median(Games games, int count) throws IOException {
    double[] times = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      send(
          games,
          Json.object()
              .put("command", "add")
              .put("to", "automa")
              .set("set", Json.object().put("name", "Goon ×" + count)));
      times[run] = (System.nanoTime() - start) / 1e6;
      send(games, Json.object().put("command", "undo"));
    }
    Arrays.sort(times);
    return times[RUNS / 2];
  }

  private static void send(Games games, ObjectNode command) throws IOException {
    games.draft().command(Language.EN, new Arguments(command));
    games.draft().tree(Language.EN);
  }
}
