package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.app.Games;
import automa.app.Snapshot;
import automa.facts.Activation;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Refusal;
import automa.model.State;
import automa.model.Table;
import automa.model.Text;
import automa.store.Expectation;
import automa.store.Json;
import automa.store.Recording;
import automa.store.SavedGame;
import automa.store.SavesFolder;
import automa.store.Scenario;
import automa.store.TableWriter;
import automa.tools.diff.RandomTables;
import automa.tools.test.ScenarioRunner;
import automa.view.StepText;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games through the saves, with every kind of interruption at random moments. */
class WholeGamesTest {
  private static final int COMMANDS = 100;

  @TempDir Path saves;
  private final Deque<Moment> undone = new ArrayDeque<>();
  private final Deque<Moment> history = new ArrayDeque<>();
  private SplittableRandom random;
  private Games games;
  private List<Text> log = List.of();
  private int added;
  private boolean changing;

  private record Moment(GameState state, List<Text> log) {}

  @ParameterizedTest
  @CsvSource({
    "eye, 1",
    "tape, 3",
    "map, 5",
    "packs, 7",
    "changing map, 9",
    "changing map, 10",
    "changing tape, 11",
    "changing eye, 12"
  })
  void nothingPlayedIsLostAndEveryStateIsKept(String how, long seed) throws IOException {
    random = new SplittableRandom(seed);
    changing = how.startsWith("changing");
    games = new Games(changing ? ChangingTable.RULES : Hosted.SHIPPED, saves);
    games.start(changing ? ChangingTable.table(how) : table(how, seed), seed);
    int stepsSeen = 0;
    for (int i = 0;
        i < COMMANDS || !(games.snapshot().outcome().prompt().need() instanceof Need.GameOver);
        i++) {
      Snapshot before = games.snapshot();
      assertThat(before.outcome().prompt().need()).isNotInstanceOf(Need.Fault.class);
      stepsSeen += before.outcome().prompt().steps().size();
      downloadsAsAPassingTest(before);
      int dice = i < COMMANDS ? random.nextInt(20) : -1;
      if (dice == 0) {
        restart(before);
      } else if (dice == 1 && !history.isEmpty()) {
        travel("undo", history, undone);
      } else if ((dice == 2 || dice == 3) && !undone.isEmpty()) {
        travel("redo", undone, history);
      } else {
        play(before, dice < 0 ? towardTheEnd(before) : dice < 8 ? edit(before) : tap(before));
      }
      if (changing) {
        ChangingTable.check(games.snapshot());
      }
      readsBackEqual();
    }
    assertThat(stepsSeen).isGreaterThan(10);
    nobodyActivatesTwiceInATurn();
    games.close();
  }

  private static Table table(String how, long seed) {
    Table map = Fixtures.fresh(RandomTables.cluttered(seed, 5, 5, 50));
    Table taped = RandomTables.measured(map, Fixtures.SHIPPED.planner().scale(map));
    return switch (how) {
      case "eye" -> taped.withLayout(Layout.Measured.UNMEASURED);
      case "tape" -> taped;
      case "map" -> map;
      default ->
          Fixtures.SHIPPED
              .tables()
              .readOne(Path.of("scenarios/games", seed % 2 == 0 ? "raid.yaml" : "temple.yaml"));
    };
  }

  private void play(Snapshot before, ObjectNode command) throws IOException {
    Moment was = new Moment(before.entry().state(), log);
    Snapshot after;
    try {
      after = games.command(command.put("revision", before.entry().revision()));
    } catch (Refusal refused) {
      assertThat(refused.mistakes().get(0).cause().key())
          .matches(changing ? "\\{0}" : "game.no-chi|at\\..*");
      assertThat(games.snapshot()).isSameAs(before);
      return;
    }
    undone.clear();
    log = games.log();
    if (command.path("button").asText().equals("before")) {
      assertThat(log).hasSizeLessThanOrEqualTo(was.log().size());
      return;
    }
    history.push(was);
    List<GameEvent.Stepped> played = played(before.outcome().prompt(), command);
    List<String> lines = log.stream().map(Text::en).toList();
    assertThat(log.subList(0, was.log().size())).isEqualTo(was.log());
    Words words = before.words(Language.EN);
    List<String> texts =
        played.stream()
            .map(
                made ->
                    words.say("log.step", made.activation().character(), StepText.of(made, words)))
            .toList();
    assertThat(lines.subList(was.log().size(), log.size()).stream().limit(texts.size()))
        .containsExactlyElementsOf(texts);
    if (changing) {
      // These rules gain and pay chi between the steps too.
      return;
    }
    assertThat(after.entry().state().table().automa().chi())
        .as("chi after %s", command)
        .isEqualTo(
            was.state().table().automa().chi()
                + played.stream().mapToInt(made -> made.step().chi()).sum()
                + command.path("by").asInt());
  }

  /** Worked out from the command and the steps' verbs alone, as a player would expect it. */
  private static List<GameEvent.Stepped> played(Prompt prompt, JsonNode command) {
    List<GameEvent.Stepped> shown = prompt.steps().stream().map(Prompt.Proposed::made).toList();
    String[] button = command.path("button").asText().split(":", -1);
    if (command.path("before").asBoolean()
        || Set.of("react", "dismiss", "switch", "roll-morale", "roll-your-morale")
            .contains(button[0])) {
      return List.of();
    }
    if (!Set.of("cannot", "other", "reacted", "stop").contains(button[0])) {
      return shown;
    }
    int kept = Integer.parseInt(button[1]);
    while (kept > 0 && shown.get(kept - 1).step().rule().equals("Use an attack trait")) {
      kept--;
    }
    return shown.subList(0, kept);
  }

  private ObjectNode tap(Snapshot shown) {
    JsonNode scene = Json.tree(shown.scene(Language.EN));
    List<String> ids =
        new ArrayList<>(
            (random.nextInt(4) == 0 ? scene : scene.path("rows")).findValuesAsText("id"));
    ids.removeIf(
        id -> id.matches("by-eye|roll-morale|result:out.*|attack:.*") && random.nextInt(5) > 0);
    return ids.isEmpty()
        ? edit(shown)
        : Json.object().put("command", "tap").put("button", pick(ids));
  }

  /** Every fight now puts someone out, so that each game is played to its end. */
  private static ObjectNode towardTheEnd(Snapshot shown) {
    List<String> ids = Json.tree(shown.scene(Language.EN)).path("rows").findValuesAsText("id");
    return Json.object()
        .put("command", "tap")
        .put(
            "button",
            ids.stream()
                .filter(id -> id.startsWith("result:out") || id.startsWith("attack:"))
                .findFirst()
                .orElse(ids.get(0)));
  }

  private ObjectNode edit(Snapshot shown) {
    if (changing) {
      return ChangingTable.edit(shown.outcome().edited().table(), random);
    }
    Table table = shown.entry().state().table();
    boolean mapped = table.layout() instanceof Layout.Mapped;
    String name =
        pick(
            table
                .figures()
                .filter(figure -> figure.at() != null || !mapped)
                .map(Figure::name)
                .toList());
    ObjectNode command = Json.object().put("before", random.nextInt(4) == 0).put("character", name);
    ObjectNode set = command.putObject("set");
    JsonNode place =
        Json.tree(mapped ? List.of(random.nextInt(2, 48), random.nextInt(2, 48)) : List.of());
    switch (random.nextInt(9)) {
      case 0 -> command.put("command", "chi").put("by", random.nextInt(-2, 3));
      case 1 -> command.put("command", "moved");
      case 2 -> command.put("command", table.figures().count() > 6 ? "remove" : "moved");
      case 3 -> {
        command.put("command", "add").put("to", pick(List.of("automa", "player")));
        set.put("name", "Newcomer " + added++).set("at", mapped ? place : null);
      }
      case 4 -> set.put("name", "Renamed: " + added++);
      case 5 ->
          set.put("out", table.inPlay(name) && table.gang(table.sideOf(name)).inPlay().size() > 2);
      case 6 -> {
        command.put("command", "set");
        set.putArray("variants").add(pick(List.of("chi-strikes", "objectives", "calm-focus")));
      }
      default ->
          set.put("prone", random.nextBoolean())
              .put("dragged", mapped)
              .set("at", mapped ? place : null);
    }
    return command.has("command") ? command : command.put("command", "edit");
  }

  private void travel(String way, Deque<Moment> from, Deque<Moment> to) throws IOException {
    to.push(new Moment(games.snapshot().entry().state(), log));
    Snapshot there =
        games.command(
            Json.object().put("revision", games.snapshot().entry().revision()).put("command", way));
    log = games.log();
    assertThat(new Moment(there.entry().state(), log)).isEqualTo(from.pop());
  }

  private void restart(Snapshot before) throws IOException {
    games.close();
    games = new Games(changing ? ChangingTable.RULES : Hosted.SHIPPED, saves);
    games.resumeLatest();
    assertThat(games.troubles()).isEmpty();
    assertThat(games.snapshot().scene(Language.JA)).isEqualTo(before.scene(Language.JA));
  }

  /** Read from a copy, since the game holds its own folder. */
  private void readsBackEqual() throws IOException {
    Path copy = Files.createDirectories(saves.resolve("copy"));
    List<String> lines = Files.readAllLines(saves.resolve("game-1.save"));
    String last =
        lines
            .get(lines.size() - 1)
            .substring(9)
            .replaceFirst("\"undo\":\\d+", "\"undo\":-1")
            .replaceFirst("\"redo\":\\d+", "\"redo\":-1");
    Fixtures.write(copy.resolve("game-1.save"), Fixtures.saveLine(last));
    try (SavesFolder folder = new SavesFolder(copy);
        SavedGame read = folder.latest().orElseThrow()) {
      assertThat(read.read(read.last(), games.automa().rules()).state())
          .isEqualTo(games.snapshot().entry().state());
    }
  }

  private static void downloadsAsAPassingTest(Snapshot shown) {
    Prompt prompt = shown.outcome().prompt();
    if (prompt.steps().isEmpty()) {
      return;
    }
    Planner planner = shown.automa().planner();
    Scenario test =
        shown
            .automa()
            .tables()
            .read(TableWriter.yaml(Recording.of(planner, shown.outcome())), "test.yaml")
            .get(0);
    assertThat(new ScenarioRunner(planner).run(test).passed()).isTrue();
    Map<String, List<String>> expected = new HashMap<>();
    test.expect().checks().stream()
        .filter(check -> check.key() == Expectation.Aspect.STEPS)
        .forEach(
            check ->
                ((List<?>) check.expected())
                    .forEach(
                        step ->
                            expected
                                .computeIfAbsent(check.about(), unused -> new ArrayList<>())
                                .add(((Expectation.ExpectedStep) step).text())));
    assertThat(expected)
        .isEqualTo(
            prompt.steps().stream()
                .collect(
                    Collectors.groupingBy(
                        step -> step.made().activation().character(),
                        Collectors.mapping(step -> step.step().brief(), Collectors.toList()))));
  }

  /** Counted as each activation starts, so that a rename cannot hide a second one. */
  private void nobodyActivatesTwiceInATurn() {
    List<GameState> states = new ArrayList<>(history.stream().map(Moment::state).toList());
    Collections.reverse(states);
    for (int i = 1; i < states.size(); i++) {
      GameState before = states.get(i - 1);
      GameState after = states.get(i);
      if (before.acting().isEmpty()
          && !after.acting().isEmpty()
          && before.turn().number() == after.turn().number()
          && after.current().activation().kind() == Activation.Kind.OWN) {
        assertThat(before.table().figure(after.current().character()).has(State.ACTIVATED))
            .isFalse();
        assertThat(after.table().figure(after.current().character()).has(State.ACTIVATED)).isTrue();
      }
      if (before.turn().number() == after.turn().number()) {
        assertThat(before.table().automa().characters())
            .filteredOn(figure -> figure.has(State.ACTIVATED))
            .allMatch(
                figure ->
                    after
                        .table()
                        .find(figure.name())
                        .map(still -> still.has(State.ACTIVATED))
                        .orElse(true));
      }
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
