package automa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.app.Games;
import automa.model.Language;
import automa.model.Text;
import automa.store.Json;
import automa.store.SavedGame;
import automa.view.Scene;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
  private static final String DUEL =
      """
      table: {width: 30, depth: 30}
      automa: {name: <b>Reds, startingChi: 2, characters: [{name: Red, combat: 3, at: [10, 5]}]}
      player: {characters: [{name: Blue, combat: 3, at: [10, 25]}]}
      """;

  @TempDir Path folder;

  private Fixtures.Run simulate(String table, Object... options) {
    Path file = Fixtures.write(folder.resolve("table.yaml"), table);
    return Fixtures.run(
        Stream.concat(Stream.of("simulate", file, "--games", 20), Stream.of(options)).toArray());
  }

  @Test
  void theJsonAddsUpAndTheSeedSettlesIt() {
    JsonNode result = simulate(DUEL, "--json").json();
    assertThat(
            result.at("/automa/wins").asInt()
                + result.at("/player/wins").asInt()
                + result.path("draws").asInt())
        .isEqualTo(20);
    assertThat(result.at("/automa/rate").asDouble())
        .isEqualTo(result.at("/automa/wins").asInt() / 20.0)
        .isStrictlyBetween(
            result.at("/automa/low").asDouble(), result.at("/automa/high").asDouble());
    assertThat(simulate(DUEL, "--json").json()).isEqualTo(result);
    assertThat(simulate(DUEL, "--json", "--seed", 2).json()).isNotEqualTo(result);
  }

  @Test
  void theReportAndTheChartOwnUpToAssumedNumbers() throws Exception {
    Path chart = folder.resolve("chart.svg");
    assertThat(simulate(DUEL, "--svg", chart).out()).contains("<b>Reds", "Blue", "assumed");
    assertThat(
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(chart.toFile())
                .getDocumentElement()
                .getTextContent())
        .contains("<b>Reds", "assumed");
  }

  @Test
  void aHouseMindIsTheAutomasAloneAndAHouseRuleOfTheGameIsBothSides() {
    Path house = folder.resolve("house");
    Fixtures.write(
        house.resolve("a.drl"),
        """
        rule "Never attack" salience 250 when Actor(actionsLeft > 0) then orders.waitHere(); end
        rule "The attacker cannot lose" agenda-group "modifier"
        when $side : FightSide(attacking) then orders.addToRoll($side.fighter(), 20); end
        """);
    assertThat(simulate(DUEL, "--json", "--house", house).json().at("/player/wins").asInt())
        .isEqualTo(20);
  }

  @Test
  void aRuleThatFailsStopsTheRunWithItsSeedAndTable() {
    Path house = folder.resolve("house");
    Fixtures.write(
        house.resolve("a.drl"),
        "rule \"Boom\" salience 250 when Actor(inMelee) then orders.pause().paying(9); end");
    Fixtures.Run run = simulate(DUEL, "--house", house);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Boom", "--seed", "Blue");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aKeptGameIsSteppedThroughWithRedo() throws IOException {
    Path saves = folder.resolve("saves");
    assertThat(simulate(DUEL, "--keep", 3, "--saves", saves).err()).contains("as Game 1.");
    assertThat(simulate(DUEL, "--keep", 7, "--saves", saves).err()).contains("as Game 2.");
    try (Games games = new Games(Hosted.SHIPPED, saves)) {
      games.resumeLatest();
      while (games.snapshot().entry().redo() != SavedGame.NONE) {
        games.command(
            Json.object()
                .put("revision", games.snapshot().entry().revision())
                .put("command", "redo"));
      }
      assertThat(games.snapshot().scene(Language.EN).kind()).isEqualTo(Scene.Kind.OVER);
      assertThat(games.log().stream().map(Text::en)).anyMatch(line -> line.contains("wins by"));
    }
  }

  @Test
  void whatCannotBePlayedIsRefusedInPlainWords() {
    assertThat(
            simulate(
                    "automa: {startingChi: 0, characters: [{name: Red}]}\nplayer: {characters: [{name: Blue}]}")
                .err())
        .contains("map");
    assertThat(simulate(DUEL.substring(0, DUEL.indexOf("player"))).err()).contains("player");
    assertThat(simulate(DUEL, "--player-variants", "mastr").err()).contains("\"master\"");
    assertThat(simulate(DUEL, "--keep", 21).err()).contains("--keep", "20");
  }

  @Test
  void thePlayersVariantHasTheHouseRulesThatWereAddedToIt() {
    Path house = folder.resolve("house");
    Fixtures.write(house.resolve("shared.drl"), "function boolean lazy() { return true; }");
    Fixtures.write(
        house.resolve("variants/master/lazy.drl"),
        "rule \"Never attack\" salience 9000 when Actor(actionsLeft > 0) eval(lazy()) then orders.waitHere(); end");
    JsonNode plain = simulate(DUEL, "--json", "--player-variants", "master").json();
    JsonNode lazy =
        simulate(DUEL, "--json", "--player-variants", "master", "--house", house).json();
    assertThat(plain.at("/player/wins").asInt()).isGreaterThan(5);
    assertThat(lazy.at("/player/wins").asInt()).isLessThan(plain.at("/player/wins").asInt());
  }
}
