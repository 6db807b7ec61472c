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
    assertThat(host.games().folder().games()).isEmpty();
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
    assertThat(send("'units', 'units': 'in'").at("/table/width").asDouble()).isEqualTo(23.622047);
    JsonNode market = send("'location', 'name': 'Street market'");
    assertThat(market.at("/table/width").asDouble()).isEqualTo(35.433071);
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

  @ParameterizedTest
  @ValueSource(strings = {"", "Teahouse"})
  void aCountInANameMeansTheSameInSetUpAndInAGame(String location) {
    send("'location', 'name': '" + location + "'");
    for (String list : List.of("automa", "player", "features")) {
      send("'add', 'to': '%s', 'set': {'name': 'Ａ %1$s ×2'}".formatted(list));
    }
    host.client().post("/api/draft/start", "{}");
    for (String list : List.of("automa", "player", "features")) {
      JsonNode table =
          host.client()
              .command("'add', 'to': '%s', 'set': {'name': 'B %1$s　×２'}".formatted(list))
              .json()
              .path("table");
      assertThat(
              names(
                  list.equals("features") ? table.path(list) : table.path(list).path("characters")))
          .endsWith("Ａ " + list + " 1", "Ａ " + list + " 2", "B " + list + " 1", "B " + list + " 2");
      assertThat(table.findValues("at")).doesNotHaveDuplicates();
    }
    assertThat(host.client().command("'undo'").text()).doesNotContain("\"B features 1\"");
    assertThat(host.client().command("'add', 'to': 'features', 'set': {'name': 'C ×0'}").text())
        .contains("at least 1");
  }

  @Test
  void changingUnitsAndBackChangesNothing() {
    send("'location', 'name': 'Street market'");
    for (String size : List.of("90", "91.3", "120.07")) {
      for (List<String> units : List.of(List.of("cm", "in"), List.of("in", "cm"))) {
        send("'units', 'units': '" + units.get(0) + "'");
        JsonNode before = send("'size', 'set': {'width': '" + size + "'}");
        assertThat(send("'units', 'units': '" + units.get(1) + "'")).isNotEqualTo(before);
        assertThat(send("'units', 'units': '" + units.get(0) + "'")).isEqualTo(before);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"６５４", "654", "６　５　４", "６，５４"})
  void diceAreReadHoweverTheyAreTyped(String typed) {
    host.client().post("/api/draft/start", "{'apart': true}");
    JsonNode plain = host.client().command("'dice', 'faces': [6, 5, 4]").json().get("scene");
    host.client().command("'undo'");
    assertThat(host.client().command("'dice', 'faces': '" + typed + "'").json().get("scene"))
        .isNotNull()
        .isEqualTo(plain);
  }

  @Test
  void setUpsPocketFileHasItsOwnGangWhileThereIsAGame() throws InterruptedException {
    String gang =
        "'gang', 'to': 'automa', 'set': {'startingChi': 0, 'characters': [{'name': '%s'}]}";
    send(gang.formatted("Oldtimer"));
    host.client().post("/api/draft/start", "{}");
    send(gang.formatted("Newcomer"));
    host.client().post("/api/pocket?from=setup", "{}");
    while (!host.client().get("/api/pocket").json().get("ready").asBoolean()) {
      Thread.sleep(50);
    }
    assertThat(host.client().get("/api/pocket/file").text())
        .contains("Newcomer")
        .doesNotContain("Oldtimer");
  }
}
