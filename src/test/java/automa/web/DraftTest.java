package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Hosted;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Set-up, through its routes. */
class DraftTest {
  @TempDir Path saves;
  private Hosted host;

  @BeforeEach
  void start() throws IOException {
    host = Hosted.on(saves, null);
  }

  @AfterEach
  void stop() throws IOException {
    host.close();
  }

  private JsonNode send(String command) {
    Client.Reply reply = host.client().post("/api/draft", "{'command': " + command + "}");
    assertThat(reply.status()).as(reply.text()).isEqualTo(200);
    return reply.json().path("table");
  }

  private static List<String> names(JsonNode list) {
    return list.valueStream().map(entry -> entry.path("name").asText()).toList();
  }

  @Test
  void itOutlastsARestartWithItsUndo() throws IOException {
    JsonNode typed = send("'add', 'to': 'automa', 'set': {'name': 'Porter'}");
    JsonNode replaced =
        send("'gang', 'to': 'automa', 'set': {'startingChi': 1, 'characters': [{'name': 'Monk'}]}");
    host.close();
    host = Hosted.on(saves, null);
    assertThat(host.client().get("/api/draft").json().path("table")).isEqualTo(replaced);
    assertThat(send("'undo'")).isEqualTo(typed);
    assertThat(send("'redo'")).isEqualTo(replaced);
    assertThat(host.games().games()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'name': 'Goon', 'count': '４'",
        "'name': 'Goon ×4'",
        "'name': 'Goon x 4'",
        "'name': 'Goon×４'"
      })
  void fourGoonsAreFourFiguresOnAMapToo(String typed) {
    send("'location', 'name': 'Street market'");
    assertThat(
            names(send("'add', 'to': 'player', 'set': {" + typed + "}").at("/player/characters")))
        .endsWith("Goon 1", "Goon 2", "Goon 3", "Goon 4");
  }

  @Test
  void aRefusalNamesItsFieldInThePlayersLanguage() {
    JsonNode refusal =
        host.client()
            .post(
                "/api/draft?lang=ja",
                "{'command': 'add', 'to': 'automa', 'set': {'name': 'A', 'quality': 9}}")
            .json();
    assertThat(refusal.path("field").asText()).isEqualTo("quality");
    assertThat(refusal.path("error").asText()).contains("クオリティ").doesNotContain("quality");
    assertThat(
            host.client()
                .post(
                    "/api/draft",
                    "{'command': 'add', 'to': 'automa', 'set': {'name': 'A', 'traits': [{'name': 'Kick', 'chi': 2}]}}")
                .status())
        .isEqualTo(400);
  }

  @Test
  void inchesReachTheMapAndEveryLaterLocation() {
    send("'location', 'name': 'Teahouse'");
    assertThat(send("'units', 'units': 'in'").at("/table/width").asDouble()).isEqualTo(23.62);
    JsonNode market = send("'location', 'name': 'Street market'");
    assertThat(market.at("/table/width").asDouble()).isEqualTo(35.43);
    assertThat(names(market.path("features"))).containsExactly("Melons", "Ladder");
    assertThat(send("'size', 'set': {'width': '120', 'depth': '２０'}").path("table").toString())
        .isEqualTo("{\"width\":120,\"depth\":20}");
    assertThat(send("'location', 'name': ''").findValues("at")).isEmpty();
  }

  @Test
  void aGangWithABehaviourBringsAMapAndItsPostFollowsItsFigure() {
    assertThat(
            send("'gang', 'to': 'automa', 'set': {'startingChi': 1, 'characters': [{'name': 'Watch', 'behaviour': 'sentry', 'at': [500, 500], 'memory': {'home': [500, 500]}}]}")
                .has("table"))
        .isTrue();
    assertThat(
            send("'edit', 'character': 'Watch', 'set': {'at': [20, 30]}")
                .at("/automa/characters/0/memory/home")
                .toString())
        .isEqualTo("[20,30]");
  }

  @Test
  void theSampleGangsHaveAnOrderAtTheThirdTap() {
    host.client().post("/api/draft/start", "{'apart': true}");
    host.client().tap("successes:0:2");
    assertThat(host.client().tap("answer:0").at("/scene/steps/0/do").asText()).isEqualTo("move");
  }

  @Test
  void theNextFiguresDiceAreTheDoneAndCanBeRolledUnasked() {
    host.client().post("/api/draft/start", "{'apart': true}");
    assertThat(host.client().tap("successes:0:3").at("/scene/steps/0/do").asText())
        .isEqualTo("focus-dice");
    host.client().command("'undo'");
    host.client().tap("successes:0:2");
    host.client().tap("answer:0");
    JsonNode inOne = host.client().tap("roll:0").path("scene");
    host.client().command("'undo'");
    host.client().tap("done");
    assertThat(host.client().tap("roll:0").path("scene")).isEqualTo(inOne);
    host.client().command("'undo'");
    host.client().command("'undo'");
    assertThat(host.client().command("'tap', 'button': 'done', 'roll': true").json().path("scene"))
        .isEqualTo(inOne);
  }

  @Test
  void gamesAreListedWithTheirTurnRenamedAndDeleted() {
    host.client().post("/api/draft/start", "{'apart': true}");
    Stream.of("successes:0:0", "done", "end-turn").forEach(host.client()::tap);
    JsonNode listed =
        host.client().post("/api/games/change", "{'game': 1, 'name': 'Friday'}").json().get(0);
    assertThat(listed.path("name").asText() + listed.path("turn")).isEqualTo("Friday2");
    assertThat(host.client().post("/api/games/change", "{'game': 1, 'delete': true}").json())
        .isEmpty();
    assertThat(host.client().get("/api/game").status()).isEqualTo(404);
    host.client().post("/api/draft/start", "{}");
    assertThat(host.client().get("/api/games").json().at("/0/name").asText())
        .startsWith("Black Heron");
  }
}
