package automa.web;

import static automa.RulesScreen.line;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Fixtures;
import automa.RulesScreen;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesScreenTest {
  private static final String DUEL =
      """
      automa: {startingChi: 0, characters: [{name: Gunman, range: long, actions: 2}]}
      player: {characters: [{name: Hero}]}
      """;
  private static final String BY_HAND =
      """
      # Our club's rules.
      format: 1
      Chi_Jump: {distance: medium}   # the hall is small

      settings:
        fleeAt: {type: whole, default: 2}
      # The end.
      """;

  @TempDir Path folder;
  private RulesScreen screen;

  @BeforeEach
  void open() throws IOException {
    screen = RulesScreen.in(folder, DUEL);
  }

  @AfterEach
  void close() throws IOException {
    screen.close();
  }

  private void restart() throws IOException {
    screen.close();
    screen = RulesScreen.in(folder, null);
  }

  private List<String> order() {
    return screen.lines().stream().map(line -> line.path("name").asText()).toList();
  }

  private String decide(String table) {
    return Fixtures.run(
            "decide",
            Fixtures.write(folder.resolve("table.yaml"), table),
            "--house",
            screen.house(),
            "--lang",
            "en")
        .out();
  }

  @Test
  void linesAreSwitchedOffAndMovedAndEachChangeIsUndoneAfterARestart() throws IOException {
    Fixtures.write(screen.house().resolve("game.yaml"), BY_HAND);
    String prone =
        DUEL.replace("range: long", "range: long, prone: true") + "distances: {Gunman: {Hero: 10}}";
    assertThat(decide(prone)).contains("1. Stand up");
    screen.change("'command': 'move', 'rule': 'Shoot', 'above': 'Stand up'");
    assertThat(order())
        .containsSubsequence(
            "Use an activation trait", "Shoot", "Throw what it is holding", "Stand up");
    assertThat(screen.line("Shoot").path("text").asText())
        .isEqualTo("A legal target in range and in sight: shoot.");
    assertThat(decide(prone)).contains("1. Shoot");
    screen.change("'command': 'switch', 'rule': 'Shoot', 'on': false");
    screen.change("'command': 'number', 'key': 'chiJump.chi', 'value': '２'");
    screen.change("'command': 'number', 'key': 'fleeAt', 'value': '3'");
    assertThat(screen.files())
        .containsExactly(
            Map.entry(
                "game.yaml",
                """
        # Our club's rules.
        format: 1
        Chi_Jump: {distance: medium, chi: 2}   # the hall is small

        settings:
          fleeAt: {type: whole, default: 3}
        salience:
          Shoot: 650
          Throw what it is holding: 650
        switchOff:
          - Shoot
        confirmed:
          - chiJump.chi
        # The end.
        """));
    restart();
    assertThat(screen.line("Shoot").path("on").asBoolean()).isFalse();
    IntStream.range(0, 4).forEach(unused -> screen.change("'command': 'undo'"));
    assertThat(screen.files()).containsExactly(Map.entry("game.yaml", BY_HAND));
    screen.change("'command': 'redo'");
    screen.change("'command': 'move', 'rule': 'Shoot', 'above': 'Attack in melee'");
    assertThat(screen.files())
        .as("back in its usual place")
        .containsExactly(Map.entry("game.yaml", BY_HAND));
  }

  @Test
  void thereIsAlwaysRoomBetweenTwoLines() {
    Fixtures.write(
        screen.house().resolve("a.drl"),
        "rule \"A\" when Chi(current < 0) then end\nrule \"B\" salience 1 when Chi(current < 0) then end");
    List<String> before = order();
    screen.change("'command': 'move', 'rule': 'Stand up', 'above': 'A'");
    assertThat(order())
        .containsSubsequence("Shoot", "Wait when there is no way", "B", "Stand up", "A");
    screen.change("'command': 'move', 'rule': 'A', 'above': 'Shoot'");
    assertThat(order())
        .containsSubsequence("A", "Shoot", "B", "Stand up")
        .hasSameElementsAs(before);
  }

  @Test
  void aConfirmedNumberIsNoLongerCalledAssumed() {
    List<JsonNode> numbers = screen.tree().path("numbers").valueStream().toList();
    List<JsonNode> assumed =
        numbers.stream().filter(number -> number.path("assumed").asBoolean()).toList();
    assertThat(numbers).startsWith(assumed.toArray(JsonNode[]::new));
    assertThat(assumed)
        .allMatch(number -> number.path("page").asText().startsWith("p. "))
        .hasSize(
            (int)
                    Fixtures.read(Path.of("rules/game.yaml"))
                        .lines()
                        .filter(row -> row.matches(" *\\w+:.*(# |standing: )assumed.*"))
                        .count()
                + 3);
    assertThat(screen.host().client().get("/card?lang=en").text())
        .contains("assumed, p. 36", "assumed, p. 23");
    Fixtures.write(
        screen.house().resolve("game.yaml"),
        "confirmed: ["
            + assumed.stream()
                .skip(1)
                .map(number -> number.path("key").asText())
                .collect(joining(", "))
            + "]");
    screen.change("'command': 'confirm', 'on': true, 'key': " + assumed.get(0).path("key"));
    assertThat(screen.tree().findValuesAsText("assumed")).containsOnly("false");
    assertThat(screen.host().client().get("/card?lang=en").text() + screen.host().client().game())
        .doesNotContain("assumed");
  }

  @Test
  void theListsCanSayEightOfTheCookbooksRules() throws IOException {
    Map<String, List<ObjectNode>> recipes =
        Map.of(
            "Gunmen keep their distance",
                List.of(
                    line(
                        "Keep away",
                        "Shoot",
                        "opponent",
                        "move-away",
                        "shooter",
                        "actions|2",
                        "not-done|move",
                        "within|short",
                        "once",
                        "up-to|short")),
            "Cowards flee when outnumbered",
                List.of(
                    line(
                        "Flee",
                        "Use a feature in contact",
                        "opponent",
                        "move-away",
                        "trait|Coward",
                        "outnumbered|long|2",
                        "not-done|move",
                        "within|long",
                        "ends")),
            "Stay in cover",
                List.of(
                    line(
                        "Stay",
                        "Focus for an extra die",
                        "opponent",
                        "wait",
                        "out-of-melee",
                        "at-feature|COVER",
                        "could-shoot",
                        "becomes|'state': 'crouching', 'lasts': 'activation'")),
            "Act on a d6",
                List.of(
                    line(
                        "Pose",
                        "Use a feature in contact",
                        "none",
                        "own",
                        "trait|Show-off",
                        "out-of-melee",
                        "die|5",
                        "once",
                        "gains|1")),
            "A drunk who sobers up",
                List.of(
                    line(
                        "Stagger",
                        "Focus to recover chi",
                        "none",
                        "own",
                        "state|'state': 'drunk', 'lasts': '2'",
                        "once")),
            "Ask whether the target is at a ledge",
                List.of(
                    line(
                        "Shove",
                        "Attack in melee",
                        "opponent",
                        "own-at",
                        "touching",
                        "not-its-state|prone",
                        "its-question|'question': 'At ledge?', 'lasts': 'move'",
                        "gives|prone",
                        "ends")),
            "A new chi trait",
                List.of(
                    line(
                        "Roar",
                        "Stand up",
                        "none",
                        "own",
                        "trait|Lion\\u0027s Roar",
                        "no-state|prone",
                        "several-near|2|Opponent|short",
                        "free",
                        "pays|2")),
            "A bodyguard stays by the boss",
                List.of(
                    line(
                        "Follow",
                        "Chi jump to an opponent",
                        "friend",
                        "move",
                        "trait|Bodyguard",
                        "its-rank|PROTAGONIST",
                        "beyond|short"),
                    line(
                        "Guard",
                        "Chi jump to an opponent",
                        "friend",
                        "wait",
                        "trait|Bodyguard",
                        "none-near|Opponent|short",
                        "its-rank|PROTAGONIST",
                        "within|short")));
    List<String> tests = new ArrayList<>();
    for (String recipe : Fixtures.read(Path.of("docs/cookbook.md")).split("\n## ", -1)) {
      for (ObjectNode command :
          recipes.getOrDefault(recipe.lines().findFirst().orElseThrow(), List.of())) {
        screen.change(command);
        tests.add(
            Fixtures.blocks(recipe, "yaml").stream()
                .filter(block -> block.contains("expect:"))
                .findFirst()
                .orElseThrow());
      }
    }
    // The ledge is asked about only in its own test.
    Fixtures.write(
        folder.resolve("scenarios/all.yaml"),
        tests.stream()
            .distinct()
            .map(
                test ->
                    test.replace("{name: Hero}", "{name: Hero, answers: {at-ledge: no}}")
                        .replace("{name: Cook}", "{name: Cook, answers: {at-ledge: no}}"))
            .collect(joining("---\n")));
    assertThat(Fixtures.run("test", folder.resolve("scenarios"), "--house", screen.house()).out())
        .isEqualTo("8 passed, 0 failed\n");
    assertThat(Fixtures.run("check", "--house", screen.house(), "--lang", "en").out())
        .hasLineCount(1);
    assertThat(screen.files().get("roar.drl"))
        .isEqualTo(
            """
        rule "Roar"
            salience 650
        when
            $me : Actor(actionsLeft > 0, !rallied, hasTrait("Lion's Roar"), !has("prone"))
            List(size >= 2) from collect(Opponent(distance.within("short")))
            Chi(current >= 2)
            not Done(verb == "roar")
        then
            orders.step("roar")
                .spending(0)
                .paying(2)
                .because("reason.roar");
        end
        """);
    restart();
    assertThat(screen.lines())
        .filteredOn(line -> line.path("origin").asText().equals("screen"))
        .hasSize(9);
    assertThat(screen.line("Shove").path("text").asText())
        .isEqualTo(
            "If there is an opponent (touching it, that is not prone, for which you answer yes to \"At ledge?\"): \"Shove now\", and the target is now prone, and do nothing after it.");
  }

  @Test
  void whateverIsTypedStaysText() throws IOException {
    screen.host().games().start(Fixtures.table(DUEL + "distances: {Gunman: {Hero: 10}}"), 1);
    List<String> pieces =
        List.of(
            "\"",
            "'",
            "\\",
            "\n",
            "\r\n",
            "\\u0022",
            "{0}",
            "{",
            "}",
            "{{'",
            "*/",
            "//",
            "\"); System.exit(1); (\"",
            " end ",
            ": ",
            " #",
            "%s",
            "$1",
            "氣",
            "🐉",
            "<b>",
            "../",
            "automa.table.",
            "&a",
            "null",
            "\0",
            "\u2028");
    SplittableRandom random = new SplittableRandom(5);
    Supplier<String> typed =
        () ->
            "x"
                + random
                    .ints(4, 0, pieces.size())
                    .mapToObj(pieces::get)
                    .map(piece -> piece.substring(0, Math.min(14, piece.length())))
                    .collect(joining())
                + "y";
    UnaryOperator<String> shown = text -> text.replaceAll("[\r\n\0\u2028]+", " ");
    for (int i = 0; i < Integer.getInteger("lines", 6); i++) {
      List<String> texts = Stream.generate(typed).limit(5).toList();
      ObjectNode command =
          line(
              "",
              "Stand up",
              "opponent",
              "own-at",
              "its-question|'lasts': 'move'",
              "gives|'lasts': '2'",
              "ends");
      command
          .withObjectProperty("line")
          .put("name", texts.get(0))
          .put("reason", texts.get(1))
          .put("words", texts.get(2));
      command.withObject("/line/clauses/0/values/0").put("question", texts.get(3));
      command.withObject("/line/clauses/1/values/0").put("state", texts.get(4));
      screen.change(command);
      JsonNode line =
          screen.lines().stream().filter(each -> each.has("form")).findFirst().orElseThrow();
      assertThat(
              Stream.of("name", "reason", "words").map(key -> line.path("form").path(key).asText()))
          .containsExactlyElementsOf(texts.stream().limit(3).map(shown).toList());
      assertThat(line.path("drl").asText().lines().skip(1))
          .allMatch(row -> row.matches("[\\p{L}\\w $:.,;!>()\"-]*"));
      JsonNode asked =
          screen.host().client().game().at("/scene/kind").asText().equals("dice")
              ? screen.host().client().tap("go")
              : screen.host().client().game();
      assertThat(asked.at("/scene/question").asText())
          .isEqualTo("Hero: " + shown.apply(texts.get(3)));
      JsonNode step = screen.host().client().tap("answer:0").at("/scene/steps/0");
      assertThat(step.path("text").asText()).isEqualTo(shown.apply(texts.get(2)) + " → Hero");
      assertThat(step.path("why").asText()).isEqualTo(shown.apply(texts.get(1)));
      assertThat(step.path("effects").asText())
          .isEqualTo("Hero is now " + shown.apply(texts.get(4)) + ".");
      screen.host().client().command("'undo'");
      screen.change("'command': 'undo'");
      assertThat(screen.files()).isEmpty();
    }
  }

  @Test
  void aLineKeepsTheConditionsThatItsStepAlsoBrings() {
    screen.change(line("Snipe", "", "opponent", "shoot", "shooter", "seen"));
    ObjectNode change = RulesScreen.json("'command': 'line', 'rule': 'Snipe', 'above': ''");
    change.set("line", ((ObjectNode) screen.line("Snipe").path("form")).put("step", "wait"));
    screen.change(change);
    assertThat(screen.line("Snipe").path("text").asText())
        .isEqualTo("If it has a gun; there is an opponent (in its sight): wait.");
  }

  @Test
  void whatIsRefusedChangesNothing() {
    screen.change(line("Mine", "", "none", "wait"));
    Map<String, String> before = screen.files();
    for (ObjectNode bad :
        List.of(
            line("Shoot", "", "none", "wait"),
            line(" ", "", "none", "wait"),
            line("A", "nowhere", "none", "wait"),
            line("A", "", "none", "shoot"),
            line("A", "", "none", "wait", "within|short"),
            line("A", "", "none", "wait", "rank|EXTRA, eval(true)"),
            line("A", "", "none", "wait", "state|unheard-of"),
            line("A", "", "none", "wait", "trait|a\\\")"),
            line("A", "", "none", "wait", "rank"),
            line("A", "", "none", "wait", "becomes|frightened"),
            line("A", "", "none", "wait", "outnumbered|long|1", "outnumbered|short|1"),
            RulesScreen.json(
                "'command': 'number', 'key': 'chiJump.chi', 'value': '1\\nswitchOff: [Shoot]'"),
            RulesScreen.json("'command': 'number', 'key': 'switchOff', 'value': 'Shoot'"),
            RulesScreen.json("'command': 'forget', 'file': '../../house-rules/mine.drl'"),
            RulesScreen.json("'command': 'delete', 'rule': 'Shoot'"))) {
      Client.Reply reply = screen.send(bad);
      assertThat(reply.status()).as(bad + reply.text()).isEqualTo(400);
      assertThat(screen.files()).isEqualTo(before);
    }
    assertThat(
            screen
                .host()
                .client()
                .post("/api/rules?lang=en", "{'revision': 'old', 'command': 'undo'}")
                .text())
        .contains("changed elsewhere");
  }

  @Test
  void anUndoThatWouldBreakARuleWrittenByHandIsRefused() {
    screen.change(line("Mine", "", "none", "wait", "state|'state': 'Dizzy', 'lasts': '1'"));
    Fixtures.write(
        screen.house().resolve("own.drl"), "rule \"Own\" when Actor(has(\"dizzy\")) then end");
    Map<String, String> before = screen.files();
    assertThat(screen.send("'command': 'undo'").text()).contains("Nothing was changed", "dizzy");
    assertThat(screen.files()).isEqualTo(before);
  }

  @Test
  void aHistoryThatNamesAnotherFileIsNotFollowed() {
    screen.change("'command': 'switch', 'rule': 'Shoot', 'on': false");
    Path history = screen.house().resolve(".history.json");
    String good = Fixtures.read(history);
    for (String other : List.of("../other.yaml", "\\u0000.yaml")) {
      Fixtures.write(history, good.replace("game.yaml", other));
      assertThat(screen.tree().has("undo")).isFalse();
    }
  }

  @Test
  void anUndoKeepsWhatHasBeenTypedElsewhereInTheFile() {
    Path file = Fixtures.write(screen.house().resolve("game.yaml"), BY_HAND);
    screen.change("'command': 'switch', 'rule': 'Shoot', 'on': false");
    String off = Fixtures.read(file);
    Fixtures.write(file, "move: long\n" + off);
    screen.change("'command': 'undo'");
    assertThat(Fixtures.read(file)).isEqualTo("move: long\n" + BY_HAND);
    screen.change("'command': 'redo'");
    assertThat(Fixtures.read(file)).isEqualTo("move: long\n" + off);
    assertThat(screen.send("'command': 'number', 'key': 'extraWounds', 'value': '0'").text())
        .contains("Wounds of an extra");
  }

  @Test
  void whatIsEditedByHandIsShownAndLeftAlone() {
    ObjectNode mine = line("Mine", "", "none", "wait");
    screen.change(mine);
    Path file = screen.house().resolve("mine.drl");
    Fixtures.write(file, "// Keep this.\n" + Fixtures.read(file));
    Map<String, String> edited = screen.files();
    assertThat(screen.line("Mine").path("origin").asText()).isEqualTo("hand");
    assertThat(screen.send(mine.put("rule", "Mine")).text()).contains("written by hand");
    assertThat(screen.send("'command': 'delete', 'rule': 'Mine'").text())
        .contains("written by hand");
    assertThat(screen.send("'command': 'undo'").text())
        .contains("mine.drl has been edited by hand. It has been dropped");
    assertThat(screen.files()).isEqualTo(edited);
    screen.change("'command': 'move', 'rule': 'Mine', 'above': 'Shoot'");
    assertThat(screen.files()).containsAllEntriesOf(edited);
    Fixtures.write(file, "rule \"Mine\" when");
    assertThat(screen.tree().path("mistakes").toString()).contains("mine.drl");
    assertThat(screen.send("'command': 'switch', 'rule': 'Shoot'").text())
        .contains("Mend the mistake");
  }

  @Test
  void aWrongOrderBecomesATestThatANewLineMakesPass() {
    Client client = screen.host().client();
    Fixtures.write(
        folder.resolve("scenarios/old.yaml"),
        DUEL
            + "name: Point blank\ndistances: {Gunman: {Hero: 5}}\nexpect: {steps: {Gunman: [shoot Hero]}}");
    client.tap("go");
    JsonNode game = client.tap("answer:1");
    assertThat(game.at("/scene/steps/0/do").asText()).isEqualTo("shoot");
    assertThat(
            client
                .post(
                    "/api/game/wrong?lang=en",
                    "{'revision': "
                        + game.path("revision")
                        + ", 'step': 0, 'verb': 'move-away', 'target': 'Hero'}")
                .status())
        .isEqualTo(200);
    assertThat(screen.preview().path("tests").asText()).isEqualTo("Tests: 1 passes, 1 fails.");
    assertThat(screen.preview().at("/corrections/0/name").asText())
        .isEqualTo("Gunman should move away: Hero");

    screen.change(
        line("Keep away", "Shoot", "opponent", "move-away", "shooter", "within|short", "once"));
    assertThat(screen.preview().at("/corrections/0/question").asText())
        .isEqualTo("How far is Gunman from Hero?");
    screen.change("'command': 'answer', 'file': 'gunman-move-away-hero.yaml', 'answer': 0");
    JsonNode preview = screen.preview();
    assertThat(preview.at("/corrections/0/passed").asBoolean()).isTrue();
    assertThat(preview.path("tests").asText())
        .isEqualTo("Tests: 1 passes, 1 fails (1 since you opened this screen).");
    assertThat(preview.at("/failures/0/name").asText()).isEqualTo("Point blank");
    assertThat(preview.at("/situations/0/given").toString()).contains("with a gun");
    assertThat(preview.at("/situations/0/before").toString()).doesNotContain("away from");
    assertThat(preview.at("/situations/0/now").toString()).contains("away from Hero");
  }

  @Test
  void theWinRateFallsWhenTheEnemyNeverActsAndTheWorkCanBeStopped() {
    screen.change(
        "'command': 'switch', 'rule': 'A die at or above Quality is an action', 'on': false");
    screen.preview();
    screen.host().client().post("/api/rules/preview", "{'command': 'win-rate'}");
    screen.preview(now -> now.at("/progress/done").asInt() >= 40 || !now.has("progress"));
    screen.host().client().post("/api/rules/preview", "{'command': 'stop'}");
    assertThat(screen.preview().path("stopped").asBoolean()).isTrue();
    assertThat(screen.preview().path("winRates").toString()).contains("It is weaker");
  }
}
