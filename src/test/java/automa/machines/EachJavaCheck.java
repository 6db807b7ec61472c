package automa.machines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Launched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher under every Java in /usr/lib/jvm and in -Djavas, sharing one cache. */
class EachJavaCheck {
  @TempDir Path folder;

  private static List<Path> javas() throws IOException {
    Set<Path> homes = new TreeSet<>();
    try (Stream<Path> installed = Files.list(Path.of("/usr/lib/jvm"))) {
      for (Path home :
          Stream.concat(
                  installed, Stream.of(System.getProperty("javas", "").split(",")).map(Path::of))
              .toList()) {
        if (Files.isExecutable(home.resolve("bin/java"))) {
          homes.add(home.toRealPath());
        }
      }
    }
    assertThat(homes).as("two Javas are needed").hasSizeGreaterThan(1);
    return List.copyOf(homes);
  }

  private Fixtures.Run run(Path java, String... arguments) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(Stream.of("target/automa/bin/automa"), Stream.of(arguments)).toList());
    command
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME",
                java.toString(),
                "AUTOMA_CACHE",
                folder.resolve("cache").toString(),
                "TERM",
                "xterm"));
    return Launched.run(command);
  }

  /** The launcher makes its archive after it has answered. */
  @AfterEach
  void awaitArchives() throws InterruptedException {
    while (folder.resolve("cache").toFile().list((cache, name) -> name.endsWith(".draft")).length
        > 0) {
      Thread.sleep(200);
    }
  }

  @Test
  void eachPassesTheScenariosAndTakesWhatEachOtherCompiled() throws IOException {
    for (Path compiler : javas()) {
      System.out.println("Running under " + compiler);
      assertThat(run(compiler, "test").out()).matches("\\d{3} passed, 0 failed\n");
      String why = "Under " + compiler.getFileName();
      Fixtures.write(
          folder.resolve("house/a.drl"),
          "rule \"A\" salience 990 when Actor() then orders.waitHere().because(\""
              + why
              + "\"); end");
      for (Path java : Stream.concat(Stream.of(compiler), javas().stream()).toList()) {
        Fixtures.Run run =
            run(java, "decide", Fixtures.BRAWL, "--house", folder.resolve("house").toString());
        assertThat(run.err()).as(java.toString()).isEmpty();
        assertThat(run.out()).contains(why);
      }
    }
  }

  @Test
  void noneTakesAPipeForATerminal() throws IOException {
    for (Path java : javas()) {
      assertThat(run(java, "--help").out()).contains("Usage").doesNotContain("\u001b");
      assertThat(run(java, "simulate", "scenarios/tables/showdown.yaml", "--games=2").err())
          .as(java.toString())
          .isEmpty();
      assertThat(run(java, "ask").err()).as(java.toString()).isEmpty();
    }
  }

  @Test
  void anArchiveIsMadeAgainWhenTheJavaBehindAShimChanges()
      throws IOException, InterruptedException {
    Path shim =
        Fixtures.write(
            folder.resolve("shim/bin/java"),
            "#!/bin/sh\nexec \"$(cat '" + folder.resolve("chosen") + "')/bin/java\" \"$@\"\n");
    assertThat(shim.toFile().setExecutable(true)).isTrue();
    Set<String> makers = new HashSet<>();
    for (Path java : javas().subList(0, 2)) {
      Fixtures.write(folder.resolve("chosen"), java.toString());
      run(folder.resolve("shim"), "decide", Fixtures.BRAWL);
      run(folder.resolve("shim"), "decide", Fixtures.BRAWL);
      makers.add(Fixtures.read(Path.of(Launched.archive(folder.resolve("cache")) + ".jvm")));
    }
    assertThat(makers).hasSize(2);
  }
}
