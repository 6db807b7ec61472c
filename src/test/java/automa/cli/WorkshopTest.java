package automa.cli;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.store.RulesFolder;
import automa.store.Watch;
import automa.web.Gate;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkshopTest {
  private static final String PRONE =
      """
      automa: {startingChi: 0, characters: [{name: Thug, prone: true, actions: 2}]}
      player: {characters: [{name: Hero}]}
      distances: {Thug: {Hero: 30}}
      """;

  @TempDir Path folder;

  private Path house() {
    return folder.resolve("house-rules");
  }

  private Fixtures.Run run(Object... arguments) {
    return Fixtures.run(
        Stream.concat(Stream.of(arguments), Stream.of("--lang=en", "--house", house())).toArray());
  }

  private Path table(String yaml) {
    return Fixtures.write(folder.resolve("table.yaml"), yaml);
  }

  @Test
  void theManualsFirstRuleGoesFromInitToAPassingTest() {
    Fixtures.write(house().resolve("game.yaml"), "# mine");
    assertThat(run("init", folder).out()).contains("left 1 that");
    assertThat(house().resolve("game.yaml")).hasContent("# mine");
    assertThat(folder.resolve("rules")).doesNotExist();
    assertThat(run("test", folder.resolve("scenarios/flow")).status()).isZero();

    Path mine = house().resolve("mine.drl");
    Fixtures.write(mine, Fixtures.read(mine).replaceAll("(?m)^(/\\*|\\*/)$", ""));
    assertThat(run("check").out()).contains("no mistakes");
    Fixtures.Run diff = run("diff", "--tables", 100);
    assertThat(diff.out())
        .contains("a step by \"Shoot\" became one by \"Gunmen keep their distance\"");
    assertThat(diff.err()).contains("█");
    Path tests = table(diff.out());
    assertThat(Fixtures.SHIPPED.tables().read(List.of(tests)))
        .allMatch(test -> test.table().pieces().count() <= 7);
    assertThat(run("test", tests).status()).isZero();
    assertThat(Fixtures.run("test", tests).status()).isEqualTo(1);
  }

  @Test
  void aHouseFolderChangesReplacesSwitchesOffAndBringsPacks() {
    Fixtures.write(house().resolve("game.yaml"), "move: 5cm\nswitchOff: [Focus for an extra die]");
    Fixtures.write(
        house().resolve("a.drl"),
        "\uFEFFrule \"Stand up\" salience 600\r\nwhen Actor(prone, actionsLeft > 0)\r\nthen orders.standUp().spending(0).because(\"跳ね起き\"); end\r\n");
    Fixtures.write(
        house().resolve("variants/lazy/a.drl"),
        "rule \"Stand up\" salience 600 when Actor(prone) then orders.step(\"nap\").endingTheList(); end");
    Fixtures.write(house().resolve("variants/lazy/messages/en.yaml"), "step.nap: Doze off.");
    String boss = PRONE.replace("prone: true", "prone: true, rank: protagonist");
    String both = run("decide", table(boss + "---\n" + boss + "variants: [Lazy]")).out();
    assertThat(both)
        .containsSubsequence("1. Stand up.", "跳ね起き", "2. Move 5 cm", "3. Move 5 cm", "1. Doze off.")
        .doesNotContain("Focus");
    assertThat(run("decide", table(boss + "variants: [lasy]")).err())
        .contains("table.yaml:4", "Did you mean \"lazy\"");
  }

  @Test
  void checkGivesEveryMistakeWithItsLine() {
    Fixtures.write(house().resolve("game.yaml"), "\nchiJump: {distanse: 3}");
    Fixtures.write(house().resolve("messages/en.yaml"), "\n\nlonely: Only in English.");
    Fixtures.write(house().resolve("variants/odd/pack.yaml"), "switchOff: [Stand upp]");
    Fixtures.write(
        house().resolve("variants/odd/a.drl"),
        "rule \"Odd\"\nwhen\n  Actor(pron)\nthen\n  orders.standUp().because(\"lonly\");\nend");
    Fixtures.Run check = run("check");
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out())
        .contains(
            "game.yaml:2: Unknown key \"distanse\"",
            "chiJump: {distanse: 3}",
            "en.yaml:3: The message \"lonely\" is missing from messages/ja.yaml",
            "pack.yaml:1",
            "Did you mean \"Stand up\"",
            "a.drl:3",
            "Did you mean \"prone\"",
            "Actor(pron)",
            "a.drl:5",
            "Did you mean \"lonely\"",
            "4 mistakes");
  }

  @Test
  void exploringFindsErrorsStallsAndRulesThatNeverFire() {
    Fixtures.write(
        house().resolve("game.yaml"),
        "switchOff: [Wait when there is no way, Walk toward an opponent, Walk as close as possible]");
    Fixtures.write(
        house().resolve("a.drl"),
        """
        rule "Greedy" salience 990 when Actor(wounds > 0, holding) then orders.step("feast").spending(0).paying(99); end
        rule "Never" when Actor(cost < 0) then orders.waitHere(); end
        """);
    Fixtures.Run check = run("check", "--explore", 100);
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out())
        .contains(
            "\"Greedy\" ordered a step of 99 chi",
            "left with actions and no order",
            "a.drl:2: The rule \"Never\" never fired");
  }

  @Test
  void theShippedRulesNeverFailOrStall() {
    assertThat(Fixtures.run("check", "--explore", 120, "--lang=en").out())
        .contains("no mistakes", "no errors and no stalls");
    assertThat(Fixtures.run("diff", Fixtures.BRAWL, "--lang=en").out())
        .isEqualTo("# No differences in 8 activations.\n");
  }

  @Test
  void whyNamesTheFirstFailedConditionOfEachHigherRuleAndWhatItSaw() {
    Fixtures.write(
        house().resolve("a.drl"),
        """
        rule "Spit" salience 250
        when
          $me : Actor( !prone, name != "a, (b" )
          not (Friend() or LocationFeature())
          $foe: Opponent(!prone, distance.within($me.move))
        then orders.step("spit", $foe); end
        """);
    assertThat(run("decide", table(PRONE), "--why").out())
        .containsSubsequence(
            "1. Stand up.",
            "Chosen by \"Stand up\"",
            "1-stand-up.drl:4",
            "Not \"Rally the extras\"",
            "Actor(rank == Rank.PROTAGONIST) failed on Thug: rank = extra",
            "2. Move",
            "Not \"Stand up\"",
            "prone = false",
            "Not \"Spit\"",
            "a.drl:1",
            "Opponent(distance.within($me.move)) failed on Hero: distance = 30 cm, $me.move = 12 cm")
        .doesNotContain("Wait when there is no way");
  }

  @Test
  void aRecordedTablePassesAndTestFiltersCoversAndReports() {
    Path recorded =
        table(
            Fixtures.run(
                    "decide",
                    Fixtures.BRAWL,
                    "scenarios/tables/yokocho.yaml",
                    "--record",
                    "--roll",
                    "--seed",
                    -12345678901L)
                .out());
    Path report = folder.resolve("out/report.xml");
    assertThat(Fixtures.run("test", recorded).out()).isEqualTo("2 passed, 0 failed\n");
    Fixtures.write(recorded, Fixtures.read(recorded).replace("rally Hatchet", "wait Hatchet"));
    assertThat(
            Fixtures.run("test", recorded, "--filter", "GOLDEN", "--junit", report, "--coverage")
                .out())
        .containsPattern(" 1  Rally the extras")
        .containsPattern(" 0  Use a defend trait")
        .endsWith("0 passed, 1 failed\n");
    assertThat(Fixtures.read(report)).contains("tests=\"1\" failures=\"1\"", "<failure");
    assertThat(Fixtures.run("test", recorded, "--filter", "nothing").status()).isEqualTo(2);
  }

  @Test
  void aGameTakesUpEditsAndOutlivesBrokenOnes() throws Exception {
    Path rule = Fixtures.write(house().resolve("a.drl"), "");
    LiveRules live =
        new LiveRules(() -> new RulesFolder(Path.of("rules"), house()), RuleCache.ofUser());
    Watch edits = new Watch(() -> List.of(house()));
    try (Hosted host = Hosted.on(folder.resolve("saves"), PRONE, Gate.LOCAL, live)) {
      Client client = host.client();
      client.tap("go");
      assertThat(client.post("/api/game/why", "{'why': 1}").text())
          .contains("Walk toward an opponent", "prone = false");
      assertThat(Fixtures.run("test", table(client.get("/api/game/test").text())).status())
          .isZero();

      Fixtures.write(
          rule,
          "rule \"Dance\" salience 990 when Actor() then orders.step(\"dance\").spending(0); end");
      edits.awaitChange();
      live.reload(Set.of());
      assertThat(client.game().at("/scene/hints").toString()).contains("keeps ordering", "Dance");

      Fixtures.write(rule, "rule \"Dance\" when Actor( then end");
      edits.awaitChange();
      live.reload(Set.of());
      assertThat(client.game().path("ruleMistakes").toString()).contains("a.drl:1");
      assertThat(client.game().at("/scene/kind").asText()).isEqualTo("fault");

      Fixtures.write(rule, "");
      live.reload(Set.of());
      assertThat(client.game().at("/scene/steps/0/do").asText()).isEqualTo("stand-up");
      assertThat(client.game().path("ruleMistakes")).isEmpty();
    }
  }

  @Test
  void aSettingLeftAsAFullWidthSpaceKeepsItsValue(@TempDir Path house) {
    Fixtures.write(house.resolve("game.yaml"), "quality:\n  protagonist: \u3000\n");
    assertThat(Fixtures.run("decide", Fixtures.BRAWL, "--house", house))
        .isEqualTo(Fixtures.run("decide", Fixtures.BRAWL));
  }
}
