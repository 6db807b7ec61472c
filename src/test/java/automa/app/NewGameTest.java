package automa.app;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Plots;
import automa.model.Layout;
import automa.model.Pack;
import automa.model.Piece;
import automa.model.RuleSet;
import automa.model.Table;
import automa.store.Locations;
import automa.store.TableWriter;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewGameTest {
  private static final RuleSet RULES = Fixtures.SHIPPED.rules();

  /** Between them these have every plot, location, complication and role. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aDealIsLegalAndIsPlayedToAnEnd(int i) {
    Table table =
        Plots.deal(
            i,
            RULES.names(Pack.Kind.PLOTS).get(i),
            new Locations(RULES).names().get(i),
            RULES.names(Pack.Kind.COMPLICATIONS).get(i),
            i % 2 == 0 ? "automa" : "player");
    Plots.checkOpening(table);
    assertThat(Fixtures.table(TableWriter.yaml(TableWriter.tree(table)))).isEqualTo(table);
    assertThat(Plots.playSoundly(Fixtures.SHIPPED.against(List.of()), table, i).winner())
        .isNotNull();
  }

  @Test
  void theSameSeedGivesTheSameFileAndOneChoiceLeavesTheOtherRolls() {
    String file = Fixtures.run("new", "--seed", 7).out();
    assertThat(Fixtures.run("new", "--seed", 7).out()).isEqualTo(file);
    Table rolled = Fixtures.table(file);
    Table byEye = Fixtures.table(Fixtures.run("new", "--seed", 7, "--location", "None").out());
    assertThat(byEye.layout()).isInstanceOf(Layout.Measured.class);
    assertThat(byEye.mission().plot()).isEqualTo(rolled.mission().plot());
    assertThat(byEye.automa().inPlay()).allMatch(figure -> !figure.get(Piece.DEPLOYED).isEmpty());
  }

  @Test
  void anUnknownNameIsRefusedWithTheChoices() {
    Fixtures.Run run = Fixtures.run("new", "--plot", "teft", "--lang=en");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("teft", "arrest, rescue, revenge, sabotage, theft");
  }

  @Test
  void aPlotThatLacksAPieceIsRefused(@TempDir Path folder) {
    Path file =
        Fixtures.write(
            folder.resolve("t.yaml"),
            "plot: theft\nattacker: automa\nfeatures: [{name: Car, role: exit}]\nautoma: {startingChi: 0}");
    assertThat(Fixtures.run("decide", file, "--lang=en").err())
        .contains("t.yaml:1: theft needs 1 feature with \"role: prize\", and the table has 0.");
  }

  @Test
  void aLocationWithNoRoomIsRefused(@TempDir Path house) {
    Fixtures.write(house.resolve("locations/cupboard.yaml"), "table: {width: 20, depth: 20}");
    assertThat(
            Fixtures.run(
                    "new",
                    "--location",
                    "cupboard",
                    "--plot",
                    "revenge",
                    "--complication",
                    "none",
                    "--house",
                    house,
                    "--lang=en")
                .err())
        .contains("There is no room to deploy");
  }

  @Test
  void aSimulationCountsItsEndingsAndAKeptGameIsTold(@TempDir Path folder) {
    Path file = folder.resolve("t.yaml");
    Fixtures.run("new", "--seed", 2, "--plot", "revenge", "--location", "teahouse", "--out", file);
    JsonNode endings =
        Fixtures.run("simulate", file, "--games", 4, "--json", "--keep", 1, "--saves", folder)
            .json()
            .path("endings");
    assertThat(endings.valueStream().mapToInt(JsonNode::asInt).sum()).isEqualTo(4);
    assertThat(endings.fieldNames())
        .toIterable()
        .isSubsetOf("revenge-taken", "revenge-survived", "wipe-out");
    assertThat(Fixtures.run("recap", "--saves", folder, "--lang=en").out())
        .contains(
            "Ten years ago",
            "<h2>Turn 2</h2>",
            "<img src=\"data:image/svg+xml",
            " puts ",
            "turning point");
  }

  @Test
  void aSuspectWithAGunIsNotDeployedOutOfReach() {
    Plots.checkOpening(Plots.deal(100_517, null, null, null, null));
  }
}
