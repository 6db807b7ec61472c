package automa.pocket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Fixtures;
import automa.app.Automa;
import automa.model.Table;
import automa.model.Units;
import automa.packs.RulesFolder;
import automa.rulebook.RuleCache;
import automa.words.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
          - {name: Thug, count: 2, traits: [Show-off]}
      player: {characters: [{name: Hero, rank: protagonist}, {name: Cook}, {name: Monk, rank: bruiser}, {name: Kid}]}
      features: [{name: Plates, kind: throwables}, {name: Cart, kind: cover}]
      """;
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
    List<String> verbs =
        Hidden.compare(
            automa, automa.tables().read(GANG, "gang.yaml").get(0).table(), 600, new ArrayList<>());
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
        .containsOnlyOnce("<script")
        .contains("&quot;&gt;&lt;img src=x&gt;", "Use &lt;i&gt;.")
        .doesNotContain("<img", "<i>", "http");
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
        .hasMessageContainingAll("Dither");
  }
}
