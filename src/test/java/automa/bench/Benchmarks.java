package automa.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.util.Statistics;

/** Prints the figures of docs/measurements.md. Its argument is a pattern that picks some. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    Pattern wanted = Pattern.compile(args[0], Pattern.CASE_INSENSITIVE);
    if (wanted.matcher("start").find()) {
      Starts.measure();
    }
    if (wanted.matcher("edits").find()) {
      Starts.edits();
    }
    if (wanted.matcher("pocket").find()) {
      Starts.pockets();
      PocketBenchmark.measure();
    }
    if (wanted.matcher("simulate").find()) {
      Starts.simulations();
    }
    if (wanted.matcher("waits").find() && !System.getProperty("released", "").isEmpty()) {
      Waits.measure();
    }
    if (wanted.matcher("league").find()) {
      Strength.league();
    }
    if (wanted.matcher("levels").find()) {
      Strength.levels();
    }
    if (System.getProperty("vary") != null) {
      Tuning.measure();
    }
    if (wanted.matcher("packs").find()) {
      PackTrials.measure();
    }
    if (wanted.matcher("set-up").find()) {
      SetUpBenchmark.measure();
    }
    if (wanted.matcher("plots").find()) {
      PlotTrials.balance();
    }
    if (wanted.matcher("master").find()) {
      PlotTrials.master();
    }
    if (wanted.matcher("deals").find()) {
      PlotTrials.deals();
    }
    if (wanted.matcher("soak").find()) {
      PlotTrials.soak();
    }
    if (wanted.matcher("diff").find()) {
      DiffBenchmark.measure();
    }
    for (Class<?> benchmark : List.of(ActivationBenchmark.class, PlayBenchmark.class)) {
      if (wanted.matcher(benchmark.getSimpleName()).find()) {
        System.out.println(benchmark.getSimpleName() + " is running; its log is target/jmh.log");
        new Runner(
                new OptionsBuilder()
                    .include(benchmark.getName())
                    .shouldFailOnError(true)
                    .output("target/jmh.log")
                    .build())
            .run()
            .forEach(Benchmarks::print);
      }
    }
  }

  private static void print(RunResult result) {
    Statistics times = result.getPrimaryResult().getStatistics();
    System.out.printf(
        "%-18s %-16s median %8.3f  mean %8.3f  p99 %8.3f ms%n",
        result.getPrimaryResult().getLabel(),
        result.getParams().getParamsKeys().stream()
            .map(result.getParams()::getParam)
            .collect(joining(" ")),
        times.getPercentile(50),
        times.getMean(),
        times.getPercentile(99));
  }
}
