package automa;

import static org.assertj.core.api.Assertions.assertThat;

import automa.format.Json;
import automa.format.TableWriter;
import automa.model.Table;
import automa.packs.RulesFolder;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What players stored with a release must open, whole, in every later one. The files under
 * src/test/resources/formats are never edited: a new format version adds a folder.
 */
class FormatsTest {
  private static final Path FIRST = Path.of("src/test/resources/formats/1");

  @TempDir Path folder;

  @Test
  void scenariosPassWithAPlayersSettingsMessagesRulesAndPack() {
    assertThat(
            Fixtures.run(
                    "test",
                    FIRST.resolve("scenarios.yaml"),
                    "--house",
                    FIRST.resolve("house-rules"))
                .out())
        .isEqualTo("3 passed, 0 failed\n");
    assertThat(
            Fixtures.run(
                    "decide",
                    FIRST.resolve("scenarios.yaml"),
                    "--house",
                    FIRST.resolve("house-rules"),
                    "--lang=ja")
                .out())
        .contains("Heroを挑発する");
  }

  @Test
  void aWholeSettingsFileIsRead() {
    Path house =
        Fixtures.write(folder.resolve("game.yaml"), Fixtures.read(FIRST.resolve("game.yaml")))
            .getParent();
    assertThat(new RulesFolder(Path.of("rules"), house).read().settings().rally().pointsPerExtra())
        .isEqualTo(100);
  }

  @Test
  void aTableKeepsEveryValue() {
    for (String name : List.of("measured.json", "mapped.json")) {
      String text = Fixtures.read(FIRST.resolve(name));
      Table table = Fixtures.SHIPPED.tables().read(text, name).get(0).table();
      assertThat(Fixtures.parse(Json.write(TableWriter.tree(table))))
          .isEqualTo(Fixtures.parse(text));
    }
  }

  @Test
  void aSavedGameKeepsItsTableLogHistoryAndRosters() throws IOException {
    Fixtures.filesUnder(FIRST.resolve("saves"))
        .forEach(file -> Fixtures.write(folder.resolve(file.getFileName()), Fixtures.read(file)));
    JsonNode then = Fixtures.parse(Fixtures.read(FIRST.resolve("saves-as-shown.json")));
    try (Hosted host = Hosted.on(folder, null)) {
      Client client = host.client();
      assertThat(client.get("/api/page").json().path("troubles")).isEmpty();
      assertThat(client.game().path("table")).isEqualTo(then.path("table"));
      assertThat(client.get("/api/game/log?lang=en").json()).isEqualTo(then.path("log"));
      assertThat(client.get("/api/rosters").json()).isEqualTo(then.path("rosters"));
      int undone = 0;
      for (; client.game().path("canUndo").asBoolean(); undone++) {
        assertThat(client.command("'undo'").status()).isEqualTo(200);
      }
      assertThat(undone).isEqualTo(then.path("undos").asInt());
    }
  }
}
