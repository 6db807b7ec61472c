package automa.machines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Launched;
import automa.RulesScreen;
import automa.drools.Build;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip and its automa.bat under Wine, with the Windows JDK whose home is -Dwindows.jdk. */
class WineCheck {
  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    assertThat(System.getProperty("windows.jdk")).as("-Dwindows.jdk").isNotEmpty();
    Launched.run(
        new ProcessBuilder(
            "unzip",
            "-q",
            "target/automa-" + Build.version() + ".zip",
            "-d",
            folder.resolve("my 氣 games").toString()));
    home = folder.resolve("my 氣 games/automa");
  }

  private static ProcessBuilder wine(Path in, String jdk, String... command) {
    ProcessBuilder wine =
        new ProcessBuilder(
            Stream.concat(Stream.of("wine", "cmd", "/c"), Stream.of(command)).toList());
    // Java on Windows can open only the names that its code page has.
    wine.environment()
        .putAll(
            Map.of(
                "WINEPREFIX",
                Path.of("target/wine").toAbsolutePath().toString(),
                "WINEDEBUG",
                "-all",
                "JAVA_HOME",
                "Z:" + jdk.replace('/', '\\'),
                "LC_ALL",
                "ja_JP.UTF-8"));
    wine.environment().remove("AUTOMA_CACHE");
    return wine.directory(in.toFile());
  }

  private static Fixtures.Run automa(String... arguments) throws IOException {
    return Launched.run(
        wine(
            home,
            System.getProperty("windows.jdk"),
            Stream.concat(Stream.of("bin\\automa.bat"), Stream.of(arguments))
                .toArray(String[]::new)));
  }

  @Test
  void theScenariosPassAndAHouseRuleCompiles() throws IOException {
    assertThat(automa("test").out()).matches("\\d{3} passed, 0 failed\\s+");
    Fixtures.write(
        home.resolve("mine/a.drl"),
        "rule \"A\" salience 990 when Actor() then orders.waitHere().because(\"氣を待つ\"); end");
    assertThat(
            automa(
                    "decide",
                    "scenarios\\tables\\teahouse.yaml",
                    "--house",
                    "mine",
                    "--out",
                    "my plan.txt")
                .status())
        .isZero();
    assertThat(Fixtures.read(home.resolve("my plan.txt"))).contains("氣を待つ");
    assertThat(automa("decide", "missing.yaml").status()).isEqualTo(2);
  }

  @Test
  void aMissingJavaIsNamed() throws IOException {
    Fixtures.Run run = Launched.run(wine(home, "/nowhere", "bin\\automa.bat", "test"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Java was not found");
  }

  @Test
  void aDoubleClickPlaysAndTheRulesScreenWritesBesideThePackage() throws IOException {
    try (Launched play =
        Launched.serving(
            wine(home.resolve("bin"), System.getProperty("windows.jdk"), "automa.bat"))) {
      String revision = play.client().get("/api/rules").json().path("revision").asText();
      assertThat(
              play.client()
                  .post(
                      "/api/rules",
                      RulesScreen.line("Mine", "", "none", "wait")
                          .put("revision", revision)
                          .toString())
                  .text())
          .contains("\"origin\":\"screen\"");
      assertThat(home.resolve("house-rules/mine.drl")).exists();
    } finally {
      ProcessBuilder end = wine(home, "").command("wineserver", "--kill");
      Launched.run(end);
    }
  }
}
