package automa.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import automa.Fixtures;
import automa.model.Change;
import automa.model.Language;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Table;
import automa.store.RulesFolder;
import automa.store.TableWriter;
import automa.store.Watch;
import automa.view.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each part of the rule language works in every tool, or is refused by name. */
class WritingRulesTest {
  private static final String TABLE =
      """
      automa: {startingChi: 4, characters: [{name: Thug, actions: 2}]}
      player: {characters: [{name: Hero}]}
      distances: {Thug: {Hero: 5}}
      """;

  @TempDir Path folder;

  private void house(String file, String text) {
    Fixtures.write(folder.resolve("house").resolve(file), text);
  }

  private String run(Object... command) {
    Fixtures.Run run =
        Fixtures.run(
            Stream.concat(
                    Stream.of(command), Stream.of("--lang=en", "--house", folder.resolve("house")))
                .toArray());
    return run.status() + " " + run.out() + run.err();
  }

  private Path table(String more) {
    return Fixtures.write(folder.resolve("table.yaml"), TABLE + more);
  }

  @Test
  void legalRulesWorkAndEveryToolReadsThemAsDroolsDoes() {
    house("game.yaml", "switchOff: [Taunt]");
    house(
        "a.drl",
        """
        salience 2000
        query "close opponents" Opponent(distance.within("short")) end
        query near(Opponent $o) $o := Opponent(distance.within("short")) end
        rule Taunt when Actor() then orders.pause(); end
        rule 逃げる when Actor(wounds > 0) then orders.waitHere(); // C:\\users\\games
        end
        rule 'Has actions' when $me : Actor(actionsLeft > 5) then end
        rule "Cower" extends 'Has actions' when Opponent(prone) then orders.waitHere(); end
        rule "Off" enabled false when Actor() then orders.waitHere(); end
        rule "Wander" when $me : Actor(randomOpenPlace != null) then orders.waitHere(); end
        rule "Stray" when $me : Actor() then orders.moveThrough(List.of($me.randomOpenPlace())); end
        rule "Aim" when Opponent(at.x > 0) then orders.waitHere(); end
        rule "Steer" when $foe : Opponent() then orders.moveToward($foe.at()); end
        rule "Creep" salience (1000 + 500) when Actor(actionsLeft > 0, name != '//') near($foe;)
        then orders.move($foe).upTo("short").endingTheList(); end
        """);
    house("b.drl", "rule \"Last\" when Actor(actionsLeft > 0) then orders.step(\"last\"); end");
    assertThat(run("decide", table(""), "--why"))
        .containsSubsequence(
            "0 ",
            "Chosen by \"Creep\"",
            "Not \"逃げる\"",
            "Not \"Cower\"",
            "Actor(actionsLeft > 5) failed")
        .doesNotContain("Taunt", "\"Off\"");
    assertThat(run("card")).containsSubsequence("逃げる", "Creep", "No opponent in play", "Last");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          when Actor(rank == "extra") then                     | Write Rank.EXTRA
          when LocationFeature(kind in ("cover")) then         | Write FeatureKind.COVER
          when Actor() then orders.pause().because(“Hi.”);     | holds “, which
          when Actor(wounds ≥ 1) then                          | Write >= instead
          when Actor(wounds &gt; 1) then                       | Write > instead
          salience\u00a05 when Actor() then                     | special space (U+00A0)
          when Actor(\u200bprone) then                          | invisible character (U+200B)
          auto-focus when Actor() then                         | "auto-focus" is a part
          when Actor(rank != "EXTRA") then                     | Write Rank.EXTRA
          when then orders.pause().because("C:\\users");        | backslash inside quotes
          when then orders.pause().because("C:\\games");        | backslash inside quotes
          when then orders.pause().because("Hi.);              | never closed
          when then orders.pause().because("Hi.”);             | holds ”, which
          duration 100 when Actor() then                       | "duration" is a part of the rule language
          when Actor() from entry-point "x" then               | "entry-point" is a part
          agenda-group "roll" when then orders.step("trip");   | orders "step", which its group cannot take
          when then orders.pay(1);                             | chain it to the step
          agenda-group "rol" when then                         | Did you mean "roll"
          agenda-group "end-turn" when then                    | Did you mean "turn-end"
          when then orders.pause().giving("prone");            | Order.giving(AnyPiece, String)
          when then orders.pause()                             | ends too soon
          when Actor(has("hiding")) then                       | Add it under "states"
          when Actor(has("pron")) then                         | Did you mean "prone"
          when Actor(answer("edge")) then                      | No manifest declares the question "edge"
          when Settings(whole("fleeAt") > 1) then              | No manifest declares the setting
          """)
  void whatCannotWorkIsNamedOnItsLine(String rule, String words) {
    house("a.drl", "rule \"Bad\" " + rule + " end");
    RuleSet rules = new RulesFolder(Path.of("rules"), folder.resolve("house")).read();
    // Compiled alone, which is quicker.
    Rulebook alone =
        new Rulebook(
            rules.withFiles(
                rules.files().stream().filter(file -> file.path().endsWith("a.drl")).toList()),
            RuleCache.ofUser());
    Refusal refusal = assertThrows(Refusal.class, () -> alone.prepare(Set.of()));
    assertThat(refusal.mistakes())
        .singleElement()
        .satisfies(
            mistake -> assertThat(new Words(Language.EN).say(mistake)).contains("a.drl:1:", words));
  }

  @Test
  void checkNamesWhatWouldOtherwiseBeIgnored() {
    house(
        "a.drl",
        "rule \"A\" when Actor(distance.within(\"lng\"))\nthen orders.waitHere().worded(\"cower\"); end");
    house(
        "b.drl",
        "\nrule \"B\" when Actor() then orders.pause();\n\nrule \"C\" when Actor() then end");
    Stream.of("mine.drl.txt", "game.yml", "messages/jp.yaml", "variant/x/pack.yaml")
        .forEach(file -> house(file, ""));
    assertThat(run("check"))
        .startsWith("1 ")
        .contains(
            "a.drl:1: \"within\" must be a length",
            "a.drl:2: The message \"step.cower\"",
            "b.drl:2: The rule \"B\" lacks its \"end\"",
            "mine.drl.txt: This file is not read",
            "game.yml: ",
            "jp.yaml: ",
            "Did you mean \"variants\"",
            "7 mistakes");
  }

  @Test
  void checkNamesAMisreadSettingAndAMisspeltMessage() {
    house("game.yaml", "settings: {reach: {type: length, default: short}}\nstates: {blind: {}}");
    house("a.drl", "rule A when\nSettings(whole(\"reach\") > 1) then orders.step(\"taunt\"); end");
    Stream.of("en", "ja")
        .forEach(code -> house("messages/" + code + ".yaml", "step.tuant: a\nstate.blindd: b"));
    assertThat(run("check"))
        .contains(
            "a.drl:2: \"reach\" is declared as a length",
            "Did you mean \"step.taunt\"",
            "Did you mean \"state.blind\"",
            "1 mistake");
  }

  @Test
  void aFaultyDeclarationIsOneMistake() {
    house("game.yaml", "settings: {fleeAt: {type: number, default: 1}}");
    house("a.drl", "rule A when Settings(whole(\"fleeAt\") > 1) then orders.pause(); end");
    assertThat(run("check")).contains("game.yaml:1: ", "1 mistake");
  }

  @Test
  void declaringAStateChangesNothingInADiff() {
    house("game.yaml", "states: {hiding: {until: activation}}");
    assertThat(run("diff", "--tables", 20)).doesNotContain("---");
  }

  @Test
  void decideFollowsATestsDieAndSaysWhatRuledOutEachLine() {
    house(
        "a.drl",
        """
        rule Smoke salience 2002 when Actor(hasTrait("Smoke")) then orders.pause(); end
        rule Alone salience 2001 when Actor() not Opponent() then orders.pause(); end
        rule Taunt salience 2000 when Actor(rolled("taunt", 1000) == 777) then orders.waitHere(); end
        """);
    Path test = table("expect: {given: {rolls: {taunt: 777}}, chi: 4}");
    assertThat(run("decide", test, "--why"))
        .contains(
            "Chosen by \"Taunt\"",
            "Actor(hasTrait(\"Smoke\")) failed on Thug\n",
            "ruled out by a match for Opponent()");
    assertThat(run("decide", test, "--record")).contains("taunt: 777");
  }

  @Test
  void aMessageInOneLanguageIsOnlyAWarning() {
    house("messages/en.yaml", "lonely: Only in English.");
    assertThat(run("check")).startsWith("0 Warning: ").contains("no mistakes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          states: {dazed: {turn: 2}}                       | Did you mean "turns"
          states: {dazed: {turns: 2, until: activation}}   | both "turns" and "until"
          states: {prone: {}}                              | is built in
          questions: {edge: {lasts: mov}}                  | Did you mean "move"
          settings: {fleeAt: {type: whole}}                | "default" is required
          settings: {fleeAt: {type: whole, default: x}}    | must be a number
          settings: {fleeAt: 3}                            | with a "type" and a "default"
          """)
  void aBadDeclarationHasItsLineAndMend(String yaml, String words) {
    house("game.yaml", "\n" + yaml);
    assertThat(run("decide", table("")))
        .startsWith("2 ")
        .contains("game.yaml:2: ", words)
        .hasLineCount(2);
  }

  @Test
  void aPackThatOneSideOfADiffLacksIsOffThere() {
    house(
        "variants/c/c.drl",
        "rule \"Cower\" salience 2000 when Actor() then orders.waitHere(); end");
    assertThat(run("diff", table("variants: [c]"))).contains("became one by \"Cower\"");
  }

  @Test
  void anEditOfTheSameSizeAndTimeIsNoticed() throws Exception {
    Path file = Fixtures.write(folder.resolve("a.drl"), "// one");
    FileTime saved = Files.getLastModifiedTime(file);
    Watch edits = new Watch(() -> List.of(folder));
    Files.setLastModifiedTime(Fixtures.write(file, "// two"), saved);
    assertTimeoutPreemptively(Duration.ofSeconds(30), edits::awaitChange);
  }

  @Test
  void aReportIsValidXmlNamedAfterItsFile() throws Exception {
    Path report = folder.resolve("report.xml");
    Fixtures.run("test", table("name: \"a\\uFFFE\\uD800\"\nexpect: {chi: 9}"), "--junit", report);
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("testcase")
                .item(0)
                .getAttributes()
                .getNamedItem("classname")
                .getNodeValue())
        .isEqualTo("table");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<<", "~", "null", "=", "? a", "- b", "#c", "1e3", "yes", "notes", "*x", "---"})
  void aTableReadsBackWhateverAFigureIsCalled(String name) {
    Table table = new Change.Rename("Hero", name, Set.of()).applyTo(Fixtures.table(TABLE));
    assertThat(Fixtures.table(TableWriter.yaml(TableWriter.tree(table)))).isEqualTo(table);
  }

  @Test
  void aStickCannotBeLongerThanTheNext() {
    house("game.yaml", "format: 2\nsticks: {cm: {short: 30}, in: {long: 10cm}}");
    assertThat(run("decide", table("")))
        .startsWith("2 ")
        .contains(
            "game.yaml:2: Short (30 cm) cannot be longer than Medium (12 cm).",
            "Medium (5 in) cannot be longer than Long (3.937 in).");
    house("game.yaml", "sticks: {cm: {short: 30, medium: 30, long: 40}}");
    assertThat(run("decide", table(""))).startsWith("0 ");
  }

  @Test
  void aFightIsCalledAssumedOnlyWhileOneOfItsOwnNumbersIs() {
    List<String> ofFights =
        Fixtures.SHIPPED.rules().game().settings().keySet().stream()
            .filter(
                key ->
                    key.matches("(powerful|aimed|strike).*|.*(Penalty|Bonus|Price|Wounds|Bases)"))
            .toList();
    house("game.yaml", "confirmed: " + ofFights);
    assertThat(run("decide", table(""), "--odds")).contains("%").doesNotContain("are assumed");
    for (String left : List.of("coverPenalty", "pushedPrice", "extraWounds")) {
      house(
          "game.yaml", "confirmed: " + ofFights.stream().filter(key -> !key.equals(left)).toList());
      assertThat(run("decide", table(""), "--odds")).as(left).contains("are assumed");
    }
  }
}
