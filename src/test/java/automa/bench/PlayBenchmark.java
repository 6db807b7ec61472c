package automa.bench;

import automa.Fixtures;
import automa.Hosted;
import automa.engine.Plan;
import automa.engine.Trace;
import automa.model.Layout;
import automa.model.Table;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What a player waits for in a game, once the program is warm. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 4, time = 3)
@Fork(1)
public class PlayBenchmark {
  private static final String PATROL =
      """
      table: {width: 500, depth: 500}
      automa:
        startingChi: 0
        characters: [{name: Guard, behaviour: sentry, at: [250, 250], move: 5, memory: {ticks: 1}}]
      player: {characters: [{name: Visitor, at: [5, 5]}]}
      """;

  private final SplittableRandom random = new SplittableRandom(1);

  private Trace patrol;
  private Hosted host;
  private Table brawl;
  private JsonNode game;

  @Setup
  public void start() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "bench");

    patrol = new Trace(Fixtures.SHIPPED.planner(), Fixtures.table(PATROL), List.of());
    host = Hosted.on(folder.resolve("saves"), Fixtures.read(Path.of(Fixtures.BRAWL)));
    brawl =
        Fixtures.table(Fixtures.read(Path.of(Fixtures.BRAWL)))
            .withLayout(Layout.Measured.UNMEASURED);
    game = host.client().game();
  }

  @TearDown
  public void stop() throws IOException {
    host.close();
  }

  /** A whole traced turn of one tick. */
  @Benchmark
  public Plan sentryTick() {
    return patrol.next();
  }

  /** A random button of eight against eight by eye, through HTTP and on to the disk. */
  @Benchmark
  public JsonNode tap() throws IOException {
    if (game.at("/scene/kind").asText().equals("over")) {
      host.games().start(brawl, random.nextLong());
      game = host.client().game();
    }
    game = host.client().tapAny(game, random).json();
    return game;
  }
}
