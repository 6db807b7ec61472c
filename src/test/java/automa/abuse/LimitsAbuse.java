package automa.abuse;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Launched;
import automa.model.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Just past each limit is refused at once in a small heap; just within it works. */
class LimitsAbuse {
  private static final String DUEL =
      "automa: {startingChi: 2, characters: [{name: A, actions: %d, at: [2, 2]}]}\nplayer: {characters: [{name: B, at: [80, 80]}]}\ntable: {width: %d, depth: %2$d}\n";

  @TempDir Path folder;

  record Limit(String name, int most, String refusal, IntFunction<String> table) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Limit> limits() {
    String duel = DUEL.formatted(3, 90);
    return Stream.of(
        new Limit(
            "bytes",
            Limits.FILE_BYTES,
            "5 MB",
            n -> duel + "notes: " + "x".repeat(n - duel.length() - 7)),
        new Limit(
            "bytes in many tables",
            Limits.FILE_BYTES,
            "5 MB",
            n -> {
              String tables = (duel + "---\n").repeat(Limits.FILE_BYTES / (duel.length() + 4));
              return tables + "#".repeat(n - tables.length());
            }),
        new Limit(
            "values",
            Limits.VALUES,
            "100,000",
            n ->
                crowd(220, 220)
                    + "distances:\n"
                    + each(
                        220,
                        a ->
                            "  A"
                                + a
                                + ": {"
                                + each(220, b -> "B" + b + ": " + (1 + (a + b) % 40) + ", ")
                                + "}\n")
                    + "features: [{name: F, usedBy: ["
                    + "A1, ".repeat(n == Limits.VALUES ? 500 : 60_000)
                    + "]}]"),
        new Limit(
            "characters",
            Limits.CHARACTERS,
            "500",
            n ->
                "table: {width: 200, depth: 200}\nautoma:\n  startingChi: 6\n  characters:\n"
                    + each(250, i -> placed("    - {name: A", i, 0))
                    + "player:\n  characters:\n"
                    + each(n - 250, i -> placed("    - {name: B", i, 80))),
        new Limit(
            "features",
            Limits.FEATURES,
            "500",
            n ->
                DUEL.formatted(3, 200)
                    + "features:\n"
                    + each(n, i -> placed("  - {name: F", i, 6))),
        new Limit(
            "corners of one outline",
            Limits.CORNERS,
            "20,000",
            n ->
                duel
                    + "terrain: [{kind: wall, outline: ["
                    + each(
                        n,
                        i -> {
                          double angle = 2 * Math.PI * i / n;
                          double radius = 20 + i % 2;
                          return String.format(
                              Locale.ROOT,
                              "[%.5f, %.5f], ",
                              41 + radius * Math.cos(angle),
                              41 + radius * Math.sin(angle));
                        })
                    + "]}]"),
        new Limit(
            "corners of many pieces",
            Limits.CORNERS,
            "20,000",
            n ->
                DUEL.formatted(3, 500).replace("80, 80", "495, 480")
                    + "terrain:\n"
                    + each(
                        (n + 3) / 4,
                        i ->
                            "  - {kind: wall, rect: [%d, %d, 2, 2]}\n"
                                .formatted(6 + 6 * (i % 71), 6 + 6 * (i / 71)))),
        new Limit("actions", Limits.ACTIONS, "20", n -> DUEL.formatted(n, 90)),
        new Limit(
            "side",
            Limits.SIDE,
            "10,000",
            n -> DUEL.formatted(3, n).replace("80, 80", "9990, 9990")));
  }

  private static String crowd(int automa, int player) {
    return "automa: {startingChi: 2, characters: ["
        + each(automa, i -> "{name: A" + i + "}, ")
        + "]}\nplayer: {characters: ["
        + each(player, i -> "{name: B" + i + "}, ")
        + "]}\n";
  }

  private static String placed(String start, int i, int y) {
    return start + i + ", at: [%d, %d]}\n".formatted(3 + 4 * (i % 45), y + 3 + 4 * (i / 45));
  }

  private static String each(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(joining());
  }

  @ParameterizedTest
  @MethodSource("limits")
  void pastALimitIsRefused(Limit limit) throws IOException {
    refused(limit.name(), "table.yaml", limit.table().apply(limit.most() + 1), limit.refusal());
  }

  @ParameterizedTest
  @MethodSource("limits")
  void withinALimitWorks(Limit limit) throws IOException {
    Fixtures.Run run =
        decide(
            "within: " + limit.name(), "table.yaml", limit.table().apply(limit.most()), "-Xmx1g");
    assertThat(run.err()).isEmpty();
    assertThat(run.json().path("activations")).isNotEmpty();
  }

  /** No sound table is nested 50 deep, so that limit has no other side to try. */
  @Test
  void bombsAreRefused() throws IOException {
    for (String file : List.of("table.yaml", "table.json")) {
      refused("nesting in " + file, file, "{\"notes\": " + "[".repeat(2_000_000), "50");
      refused(
          "5 MB of values in " + file,
          file,
          "{\"notes\": [" + "0,".repeat(2_500_000) + "0]}",
          "100,000");
    }
    refused(
        "aliases",
        "table.yaml",
        "a0: &a0 [x, x]\n" + each(40, i -> "a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i + 1, i)),
        "100,000");
    refused(
        "count",
        "table.yaml",
        "automa: {startingChi: 1, characters: ["
            + each(400, i -> "{name: A" + i + ", count: 500}, ")
            + "]}",
        "500");
  }

  private void refused(String name, String file, String text, String words) throws IOException {
    Fixtures.Run run = decide("past: " + name, file, text, "-Xmx256m");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().replace(folder.toString(), ""))
        .contains(words)
        .doesNotContain("Error", "\tat ");
  }

  private Fixtures.Run decide(String name, String file, String text, String heap)
      throws IOException {
    Path table = Fixtures.write(folder.resolve(file), text);
    long start = System.nanoTime();
    Fixtures.Run run =
        Launched.run(
            new ProcessBuilder(
                "timeout",
                "300",
                Launched.JAVA,
                heap,
                "-jar",
                "target/automa.jar",
                "decide",
                "--json",
                "--lang=en",
                table.toString()));
    System.out.printf("%-42s %5.1f s%n", name, (System.nanoTime() - start) / 1e9);
    return run;
  }
}
