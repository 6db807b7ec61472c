package automa;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PlayIT {
  @TempDir Path saves;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "ulimit stands in for a full disk")
  void aFullDiskASecondServerAndAKillLoseNothing() throws IOException {
    JsonNode acknowledged;
    try (Launched first =
        Launched.play(
            List.of("sh", "-c", "ulimit -f 80; exec \"$@\"", "sh"), saves, Fixtures.BRAWL)) {
      Client.Reply reply;
      do {
        acknowledged = first.client().game();
        reply = first.client().command("'chi', 'by': 1");
      } while (reply.status() == 200);
      assertThat(reply.status()).isEqualTo(507);
      assertThat(first.client().game()).isEqualTo(acknowledged);
      assertThat(
              Fixtures.run("play", "--saves", saves, "--port=0", "--no-browser", "--lang=en").err())
          .contains("already using");
    }
    try (Launched second = Launched.play(List.of(), saves)) {
      assertThat(second.client().game()).isEqualTo(acknowledged);
      assertThat(second.client().get("/api/page").json().path("troubles")).isEmpty();
      assertThat(second.client().command("'undo'").status()).isEqualTo(200);
    }
  }
}
