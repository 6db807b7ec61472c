package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.ManualTest;
import automa.app.LiveRules;
import automa.app.Snapshot;
import automa.drools.RuleCache;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Piece;
import automa.model.State;
import automa.model.Table;
import automa.store.Json;
import automa.store.RulesFolder;
import automa.tools.diff.RandomTables;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** A game under every recipe that changes the table, and what must hold all through it. */
final class ChangingTable {
  private static final List<String> VARIANTS = new ArrayList<>();
  static final LiveRules RULES = rules();

  private static final String TABLE =
      """
      table: {width: 60, depth: 60}
      terrain: [{kind: wall, rect: [20, 28, 10, 2]}]
      features: [{name: Gate, uses: 0, at: [30, 57]}, {name: Idol, uses: 0, at: [12, 40]}, {name: Brazier, uses: 0, at: [50, 30]}]
      automa:
        startingChi: 3
        characters:
          - {name: Boss, rank: protagonist, traits: [Iron Shirt], combat: 3, at: [40, 40]}
          - {name: Ox, rank: bruiser, traits: [Bodyguard, Boxer], combat: 3, at: [42.5, 40]}
          - {name: Bomber, traits: [Grenade], range: long, at: [36, 33]}
          - {name: Thief, traits: [Thief], at: [12, 42.5]}
          - {name: Late, reserve: true}
      player:
        characters:
          - {name: Hero, rank: protagonist, combat: 3, at: [38, 20]}
          - {name: Cook, range: long, at: [42, 20]}
          - {name: Porter, at: [10, 10]}
          - {name: Nephew, reserve: true}
      neutrals:
        characters:
          - {name: Aunt, behaviour: civilian, at: [34, 22]}
          - {name: Vampire, behaviour: vampire, at: [55, 10]}
          - {name: Beggar, at: [5, 25]}
      """;

  private ChangingTable() {}

  private static LiveRules rules() {
    Path house = Path.of("target/changing-table");
    Path example = Path.of("src/test/resources/examples/changing-the-table/house");
    Fixtures.filesUnder(example)
        .forEach(
            file -> Fixtures.write(house.resolve(example.relativize(file)), Fixtures.read(file)));
    // The example's thief would end the game before it had begun.
    Fixtures.write(
        house.resolve("game.yaml"),
        Fixtures.read(example.resolve("game.yaml")) + "switchOff: [The idol is gone]\n");
    String cookbook = Fixtures.read(Path.of("docs/cookbook.md"));
    for (String test :
        ManualTest.writeRecipes(
            cookbook.substring(cookbook.indexOf("\n## Reinforcements")), house, true)) {
      Pattern.compile("recipe\\d+")
          .matcher(test)
          .results()
          .forEach(name -> VARIANTS.add(name.group()));
    }
    return new LiveRules(() -> new RulesFolder(Path.of("rules"), house), RuleCache.ofUser());
  }

  static Table table(String how) {
    Table map =
        RULES.automa().tables().read(TABLE + "variants: " + VARIANTS, "table.yaml").get(0).table();
    Table taped = RandomTables.measured(map, RULES.automa().planner().scale(map));
    return how.endsWith("map")
        ? map
        : how.endsWith("tape") ? taped : taped.withLayout(Layout.Measured.UNMEASURED);
  }

  /** One of the player's own taps on a piece, which may well be impossible. */
  static ObjectNode edit(Table table, SplittableRandom random) {
    List<String> figures = table.figures().map(Figure::name).toList();
    List<String> pieces = table.pieces().map(Piece::name).toList();
    String name = figures.get(random.nextInt(figures.size()));
    ObjectNode command = Json.object().put("command", "edit").put("character", name);
    ObjectNode set = command.putObject("set");
    boolean spare = table.gang(table.sideOf(name)).inPlay().size() > 2;
    switch (random.nextInt(6)) {
      case 0, 1 -> set.put("reserve", false).put("left", false);
      case 2 -> set.put("carrying", pieces.get(random.nextInt(pieces.size())));
      case 3 -> set.putNull("carrying");
      case 4 -> set.put(spare ? "left" : "disarmed", true);
      default -> set.put("prone", random.nextBoolean());
    }
    return command;
  }

  /** Every piece is in just one place, no two bases overlap, and no rule has failed. */
  static void check(Snapshot shown) {
    assertThat(shown.outcome().events()).noneMatch(GameEvent.RuleFailed.class::isInstance);
    for (Table table :
        List.of(shown.outcome().state().table(), shown.outcome().prompt().after().table())) {
      assertThat(table.pieces()).hasSize(15);
      for (Piece piece : table.pieces().toList()) {
        assertThat(State.ABSENT.stream().filter(piece::has).count()).as(piece.name()).isLessThan(2);
        assertThat(
                table.figures().filter(figure -> figure.get(Figure.CARRYING).equals(piece.name())))
            .as(piece.name())
            .hasSize(piece.has(State.CARRIED) ? 1 : 0);
      }
      List<Figure> standing =
          table
              .figures()
              .filter(figure -> figure.inPlay() && table.layout() instanceof Layout.Mapped)
              .toList();
      for (Figure one : standing) {
        assertThat(standing)
            .as(one.name())
            .allMatch(other -> other.equals(one) || other.at().distanceTo(one.at()) > 2.499);
      }
    }
  }
}
