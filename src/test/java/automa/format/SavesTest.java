package automa.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.app.Games;
import automa.words.Mistake;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
  @TempDir Path saves;

  @Test
  void undoAcrossATurnsEndAndARestartRollsTheSameDice() throws IOException {
    JsonNode rolled;
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      Client client = host.client();
      rolled = client.tap("roll:0").at("/scene/notes");
      client.command("'edit', 'character': 'Boss', 'set': {'out': true}");
      List.of("successes:0:0", "done", "end-turn", "roll:0").forEach(client::tap);
    }
    try (Hosted host = Hosted.on(saves, null)) {
      Client client = host.client();
      JsonNode last = client.game().path("table");
      List<String> notices = new ArrayList<>();
      while (client.game().path("canUndo").asBoolean()) {
        notices.add(client.command("'undo'").json().at("/scene/notices").toString());
      }
      assertThat(notices)
          .hasSize(6)
          .anyMatch(notice -> notice.contains("Put Boss back on the table"));
      notices.forEach(notice -> client.command("'redo'"));
      assertThat(client.game().path("table")).isEqualTo(last);
      assertThat(client.get("/api/game/log").text()).contains("Turn 2 begins");
      notices.forEach(notice -> client.command("'undo'"));
      assertThat(client.get("/api/game/log").json()).isEmpty();
      assertThat(client.tap("roll:0").at("/scene/notes")).isEqualTo(rolled);
      assertThat(client.game().path("canRedo").asBoolean()).isFalse();
    }
  }

  @Test
  void undoingAMoveSaysWhatToPutBack() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      host.client().command("'pick', 'character': 'Thug 1'");
      List.of("successes:0:1", "answer:0", "answer:2").forEach(host.client()::tap);
      assertThat(host.client().command("'undo'").json().at("/scene/notices").toString())
          .contains("Put Thug 1 back", "chi to 4");
    }
  }

  @Test
  void lookingChangesNothing() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      host.client().tap("roll:0");
      List<String> before = Fixtures.filesUnder(saves).stream().map(Fixtures::read).toList();
      for (String path :
          List.of(
              "/",
              "/api/game",
              "/api/game/log",
              "/api/game/table",
              "/api/games",
              "/api/rosters",
              "/card")) {
        assertThat(host.client().get(path).status()).as(path).isEqualTo(200);
      }
      assertThat(host.client().post("/api/ask", "{'kind': 'extra', 'taps': ['roll:0']}").status())
          .isEqualTo(200);
      assertThat(Fixtures.filesUnder(saves).stream().map(Fixtures::read)).isEqualTo(before);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.0, 404", "0.2, 404", "0.5, 200", "0.9, 200"})
  void aDamagedSaveIsSetAsideAndThePlayerIsTold(double soundPart, int status) throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      List.of("successes:0:0", "done").forEach(host.client()::tap);
    }
    Path file = saves.resolve("game-1.save");
    String whole = Fixtures.read(file);
    String damaged = whole.substring(0, (int) (whole.length() * soundPart));
    Fixtures.write(file, damaged);
    try (Hosted host = Hosted.on(saves, null)) {
      assertThat(host.client().get("/api/page").json().path("troubles").toString())
          .contains("game-1.save.damaged-1");
      assertThat(host.client().command("'chi', 'by': 1").status()).isEqualTo(status);
    }
    assertThat(saves.resolve("game-1.save.damaged-1")).hasContent(damaged);
  }

  @ParameterizedTest
  @CsvSource({
    "'\"undo\":0', '\"undo\":1'",
    "'\"redo\":-1', '\"redo\":-2'",
    "'\"cup\":\\{.*?},', ''",
    "'\"said\":\\[', '\"said\":[null,'",
    "'\"character\":\"Boss', '\"character\":\"Nobody'",
    "'.+', 'not JSON'"
  })
  void aSenselessLineUnderAGoodChecksumIsNamed(String pattern, String spoilt) throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      host.client().tap("successes:0:2");
    }
    Path file = saves.resolve("game-1.save");
    List<String> lines = Files.readAllLines(file);
    Fixtures.write(
        file,
        lines.get(0)
            + "\n"
            + Fixtures.saveLine(lines.get(1).substring(9).replaceFirst(pattern, spoilt)));

    try (Games games = new Games(Hosted.SHIPPED, saves)) {
      assertThatExceptionOfType(Refusal.class)
          .isThrownBy(games::resumeLatest)
          .satisfies(
              refusal ->
                  assertThat(refusal.mistakes())
                      .containsExactly(Mistake.at(file.toString(), 2, "saves.senseless")));
    }
  }

  @Test
  void aNewGameKeepsTheOldOneAndRostersAreKept() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      host.client().command("'chi', 'by': -1");
      host.client()
          .post(
              "/api/rosters",
              "{'name': 'Mine', 'gang': {'startingChi': 2, 'characters': [{'name': 'Ox'}]}}");
    }
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      assertThat(host.client().game().at("/table/automa/chi").asInt()).isEqualTo(4);
      assertThat(
              host.client()
                  .post("/api/games", "{'resume': 1}")
                  .json()
                  .at("/table/automa/chi")
                  .asInt())
          .isEqualTo(3);
      assertThat(host.client().get("/api/games").json()).hasSize(2);
      assertThat(host.client().get("/api/rosters").json().at("/Mine/characters/0/name").asText())
          .isEqualTo("Ox");
    }
  }
}
