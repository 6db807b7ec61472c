package automa.tools.pocket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Fixtures;
import automa.GeneratedRules;
import automa.app.Automa;
import automa.drools.RuleCache;
import automa.model.Language;
import automa.model.Table;
import automa.model.Units;
import automa.store.RulesFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Answers a pocket file from maps that it never sees, and holds its orders to the engine's on those
 * maps.
 */
class PocketTest {
  private static final String GANG =
      """
      automa:
        points: 200
        startingChi: 2
        characters:
          - {name: Boss, rank: protagonist, traits: [{name: Iron Palm, when: melee, chi: 1}]}
          - {name: Gunman, range: medium, traits: [Sot]}
          - {name: Ox, traits: [Show-off]}
          - {name: Rat, traits: [Show-off]}
      player: {characters: [{name: Hero, rank: protagonist}, {name: Cook}, {name: Monk, rank: bruiser}, {name: Kid}]}
      features: [{name: Plates, kind: throwables}, {name: Cart, kind: cover}]
      """;
  private static final String SMALL_GANG =
      """
      automa: {startingChi: 0, characters: [{name: Ox, traits: [Sot]}, {name: Rat, traits: [Sot]}]}
      player:
        characters:
          - {name: Hero, rank: protagonist, combat: 4, cost: 130, move: long}
          - {name: Cook, combat: 2, range: long, traits: [Sot]}
          - {name: Monk, rank: bruiser, combat: 3, cost: 15}
          - {name: Kid}
      features: [{name: Cart, kind: cover, uses: 2}]
      """;

  private static final Pattern SEVERAL_PIECES_OR_TURNS =
      Pattern.compile(
          "(?s)collect|forall|targets|threats|helpers|LocationFeature|nearestOpponent|and (exists|eval)|target : Friend|memory|GameTurn|Neutral|Absent|&& \\S*carrying|agenda-group|range\\(\\)|Friend.*(walk|Opponent)|Opponent.*Friend");

  private static final String HOUSE =
      """
      rule "Pose" salience 450 when
          Actor(hasTrait("Show-off"), actionsLeft > 0, !rallied, rolled("pose", 3) == 2)
          not Done(verb == "pose")
      then orders.step("pose").gaining(1); end
      rule "Stagger" salience 550 when Actor(hasTrait("Sot"), has("drunk"), actionsLeft > 0, !rallied) not Done()
      then orders.step("stagger"); end
      rule "Shove" salience 250 when
          $me : Actor(actionsLeft > 0, hasTrait("Sot"))
          $victim : Opponent(touches($me), !prone, answer("at-ledge"))
      then orders.step("shove", $victim).endingTheList(); end
      """;

  @TempDir Path folder;

  private Automa automa(String manifest, String rules) {
    Fixtures.write(folder.resolve("house/game.yaml"), manifest);
    Fixtures.write(folder.resolve("house/a.drl"), rules);
    return new Automa(
        new RulesFolder(Path.of("rules"), folder.resolve("house")).read(), RuleCache.ofUser());
  }

  @Test
  void itGivesTheEnginesStepsOnHiddenTables() {
    Automa automa = automa("{states: {drunk: {}}, questions: {at-ledge: {}}}", HOUSE);
    Table gang = automa.tables().read(GANG, "gang.yaml").get(0).table();
    List<String> verbs =
        Hidden.compare(
            automa, automa.pocket(gang, Language.EN, Units.CM), gang, 600, new ArrayList<>());
    assertThat(verbs)
        .contains(
            "stand-up",
            "move",
            "chi-jump",
            "use",
            "shoot",
            "melee",
            "trait",
            "rally",
            "focus-chi",
            "focus-dice",
            "pose",
            "stagger",
            "shove")
        .hasSizeGreaterThan(500);
  }

  /** The default run takes a seeded share of them; -Dshare=1 takes all. */
  @ParameterizedTest
  @ValueSource(strings = {"made", "line", "recipe"})
  void itFollowsAnyHouseRuleOrNamesIt(String sort) {
    Automa automa = GeneratedRules.automa();
    List<String> variants = GeneratedRules.variants(sort);
    List<String> verbs = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    for (int i = 0; i < variants.size(); i += Integer.getInteger("share", 11)) {
      String text = GeneratedRules.text(variants.get(i));
      Table gang =
          automa
              .tables()
              .read(SMALL_GANG + "variants: [" + variants.get(i) + "]", "gang.yaml")
              .get(0)
              .table();
      Pocket pocket = automa.pocket(gang, Language.EN, Units.CM);
      verbs.addAll(Hidden.compare(automa, pocket, gang, 120, new ArrayList<>()));
      // What can be seen at a glance on one figure is never left out.
      if (!SEVERAL_PIECES_OR_TURNS.matcher(text).find()) {
        pocket.leftOut().forEach(note -> leftOut.add(text + note));
      }
    }
    assertThat(leftOut).isEmpty();
    assertThat(verbs).hasSizeGreaterThan(50);
  }

  @Test
  void tenRulesThatEachReadSomethingAreAllFollowed() {
    List<String> conditions =
        List.of(
            "Actor(wounds > 0)",
            "Opponent(wounds > 0)",
            "Opponent(name == 'Hero')",
            "Opponent(combat >= 4, !prone)",
            "Opponent(holding)",
            "OpposingGang(protagonistOut)",
            "Friend(activated)",
            "$o : Opponent() eval($o.prone())",
            "Opponent(cost >= 100)",
            "Done(last, verb == \"say-1\")");
    Automa automa =
        automa(
            "",
            IntStream.range(0, conditions.size())
                .mapToObj(
                    i ->
                        "rule \"R#\" salience %d when Actor(actionsLeft > 0) not Done(verb == \"say-#\") %s then orders.step(\"say-#\").spending(0); end\n"
                            .formatted(i == 9 ? 595 : 590 - i, conditions.get(i))
                            .replace("#", String.valueOf(i)))
                .collect(Collectors.joining()));
    Table gang =
        automa
            .tables()
            .read(SMALL_GANG.replaceFirst("features:.*", ""), "gang.yaml")
            .get(0)
            .table();

    assertThat(
            Hidden.compare(
                automa, automa.pocket(gang, Language.EN, Units.CM), gang, 200, new ArrayList<>()))
        .contains("say-0", "say-1", "say-2", "say-3", "say-4", "say-6", "say-7", "say-8", "say-9");
  }

  /** States share a screen only while no rule can tell them apart, however it looks. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      120 | Chi(current == 3)
      120 | Chi($c : current) Actor(actionsLeft == $c - 1)
      120 | $c : Chi() eval($c.current() % 2 == 0)
      120 | Opponent(prone) Done(verb == 'stand-up')
      120 | Done(verb in ('rally', 'focus-chi'))
      120 | AutomaGang(rallied)
      900 | AutomaGang(rallied)
      120 | Actor(bonusDice > 0) Opponent(prone)
      900 | Actor(focused, bonusDice == 0)
      """)
  void aRuleThatLooksBackIsFollowedAfterEveryPast(int salience, String condition) {
    Automa automa =
        automa(
            "",
            "rule \"Sit\" salience %d when Actor(rank == Rank.PROTAGONIST, actionsLeft > 0) %s then orders.step(\"sit\").endingTheList(); end"
                .formatted(salience, condition)
                .replace('\'', '"'));
    Table gang =
        Fixtures.table(
            """
        automa: {points: 100, startingChi: 5, characters: [{name: Boss, rank: protagonist, move: short}, {name: Rat, range: long}]}
        player: {characters: [{name: Hero}, {name: Cook}, {name: Kid}]}
        """);
    assertThat(
            Hidden.compare(
                automa, automa.pocket(gang, Language.EN, Units.CM), gang, 400, new ArrayList<>()))
        .contains("sit", "rally");
  }

  @Test
  void everyLinkLeadsToAScreenAndNamesStayText() {
    Path table =
        Fixtures.write(
            folder.resolve("t.yaml"),
            """
        name: "</title><script>$SCRIPT"
        table: {width: 60, depth: 60}
        automa:
          startingChi: 1
          characters:
            - {name: '"><img src=x>', at: [5, 5], traits: [{name: <i>, when: defend}]}
            - {name: Guard, behaviour: sentry, at: [30, 30]}
        player: {characters: [{name: Hero, at: [50, 50]}]}
        """);
    Fixtures.Run run =
        Fixtures.run("pocket", table, "--out", folder.resolve("p.html"), "--lang=en");
    assertThat(run.err()).contains("The map is left out", "a behaviour that needs a map: Guard");
    String html = Fixtures.read(folder.resolve("p.html"));
    assertThat(html)
        .contains("&quot;&gt;&lt;img src=x&gt;", "Use &lt;i&gt;.")
        .doesNotContain("<script>", "<img", "<i>", "http");
    Function<String, List<String>> all =
        start ->
            Pattern.compile(start + "([^\"]+)\"")
                .matcher(html)
                .results()
                .map(found -> found.group(1))
                .toList();
    assertThat(all.apply("<section id=\""))
        .doesNotHaveDuplicates()
        .containsAll(all.apply(" href=\"#"));
  }

  @Test
  void rulesThatWouldMakeItExplodeAreRefusedByName() {
    Table gang =
        Fixtures.table(
            "{automa: {startingChi: 0, characters: [{name: Ox}]}, player: {characters: [{name: Hero}]}}");
    Automa dice =
        automa(
            "",
            "rule \"Fate\" salience 990 when Actor(rolled(\"fate\", 100) > 98) then orders.waitHere(); end");
    assertThatThrownBy(() -> dice.pocket(gang, Language.EN, Units.CM).walk(() -> {}))
        .hasMessageContainingAll("pocket.too-many-faces", "fate", "Fate");
    Automa endless =
        automa(
            "",
            """
        rule "Dither" salience 990 when Actor(actionsLeft > 0) $foe : Opponent(distance.within("long"))
        then orders.moveAwayFrom($foe).spending(0); end
        rule "Return" salience 980 when Actor(actionsLeft > 0) $foe : Opponent(distance.value > 3)
        then orders.move($foe).spending(0); end
        """);
    assertThatThrownBy(() -> endless.pocket(gang, Language.EN, Units.CM).walk(() -> {}))
        .hasMessageContainingAll("endless-list", "Return");
  }
}
