package automa.space;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import automa.Fixtures;
import automa.engine.Plan;
import automa.model.Language;
import automa.model.Refusal;
import automa.model.Table;
import automa.model.Units;
import automa.view.Details;
import automa.view.PlanText;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class TerrainTest {
  /** One thug and one hero on a table of 60 by 60. */
  private static Table table(String terrain, String thug, String hero) {
    return Fixtures.table(
        "table: {width: 60, depth: 60}\nterrain: ["
            + terrain
            + "]\nautoma: {startingChi: 0, characters: [{name: Thug, actions: 1, "
            + thug
            + "}]}\nplayer: {characters: [{name: Hero, "
            + hero
            + "}]}");
  }

  private static String order(Table table) {
    return String.join(
        "\n",
        PlanText.of(
            Fixtures.plan(table), Fixtures.SHIPPED.words(Language.EN, Units.CM), Details.NONE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {name: the bar, kind: wall, rect: [20, 30, 30, 2]} | at: [24, 36] | at: [24, 10] | 12 cm round the left end of the bar toward Hero
      {kind: wall, rect: [25, 30, 10, 2]} | at: [30, 36] | at: [30, 10] | Two ways tie
      {kind: wall, rect: [25, 30, 10, 2]} | at: [30, 36] | at: [30, 10] | left end of the wall
      {kind: wall, outline: [[20, 30], [30, 30], [30, 30], [50, 30], [50, 32], [20, 32], [20, 30]]} | at: [47, 36] | at: [47, 10] | right end
      {kind: wall, rect: [0, 30, 30, 2]}, {kind: wall, rect: [30, 30, 30, 2]} | at: [30, 33], base: 0, range: long | at: [30, 28] | Move 1 cm toward
      {kind: wall, rect: [0, 30, 30, 2]}, {kind: wall, rect: [30, 28, 30, 2]} | at: [33, 33], base: 0, range: long | at: [27, 27] | Move 4.2 cm toward
      {kind: wall, rect: [0, 30, 28.75, 2]}, {kind: wall, rect: [31.25, 30, 28.75, 2]} | at: [27, 35] | at: [33, 27] | into contact with Hero
      {kind: wall, rect: [20, 30, 30, 2]} | at: [22, 32.5] | at: [24, 10] | 12 cm round the left end
      {kind: wall, rect: [20, 30, 30, 2]} | at: [19.5, 32.5] | at: [24, 10] | Move 12 cm
      {kind: wall, rect: [0, 30, 60, 0.2]} | at: [30, 31] | at: [30, 29] | Wait
      {kind: gap, rect: [5, 5, 2, 2]} | at: [0, 60] | at: [30, 60] | Move 12 cm toward
      {kind: platform, rect: [20, 20, 20, 20]} | at: [30, 41.25] | at: [30, 38.75] | No walk brings it closer
      {name: the roof, kind: platform, rect: [20, 20, 20, 20]} | at: [30, 38] | at: [30, 47] | 6.5 cm down from the roof into contact
      {kind: platform, rect: [20, 20, 10, 20]}, {kind: platform, rect: [30, 20, 10, 20]} | at: [25, 30] | at: [35, 30] | 7.5 cm into contact
      {kind: platform, outline: [[20, 20], [30, 20], [30, 23], [23, 23], [23, 30], [20, 30]]} | at: [29, 22] | at: [22, 29] | 9.7 cm round
      {kind: platform, rect: [20, 28, 20, 4]} | at: [30, 36], range: long | at: [30, 24] | Move 12 cm round
      {kind: platform, rect: [20, 28, 20, 4]} | at: [30, 36], range: long | at: [30, 29] | Shoot Hero
      """)
  void awkwardGroundGetsTheRightOrder(String terrain, String thug, String hero, String words) {
    assertThat(order(table(terrain, thug, hero))).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {kind: wall, outline: [[0, 0], [9, 9], [9, 0], [0, 9]]} | terrain.unsound
      {kind: wall, outline: [[0, 0], [4, 4], [9, 9]]} | terrain.unsound
      {kind: wall, rect: [1, 1, 0, 5]} | terrain.no-size
      {kind: wall, rect: [1, 1, 2,5, 5]} | mend.comma-in-point
      {kind: wall} | terrain.shape
      {kind: wall, rect: [25, 25, 10, 10]} | at.in-wall
      {kind: gap, rect: [30, 25, 10, 10]} | at.in-gap
      """)
  void impossibleGroundIsRefusedByName(String terrain, String cause) {
    assertThatThrownBy(() -> table(terrain, "at: [30, 30]", "at: [50, 50]"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  /** The counts pass each point at which the search changes its ways. */
  @ParameterizedTest
  @ValueSource(ints = {150, 1100})
  void aWallOfManyBricksIsPassedLikeOneWall(int bricks) {
    String wall =
        IntStream.range(0, bricks)
            .mapToObj(
                i ->
                    "{kind: wall, rect: [" + 50.0 * i / bricks + ", 30, " + 50.0 / bricks + ", 2]}")
            .collect(joining(", "));
    assertThat(walk(wall)).isCloseTo(walk("{kind: wall, rect: [0, 30, 50, 2]}"), within(0.01));
  }

  @Test
  void aSawEdgeIsPassedLikeAStraightOne() {
    String teeth =
        IntStream.rangeClosed(0, 1200)
            .mapToObj(i -> "[" + i / 24.0 + ", " + (32 - i % 2) + "]")
            .collect(joining(", "));
    assertThat(walk("{kind: wall, outline: [" + teeth + ", [50, 30], [0, 30]]}"))
        .isCloseTo(walk("{kind: wall, rect: [0, 30, 50, 2]}"), within(0.01));
  }

  private static double walk(String terrain) {
    Plan plan = Fixtures.plan(table(terrain, "at: [5, 40], move: 200", "at: [5, 20]"));
    return plan.lists().get(0).steps().get(0).travel().length().most();
  }

  @Test
  void insideAUItFirstWalksAway() {
    Table table =
        Fixtures.SHIPPED
            .tables()
            .read(List.of(Path.of("scenarios/examples/terrain.yaml")))
            .get(0)
            .table();
    assertThat(Fixtures.plan(table).lists().get(0).steps().get(0).travel().path().get(1).y())
        .isGreaterThan(46);
  }

  @Test
  void anOpponentInADoorwayCutsOffTheNearerOneBehindIt() {
    Table table =
        Fixtures.table(
            """
        table: {width: 60, depth: 60}
        terrain: [{kind: wall, rect: [0, 30, 48, 2]}, {kind: wall, rect: [52, 30, 8, 2]}]
        automa: {startingChi: 0, characters: [{name: Thug, at: [10, 35], actions: 1}]}
        player: {characters: [{name: Hero, at: [10, 27]}, {name: Doorman, at: [50, 31]}]}
        """);
    assertThat(Fixtures.steps(Fixtures.plan(table))).containsExactly("move Doorman");
  }

  @Test
  void aCrowdSharesOutTheRoom() {
    String thugs =
        IntStream.range(0, 9)
            .mapToObj(
                i ->
                    "{name: T"
                        + i
                        + ", actions: 1, move: 30, at: ["
                        + (6 + 3 * (i % 3))
                        + ", "
                        + (6 + 3 * (i / 3))
                        + "]}")
            .collect(joining(", "));
    Plan plan =
        Fixtures.plan(
            Fixtures.table(
                "table: {width: 60, depth: 60}\nautoma: {startingChi: 0, characters: ["
                    + thugs
                    + "]}\nplayer: {characters: [{name: Hero, at: [1.25, 1.25]}, {name: Cook, at: [28, 28]}]}"));
    assertThat(Collections.frequency(Fixtures.steps(plan), "move Hero")).isBetween(1, 2);
    assertThat(Collections.frequency(Fixtures.steps(plan), "move Cook")).isGreaterThanOrEqualTo(5);
    RoutePropertiesTest.assertLegal(plan);
  }

  @Test
  void thePictureIsWellFormedWhateverTheNames(@TempDir Path folder) throws Exception {
    Path table =
        Fixtures.write(
            folder.resolve("t.yaml"),
            Fixtures.read(Path.of("scenarios/locations/teahouse.yaml"))
                .replace("Iron Ox", "<b>&%s"));
    assertThat(Fixtures.run("decide", table, "--svg", folder.resolve("t.svg")).status()).isZero();
    Document svg =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("t.svg").toFile());
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("<b>&%s", "the balcony", "12 cm");
    assertThat(svg.getElementsByTagName("polyline").getLength()).isGreaterThan(4);
    assertThat(Fixtures.run("decide", Fixtures.BRAWL, "--svg", folder.resolve("u.svg")).status())
        .isEqualTo(2);
  }
}
