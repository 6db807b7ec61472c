package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import automa.Fixtures;
import automa.model.Figure;
import automa.model.Odds;
import automa.model.State;
import automa.model.Text;
import automa.view.GameLog;
import automa.view.UndoNotices;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fights at the table. The rules of their sums have scenarios of their own. */
class FightsTest {
  private static final String DUEL =
      """
      automa:
        startingChi: 0
        characters: [{name: Thug, combat: 2}, {name: Pal, combat: 2}]
      player:
        characters: [{name: Hero, rank: bruiser, combat: 3, traits: [{name: Sway, when: defend, combat: 1}]}]
      distances: {Thug: {Hero: contact}, Pal: {Hero: 30}}
      """;

  private final Playing game =
      new Playing(DUEL).command("{'command': 'pick', 'character': 'Thug'}").tap("successes:0:2");

  @Test
  void theOddsAreACountOfAllThirtySixRolls() {
    for (int lead = -8; lead <= 8; lead++) {
      int ahead = lead;
      int[] margins = IntStream.range(0, 36).map(roll -> ahead + roll / 6 - roll % 6).toArray();
      Odds odds = new Odds(3 + lead, 3);
      assertThat(odds.tie()).isCloseTo(share(margins, margin -> margin == 0), within(1e-12));
      for (int least : new int[] {1, 2, 3, 6, 9}) {
        assertThat(odds.winBy(least)).isEqualTo(share(margins, margin -> margin >= least));
        assertThat(odds.loseBy(least)).isEqualTo(share(margins, margin -> -margin >= least));
      }
    }
  }

  private static double share(int[] margins, IntPredicate which) {
    return IntStream.of(margins).filter(which).count() / 36.0;
  }

  @Test
  void theScreenAndDecideGiveTheSameSums(@TempDir Path folder) {
    JsonNode shown = game.json().path("fight");
    assertThat(List.of(shown.path("attack").asInt(), shown.path("defence").asInt()))
        .containsExactly(2, 2);
    Path file = Fixtures.write(folder.resolve("duel.yaml"), DUEL);
    JsonNode decided =
        Fixtures.run("decide", file, "--for", "Thug", "--actions", 2, "--odds", "--json")
            .json()
            .findValue("fight");
    for (String key : List.of("attack", "defence", "win", "tie", "lose", "modifiers")) {
      assertThat(shown.path(key).toString()).isEqualTo(decided.path(key).toString());
    }
    assertThat(decided.path("win").asDouble()).isEqualTo(0.416667);
    assertThat(decided.at("/modifiers/0/rule").asText()).isEqualTo("A powerful attack");
  }

  @Test
  void aSwitchChangesTheSumsAndIsGoneWithItsFight() {
    game.tap("Hero +1 Sway");
    assertThat(game.json().at("/fight/defence").asInt()).isEqualTo(3);
    assertThat(game.steps()).containsExactly("melee Hero");
    game.command("{'command': 'dice', 'faces': [6, 3]}");
    assertThat(game.state().table().figure("Hero").has(State.PRONE)).isTrue();
    assertThat(game.state().table().figure("Hero").get(Figure.WOUNDS)).isZero();
    assertThat(game.state().switches()).isEmpty();
  }

  @Test
  void aTappedWoundIsOneWoundWhateverTheAssumedLimit() {
    game.tap("result:wounded:Thug");
    assertThat(game.state().table().figure("Thug").get(Figure.WOUNDS)).isEqualTo(1);
    assertThat(game.state().table().inPlay("Thug")).isTrue();
  }

  @Test
  void aFightTakesTwoDice() {
    assertThatThrownBy(() -> game.command("{'command': 'dice', 'faces': [6]}"))
        .hasMessageContaining("fight.two-dice");
  }

  @Test
  void thePlayersAttackHasItsSumsToo() {
    game.tap("result:nothing:Thug", "successes:0:0", "done", "attack:Thug");
    assertThat(game.json().at("/fight/sides/0/name").asText()).isEqualTo("Hero");
    game.command("{'command': 'dice', 'faces': [4, 2]}");
    assertThat(game.state().table().inPlay("Thug")).isFalse();
    assertThat(game.ids()).contains("roll-morale");
    assertThat(game.tap("roll-morale").ids()).doesNotContain("roll-morale");
  }

  @Test
  void thePlayersGangIsRemindedOnceAndUndoNamesAllWhoFled() {
    Playing game =
        new Playing(
                """
      automa: {startingChi: 0, characters: [{name: Thug}]}
      player:
        characters:
          - {name: Hero, rank: protagonist}
          - {name: Cook, quality: 7}
          - {name: Kid, quality: 7}
          - {name: Monk, out: true}
      settings: {moraleOutAt: 4}
      """)
            .command("{'command': 'state', 'character': 'Hero', 'state': 'out'}");
    assertThat(game.json().path("notices").toString())
        .contains("Your gang: Hero is out")
        .containsOnlyOnce("Each rolls");
    assertThat(game.ids()).doesNotContain("roll-morale");

    Outcome before = game.now;
    List<Text> said = new GameLog(game.automa.rules(), game.tap("roll-your-morale").now).lines();

    assertThat(new UndoNotices(game.automa.rules(), game.now, before).undo(said).toString())
        .contains(
            "Undone: Your gang: Morale: 0 hold, 2 flee", "Cook flees", "Kid flees", "from Thug");
    assertThat(game.state().reminders()).isEmpty();
  }
}
