package automa.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.app.Games;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.view.Words;
import automa.web.Gate;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
      List.of("successes:0:1", "answer:2").forEach(host.client()::tap);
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
          .isThrownBy(() -> games.resume(1))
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

  @Test
  void anEarlierGameKeepsItsNumberAndIsTheOneResumed() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY)) {
      host.games().start(Fixtures.table(Hosted.ALLEY.replace("Alley", "Dock")), 1);
      host.client().post("/api/games", "{'resume': 1}");
    }
    try (Hosted host = Hosted.on(saves, null)) {
      assertThat(host.client().game().at("/table/name").asText()).isEqualTo("Alley");
      assertThat(host.games().folder().games())
          .extracting(game -> game.number() + game.name())
          .containsExactly("2Dock", "1Alley");
    }
  }

  @Test
  void aGameWhoseFolderIsDeletedIsSavedAgainWhole() throws IOException {
    try (Hosted host = Hosted.on(saves.resolve("gone"), Hosted.ALLEY)) {
      host.client().command("'chi', 'by': 1");
      for (Path file : Fixtures.filesUnder(saves)) {
        Files.delete(file);
      }
      Files.delete(saves.resolve("gone"));
      assertThat(host.client().command("'chi', 'by': 1").status()).isEqualTo(200);
    }
    try (Hosted host = Hosted.on(saves.resolve("gone"), null)) {
      assertThat(host.client().get("/api/game/log").json()).hasSize(2);
      assertThat(host.client().command("'undo'").json().at("/table/automa/chi").asInt())
          .isEqualTo(5);
    }
  }

  @Test
  void aFolderThatCannotBeUsedIsRefusedInPlainWords() {
    Path file = Fixtures.write(saves.resolve("file"), "");
    for (Path folder : List.of(file, file.resolve("below"))) {
      assertThat(Fixtures.run("play", "--saves", folder, "--port=0", "--lang=en").err())
          .contains("cannot be used")
          .doesNotContain("Exception", "java.");
    }
    assertThat(new Words(Language.EN).say(TextFile.cause(new AccessDeniedException("saves"))))
        .isEqualTo("permission is denied");
  }

  @Test
  void oneTapSaysThatAnEditWasSoAllAlongEvenAfterARestart() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY + "distances: {Boss: {Hero: 5, Cook: 9}}")) {
      host.client().tap("successes:0:3");
      assertThat(
              host.client()
                  .command("'edit', 'character': 'Hero', 'set': {'out': true}")
                  .json()
                  .at("/scene/notices")
                  .toString())
          .contains("count as played", "Attack Hero");
    }
    try (Hosted host = Hosted.on(saves, null)) {
      assertThat(host.client().tap("before").at("/scene/steps").toString()).contains("Attack Cook");
      assertThat(host.client().get("/api/game/log").text()).doesNotContain("Attack Hero");
      assertThat(host.client().command("'undo'").json().at("/scene/steps").toString())
          .contains("Attack Hero");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tally: {type: whole, default: 0}",
        "count: {type: flag, default: false}",
        "count: {type: text}"
      })
  void memoryThatNoLongerFitsItsPackIsNamedAndKept(String edited) throws IOException {
    Path pack = saves.resolve("house/variants/mine/pack.yaml");
    String declared = "memory:\n  count: {type: whole, default: 0}";
    Function<String, LiveRules> rules =
        manifest -> {
          Fixtures.write(pack, manifest);
          return new LiveRules(
              () -> new RulesFolder(Path.of("rules"), saves.resolve("house")), RuleCache.ofUser());
        };
    Hosted.on(
            saves,
            Hosted.ALLEY.replace("name: Boss,", "name: Boss, memory: {count: 7},")
                + "variants: [mine]",
            Gate.LOCAL,
            rules.apply(declared))
        .close();
    try (Hosted host = Hosted.on(saves, null, Gate.LOCAL, rules.apply("memory:\n  " + edited))) {
      assertThat(host.client().game().path("misfits").toString()).contains("count", "Boss: 7");
      assertThat(
              host.client().command("'edit', 'character': 'Boss', 'set': {'prone': true}").status())
          .isEqualTo(200);
    }
    try (Hosted host = Hosted.on(saves, null, Gate.LOCAL, rules.apply(declared))) {
      assertThat(host.client().game().at("/table/automa/characters/0/memory").toString())
          .isEqualTo("{\"count\":7}");
    }
    try (Hosted host = Hosted.on(saves, null)) {
      assertThat(host.client().get("/api/page").json().path("troubles").toString())
          .contains("latest saved game", "mine");
    }
  }
}
