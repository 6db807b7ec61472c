package automa.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import automa.Fixtures;
import automa.engine.Plan;
import automa.engine.Request;
import automa.model.Language;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Table;
import automa.view.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditingRulesTest {
  private static final Table DUEL =
      Fixtures.table(
          """
          automa: {startingChi: 2, characters: [{name: 手下, prone: true, actions: 3}]}
          player: {characters: [{name: Hero}]}
          distances: {手下: {Hero: 15}}
          """);

  private Path rules;

  @BeforeEach
  void copyRules(@TempDir Path folder) {
    rules = Fixtures.copyOfRules(folder);
  }

  private List<String> steps() {
    return Fixtures.steps(Fixtures.load(rules).decide(DUEL, Request.WHOLE_GANG));
  }

  private String refusal(String drl) {
    Fixtures.write(rules.resolve("mine.drl"), drl);
    Fixtures.Run run = Fixtures.run("decide", Fixtures.BRAWL, "--rules", rules, "--lang", "en");
    assertThat(run.status()).isEqualTo(2);
    return run.err();
  }

  @Test
  void aDeletedRuleIsGoneWithNoFallback() throws IOException {
    Files.delete(rules.resolve("flow/1-stand-up.drl"));
    assertThat(steps()).containsExactly("chi-jump Hero", "melee Hero");
  }

  @Test
  void withNoRulesNobodyDoesAnything() throws IOException {
    for (Path file : Fixtures.filesUnder(rules)) {
      if (file.toString().endsWith(".drl")) {
        Files.delete(file);
      }
    }
    assertThat(steps()).isEmpty();
  }

  @Test
  void aNewFileFromNotepadCountsButPacksDoNot() {
    Fixtures.write(rules.resolve("variants/off/broken.drl"), "not DRL");
    Fixtures.write(
        rules.resolve("deep/mine.drl"),
        "\uFEFFpackage mine;\r\nrule \"挑発\" salience 550\r\nwhen Actor(name == \"手下\", actionsLeft == 2)\r\nthen orders.step(\"taunt\"); end");
    assertThat(steps()).containsExactly("stand-up", "taunt", "chi-jump Hero");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          move: long                                            | stand-up, move Hero, melee Hero
          sticks: {cm: {long: 14}}                              | stand-up, move Hero, move Hero
          chiJump: {chi: 3}                                     | stand-up, move Hero, move Hero
          chiJump: {ranks: [protagonist]}                       | stand-up, move Hero, move Hero
          chiJump: {distance: 14}                               | stand-up, move Hero, move Hero
          """)
  void aChangedSettingCountsAndTheRestKeepTheirDefaults(String settings, String expected) {
    Fixtures.write(rules.resolve("game.yaml"), settings);
    assertThat(String.join(", ", steps())).isEqualTo(expected);
  }

  @Test
  void theRallyAndAttackSettingsAreObeyed() {
    Fixtures.write(
        rules.resolve("game.yaml"),
        """
        rally: {actionCost: 1, chi: 2, extraActions: 3, activatesExtras: no}
        attack: {maxActions: 2}
        shooting: {intoMelee: yes, fromMelee: yes}
        """);
    Table table =
        Fixtures.table(
            """
            automa:
              points: 100
              startingChi: 2
              characters: [{name: Boss, rank: protagonist, actions: 1}, {name: Bow, range: long, actions: 1}]
            player: {characters: [{name: Hero}]}
            distances: {Bow: {Hero: contact}}
            """);
    Plan plan = Fixtures.load(rules).decide(table, Request.WHOLE_GANG);
    assertThat(Fixtures.steps(plan)).containsExactly("rally Bow", "shoot Hero", "shoot Hero");
    assertThat(plan.everyList())
        .extracting(list -> list.steps().get(0).actions())
        .containsExactly(1, 2, 1);
    assertThat(plan.after().automa().chi()).isZero();
  }

  @Test
  void aMisspeltSettingIsRefusedWithItsLine() {
    Fixtures.write(rules.resolve("game.yaml"), "move: long\nchiJump: {distanse: 3}");
    assertThat(refusal(""))
        .contains("game.yaml:2: Unknown key \"distanse\". Did you mean \"distance\"?");
  }

  @Test
  void eachMistakeInARuleIsPlacedAndExplained() {
    assertThat(
            refusal(
                """
                rule "A" when
                  Actor(pron)
                then end
                rule "B" when Actor() then
                  orders.standup();
                end
                rule "C" when
                  Chi(current > "x")
                then end
                rule "D" when Actr() then end
                """))
        .containsSubsequence(
            "mine.drl:2:",
            "Did you mean \"prone\"?",
            "Actor(pron)",
            "mine.drl:5:",
            "Did you mean \"standUp\"?",
            "mine.drl:8:",
            "different kinds",
            "mine.drl:10:",
            "Did you mean \"Actor\"?")
        .doesNotContain("Lambda", ".java");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          Actor(actionLeft > 1) then                  # Did you mean "actionsLeft"?
          Actor(prone || nam == "any word") then      # Did you mean "name"?
          Actor($n : actionLeft) then                 # Did you mean "actionsLeft"?
          Actor(!inMele) then                         # Did you mean "inMelee"?
          Opponent(distanc.within("short")) then      # Did you mean "distance"?
          Chi(current <= startin) then                # Did you mean "starting"?
          Actor(rank == EXTRA) then                   # Did you mean "Rank.EXTRA"?
          $me : Actor() then orders.step($me.name);   # Did you mean "name()"?
          Chi(actionsLeft > 1) then                   # no property called "actionsLeft" here.
          Chi(current > $my.actionsLeft) then         # "current > $my.actionsLeft" is not known here.
          """)
  void aWrongWordIsNamedWhereverItStands(String rule, String words) {
    List<RuleSet.Drl> alone =
        List.of(new RuleSet.Drl("mine.drl", "rule \"A\" when\n" + rule + " end", ""));
    Refusal refusal = assertThrows(Refusal.class, () -> DrlCompiler.compile(alone));
    assertThat(new Words(Language.EN).say(refusal.mistakes().get(0)))
        .startsWith("mine.drl:2:")
        .contains(words + "\n");
  }

  @Test
  void badSyntaxIsPlaced() {
    assertThat(refusal("rule \"A\"\nwhen Actor(prone\nthen end"))
        .contains("mine.drl:3:")
        .hasLineCount(2);
    assertThat(refusal("// 全角　可\nrule \"A\"\nwhen　Actor() then end"))
        .contains("mine.drl:3: This line holds a full-width space");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $a : Actor() then update($a); insert(new Object());    | never settle: "Bad" kept running
          Actor() then while (true) {}                           | never settle: "Bad" kept running
          Actor() then orders.step("glare").spending(0);         | never settle: "Bad" keeps ordering "glare"
          Actor() then orders.step("nova").paying(7);            | "Bad" ordered a step of 7 chi, with 6 left
          Actor() then orders.standUp();                         | "Bad" ordered a step of 1 actions, with 0 left
          Opponent(distance.within("lng")) then                  | "Bad" failed: "lng" is not a length
          """)
  void aRuleThatRunsAwayOrCheatsIsStoppedAndNamed(String body, String message) {
    assertThat(refusal("\nrule \"Bad\" salience 9999 when " + body + "\nend"))
        .contains("mine.drl:2:", message);
  }
}
