package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.app.Games;
import automa.app.LiveRules;
import automa.app.Snapshot;
import automa.drools.RuleCache;
import automa.model.Figure;
import automa.model.Language;
import automa.model.State;
import automa.model.Table;
import automa.store.Json;
import automa.store.RulesFolder;
import automa.view.Scene;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule that asks for the impossible is named with its place, and the game is kept. */
class ImpossibleChangesTest {
  private static final String TABLE =
      """
      table: {width: 5, depth: 2.5}
      features: [{name: Idol, uses: 0}, {name: Gong, uses: 0, size: 1, at: [2.5, 1]}]
      automa:
        startingChi: 0
        characters: [{name: Thug, carrying: Idol, at: [1.25, 1.25]}, {name: Late, reserve: true}]
      player: {characters: [{name: Hero, at: [3.75, 1.25]}]}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "start | enter($late, $gong) | There is no room on the table for Late.",
        "start | wound($late, 1) | Late is not in play.",
        "start | enter($me, $gong) | Thug is in play already.",
        "start | wound($gong, 1) | Gong is not a character",
        "MAIN | pickUp($gong) | Thug carries Idol already, and cannot carry Gong too.",
        "MAIN | waitHere().entering($late, $gong) | There is no room on the table for Late."
      })
  void itIsNamedAndNothingIsLost(String group, String order, String cause, @TempDir Path folder)
      throws IOException {
    Path house = folder.resolve("house");
    Fixtures.write(
        house.resolve("mine.drl"),
        """

        rule "Too much" agenda-group "%s" salience 999
        when $me : Actor() $late : Absent(name == "Late") $gong : LocationFeature()
        then orders.%s; end
        """
            .formatted(group, order));
    LiveRules rules =
        new LiveRules(() -> new RulesFolder(Path.of("rules"), house), RuleCache.ofUser());
    try (Games games = new Games(rules, folder.resolve("saves"))) {
      Table table = rules.automa().tables().read(TABLE, "table.yaml").get(0).table();
      games.start(table, 1);
      Snapshot after =
          games.command(
              Json.object()
                  .put("revision", 1)
                  .put("command", "tap")
                  .put("button", "successes:0:1"));
      Scene scene = after.scene(Language.EN);
      assertThat(scene.notices() + " " + scene.hints()).contains("mine.drl:2", "Too much", cause);
      assertThat(after.table().figure("Late").has(State.RESERVE)).isTrue();
      assertThat(after.table().figure("Thug").get(Figure.CARRYING)).isEqualTo("Idol");
    }
  }
}
