package automa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, run as a player would run it. */
class JarIT {
  @Test
  void decidesWithItsOwnRulesAndWritesUtf8InAnyLocale(@TempDir Path folder) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dfile.encoding=windows-1252",
            "-jar",
            Path.of("target/automa.jar").toAbsolutePath().toString(),
            "decide",
            "--lang=ja",
            Path.of("scenarios/tables/yokocho.yaml").toAbsolutePath().toString());
    command.environment().put("LC_ALL", "C");
    command.environment().put("AUTOMA_CACHE", folder.resolve("cache").toString());
    Process process = command.directory(folder.toFile()).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains("毒手の竜（主演）");
    assertThat(process.getErrorStream().readAllBytes()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }
}
