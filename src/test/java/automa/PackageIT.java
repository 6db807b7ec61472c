package automa;

import static org.assertj.core.api.Assertions.assertThat;

import automa.drools.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The zip, unpacked where a player might put it and run from somewhere else. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the POSIX launcher")
class PackageIT {
  private static final String ZIP = "target/automa-" + Build.version() + ".zip";

  /** The shell makes and names the folder, since this JVM's locale may have no Japanese. */
  private static final String PREAMBLE =
      "set -e; home=\"$ROOT/my $(printf '\\346\\260\\243') games/automa\"; automa=\"$ROOT/link\"; ";

  private static Path root;

  @BeforeAll
  static void unpackAndRunOnce() throws Exception {
    root = Files.createTempDirectory("automa");
    Fixtures.Run first =
        shell(
            "mkdir -p \"$home\"; (cd \"$home/..\"; unzip -q '"
                + Path.of(ZIP).toAbsolutePath()
                + "');"
                + " ln -s \"$home/bin/automa\" \"$ROOT/far\"; ln -s far \"$automa\";"
                + " $automa decide \"$home/scenarios/games/temple.yaml\" --why");
    assertThat(first.err()).isEmpty();
    assertThat(first.out()).contains(".drl:");
    Path archive = Launched.archive(root.resolve("cache"));
    assertThat(Fixtures.filesUnder(root.resolve("cache")))
        .as("nothing was compiled, and only the rehearsal's rule was parsed")
        .contains(archive)
        .filteredOn(file -> !file.toString().matches(".*\\.(jsa|jar|jvm)"))
        .singleElement()
        .asString()
        .endsWith(".parts");
  }

  /** The jar's mode is part of what an archive is known by. */
  @AfterEach
  void makeWritable() throws IOException {
    shell("chmod -R u+w \"$home\"");
  }

  @AfterAll
  static void remove() throws IOException {
    shell("rm -rf \"$ROOT\"");
  }

  private static ProcessBuilder command(String script) throws IOException {
    ProcessBuilder command = new ProcessBuilder("sh", "-c", PREAMBLE + script);
    command
        .environment()
        .putAll(
            Map.of(
                "ROOT",
                root.toString(),
                "AUTOMA_CACHE",
                root.resolve("cache").toString(),
                "LC_ALL",
                "C",
                "JAVA_HOME",
                System.getProperty("java.home")));
    return command.directory(Files.createTempDirectory(root, "elsewhere").toFile());
  }

  private static Fixtures.Run shell(String script) throws IOException {
    return Launched.run(command(script));
  }

  @Test
  void aStartUsesTheArchiveAndSaysOnlyTheAnswer() throws IOException {
    assertThat(
            shell(
                "JAVA_OPTS=-Xshare:on $automa decide --lang=ja \"$home/scenarios/tables/yokocho.yaml\""))
        .isEqualTo(Fixtures.run("decide", "--lang=ja", "scenarios/tables/yokocho.yaml"));
    assertThat(shell("JAVA_OPTS=-Xlog:class+load $automa --version").out())
        .contains(
            "automa.store.RulesFolder source: shared objects file", "automa " + Build.version());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dd if=/dev/zero of=$made bs=1048576 seek=8 count=4 conv=notrunc | 0
          head -c 9000000 "$whole" > $made                                | 0
          echo older > $made.jvm; JAVA_OPTS=-Xshare:off                   | 0
          JAVA_OPTS=-Xshare:off                                           | 1
          """)
  void anArchiveThatIsDamagedOrAnotherJavasIsDropped(String change, int left) throws IOException {
    String copy =
        "mkdir other; for whole in \"$AUTOMA_CACHE\"/*.jsa; do made=other/${whole##*/}; cp \"$whole\" \"$whole.jvm\" other; done; ";
    String run =
        "; export JAVA_OPTS; AUTOMA_CACHE=other $automa --version; ls other | grep -c 'jsa$' || true; rm -r other";
    assertThat(shell(copy + change + run).out())
        .isEqualTo("automa " + Build.version() + "\n" + left + "\n");
  }

  /** The program that calls the entry point keeps its locale. */
  @Test
  void rulesCompileInTurkishWithArabicDigits() throws IOException {
    Fixtures.write(
        root.resolve("turkish/mine.drl"),
        """
        declare Idea id : int end
        rule "Think" salience 3000 when Actor() then insert(new Idea(0)); end
        rule "Improve" salience 2500 when $idea : Idea(id == 0) then modify($idea) { setId(1) } end
        rule "Insult" salience 2000 when Idea(id == 1) Actor(actionsLeft > 0)
        then orders.step("insult"); end
        """);
    Fixtures.write(
        root.resolve("Caller.java"),
        """
        import java.nio.file.Path;
        import java.util.Locale;
        class Caller {
          public static void main(String[] args) {
            var rules = automa.api.KungFuAutoma.load(Path.of("rules"), Path.of("../turkish"), Locale.getDefault());
            System.out.println(rules.decide(rules.read(Path.of("t.yaml")).get(0)).text());
            System.out.println(Locale.getDefault().toLanguageTag());
          }
        }
        """);
    String java =
        "cp -r \"$home/rules\" \"$home/lib/automa.jar\" .; cp \"$home/scenarios/tables/teahouse.yaml\" t.yaml;"
            + " AUTOMA_CACHE=empty \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=tr -Duser.country=TR -Duser.extensions=u-nu-arab ";
    String answer = shell(java + "-jar automa.jar decide --house ../turkish t.yaml").out();
    assertThat(answer).containsIgnoringCase("1. insult");
    assertThat(shell(java + "-cp automa.jar ../Caller.java").out())
        .isEqualTo(answer + "tr-TR-u-nu-arab\n");
    assertThat(shell(java + "-Duser.language=ja -jar automa.jar decide t.yaml").out())
        .contains("（主演）");
  }

  @Test
  void itInitsTestsAndPlaysFromAReadOnlyFolder() throws IOException {
    assertThat(shell("chmod -R a-w \"$home\"; $automa init; $automa test --filter teahouse").out())
        .endsWith(" passed, 0 failed\n");
    try (Launched server =
        Launched.serving(
            command(
                "exec $automa play --no-browser --port=0 --saves=saves \"$home/scenarios/tables/teahouse.yaml\""))) {
      assertThat(server.client().command("'chi', 'by': -1").json().at("/table/automa/chi").asInt())
          .isEqualTo(5);
    }
  }

  @Test
  void thePackagesRulesCountUnlessThisFolderHasItsOwn() throws IOException {
    String decide =
        "$automa decide \"$home/scenarios/tables/teahouse.yaml\" | grep -c 'Leap' || true; ";
    assertThat(
            shell(
                    "words=\"$home/rules/messages/en.yaml\"; cp \"$words\" kept;"
                        + " sed 's/Too far/Leap/' kept > \"$words\"; "
                        + decide
                        + "$automa init --all >/dev/null; "
                        + decide
                        + "cp kept \"$words\"")
                .out())
        .matches("[1-9]\n0\n");
  }

  @Test
  void aMissingOrOldJavaIsNamed() throws IOException {
    Fixtures.Run missing = shell("JAVA_HOME=/nowhere $automa --version");
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("no Java in JAVA_HOME", "Java 17 or later");
    for (String[] old : new String[][] {{"1.8.0_402", "8"}, {"11.0.22", "11"}}) {
      Fixtures.Run run =
          shell(
              "mkdir bin; echo 'echo openjdk version \\\""
                  + old[0]
                  + "\\\" >&2' > bin/java; chmod +x bin/java; JAVA_HOME=. $automa --version");
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).startsWith("Java " + old[1] + " is too old");
    }
  }

  @Test
  void theJarAloneHasItsRulesAndWritesUtf8InAnyLocale() throws IOException {
    Fixtures.Run run =
        shell(
            "cp \"$home/lib/automa.jar\" \"$home/scenarios/tables/yokocho.yaml\" .;"
                + " \"$JAVA_HOME/bin/java\" -Dfile.encoding=windows-1252 -jar automa.jar decide --lang=ja yokocho.yaml");
    assertThat(run.out()).contains("毒手の竜（主演）");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void theManualsJavaExampleRuns() throws IOException {
    Path example =
        Fixtures.write(
            root.resolve("Example.java"),
            Fixtures.blocks(Fixtures.read(Path.of("docs/programs.md")), "java").get(0));
    assertThat(
            Launched.run(
                    new ProcessBuilder(
                        Launched.JAVA, "-cp", "target/automa/lib/automa.jar", example.toString()))
                .out())
        .contains("Madam Heron: chi-jump [Inspector Lo]");
  }
}
