package automa.store;

import automa.engine.Deed;
import automa.engine.Fight;
import automa.engine.GameState;
import automa.engine.GameState.Acting;
import automa.engine.GameState.Reaction;
import automa.engine.GameState.Turn;
import automa.engine.Reminder;
import automa.engine.Trail;
import automa.facts.Activation;
import automa.model.Dice;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Table;
import automa.model.Text;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game with all its history. Every change, an undo included, adds a whole snapshot that points
 * to those which undo and redo would bring back. Replaying inputs would break once rules change.
 */
public final class SavedGame implements AutoCloseable {
  static final int FORMAT = 3;
  public static final int NONE = -1;

  final Journal journal;

  /**
   * One snapshot.
   *
   * @param undo the line that undo leads to
   * @param said what the input that led here added to the log
   * @param notices what the player must be told before the next input
   * @param edit the command that led here, if it came after steps that it might have come before
   */
  @RecordBuilder
  public record Entry(
      int revision,
      int undo,
      int redo,
      GameState state,
      List<Text> said,
      List<Text> notices,
      @Nullable JsonNode edit,
      List<Deed> deeds,
      List<Trail> trails)
      implements SavedGameEntryBuilder.With {
    /** One with no history, of which nothing is said. */
    public static Entry of(GameState state) {
      return new Entry(0, NONE, NONE, state, List.of(), List.of(), null, List.of(), List.of());
    }
  }

  /** A line as it is stored. Older formats lack some of the last parts. */
  private record Line(
      int format,
      int revision,
      int undo,
      int redo,
      JsonNode table,
      Round round,
      Dice cup,
      List<Go> goes,
      @JsonSetter(nulls = Nulls.SET) @Nullable StoredFight fight,
      List<Text> said,
      List<Text> notices,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<JsonNode> reminders,
      @JsonSetter(nulls = Nulls.SET) @Nullable JsonNode edit,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> switches,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<Deed> deeds,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<Trail> trails) {}

  /** Format 1 has only the two names. */
  private record StoredFight(
      String character,
      String opponent,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String verb,
      @JsonSetter(nulls = Nulls.AS_EMPTY) boolean attacking,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<Fight.Effort> efforts,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> others) {
    StoredFight(Fight fight) {
      this(
          fight.character(),
          fight.opponent(),
          fight.verb(),
          fight.attacking(),
          List.of(fight.own(), fight.theirs()),
          fight.others());
    }

    Fight fight() {
      return efforts.size() == 2
          ? new Fight(character, opponent, verb, attacking, efforts.get(0), efforts.get(1), others)
          : Fight.between(character, opponent);
    }
  }

  private record Round(int number, boolean players, boolean turnover, String pick, int failures) {
    Round(Turn turn) {
      this(
          turn.number(), turn.side() == Side.PLAYER, turn.turnover(), turn.pick(), turn.failures());
    }

    Turn turn() {
      return new Turn(number, players ? Side.PLAYER : Side.AUTOMA, turnover, pick, failures);
    }
  }

  private record Go(
      Activation activation,
      List<JsonNode> notes,
      boolean exposed,
      @JsonSetter(nulls = Nulls.AS_EMPTY) boolean reacting) {
    Go(Acting acting) {
      this(
          acting.activation(),
          acting.notes().stream().map(PhraseJson::write).toList(),
          acting.reaction() != Reaction.NONE,
          acting.reaction() == Reaction.UNDER_WAY);
    }

    Acting acting() {
      Reaction reaction =
          reacting ? Reaction.UNDER_WAY : exposed ? Reaction.OFFERED : Reaction.NONE;
      List<Phrase> said = notes.stream().map(PhraseJson::phrase).toList();
      return notes.isEmpty() ? Acting.of(activation) : new Acting(activation, said, reaction);
    }
  }

  SavedGame(Journal journal) {
    this.journal = journal;
  }

  /** The place of the latest entry in the file. */
  public int last() {
    return journal.size() - 1;
  }

  public Entry read(int at, RuleSet rules) throws IOException {
    try {
      return entry(line(at), rules);
    } catch (IllegalArgumentException e) {
      throw senseless(at, e);
    }
  }

  /** The entry to add after the last for an undo, or else a redo. */
  public Entry travel(boolean back, RuleSet rules) throws IOException {
    int to = back ? line(last()).undo() : line(last()).redo();
    if (to == NONE) {
      throw Refusal.of(back ? "game.no-undo" : "game.no-redo");
    }
    return back
        ? read(to, rules).withRedo(last()).withTrails(List.of())
        : read(to, rules).withUndo(last());
  }

  /** A line can pass its checksum and still be wrong, if another program wrote it. */
  private Line line(int at) throws IOException {
    try {
      Line line = Json.as(journal.read(at), Line.class);
      if (line == null
          || IntStream.of(line.undo(), line.redo()).anyMatch(to -> to < NONE || to >= at)) {
        throw new IllegalArgumentException();
      }
      return line;
    } catch (IllegalArgumentException e) {
      throw senseless(at, e);
    }
  }

  private Refusal senseless(int at, Exception cause) {
    return new Refusal(Mistake.at(journal.file().toString(), at + 1, "saves.senseless"), cause);
  }

  private static Entry entry(Line line, RuleSet rules) {
    Table table = new TableReader(rules).readSaved(capped(line));
    List<Acting> acting = line.goes().stream().map(Go::acting).toList();
    Fight fight = line.fight() == null ? null : line.fight().fight();
    List<Reminder> reminders = line.reminders().stream().map(SavedGame::reminder).toList();
    GameState state =
        new GameState(
            table, line.round().turn(), line.cup(), acting, fight, reminders, line.switches());
    if (!state.involvesOnly(name -> table.find(name).isPresent())) {
      throw new IllegalArgumentException();
    }
    JsonNode edit = line.edit() instanceof ObjectNode command ? command : null;
    return new Entry(
        line.revision(),
        line.undo(),
        line.redo(),
        state,
        line.said(),
        line.notices(),
        edit,
        line.deeds(),
        line.trails());
  }

  /** Format 2 has bare phrases, of which one key stands for a test of the automa's morale. */
  private static Reminder reminder(JsonNode saved) {
    if (saved.has("text")) {
      Side side = Side.valueOf(saved.path("side").asText());
      return new Reminder(
          PhraseJson.phrase(saved.path("text")), side, saved.path("moraleTest").asBoolean());
    }
    boolean test = saved.path("key").asText().equals("game.morale-test");
    return new Reminder(PhraseJson.phrase(test ? saved.at("/values/0") : saved), Side.AUTOMA, test);
  }

  private static JsonNode write(Reminder reminder) {
    return Json.object()
        .put("side", reminder.side().name())
        .put("moraleTest", reminder.moraleTest())
        .set("text", PhraseJson.write(reminder.text()));
  }

  /** Refuses a state that could not be read back, since that would lose the game. */
  static JsonNode write(Entry entry, RuleSet rules) {
    GameState state = entry.state();

    Line line =
        new Line(
            FORMAT,
            entry.revision(),
            entry.undo(),
            entry.redo(),
            TableWriter.tree(state.table()),
            new Round(state.turn()),
            state.dice(),
            state.acting().stream().map(Go::new).toList(),
            state.fight() == null ? null : new StoredFight(state.fight()),
            entry.said(),
            entry.notices(),
            state.reminders().stream().map(SavedGame::write).toList(),
            entry.edit(),
            state.switches(),
            entry.deeds(),
            entry.trails());
    new TableReader(rules).readSaved(line.table());
    return Json.tree(line);
  }

  /** The entries that have led here, oldest first. A game that is only to be redone gives those. */
  public List<Entry> course(RuleSet rules) throws IOException {
    Deque<Entry> course = new ArrayDeque<>(List.of(read(last(), rules)));
    boolean played = course.getFirst().undo() != NONE;
    while (course.getFirst().undo() != NONE) {
      course.addFirst(read(course.getFirst().undo(), rules));
    }
    while (!played && course.getLast().redo() != NONE) {
      course.addLast(read(course.getLast().redo(), rules));
    }
    return List.copyOf(course);
  }

  /** What has happened and not been undone, oldest first. */
  public List<Text> log() throws IOException {
    Deque<List<Text>> log = new ArrayDeque<>();
    for (int at = last(); at != NONE; ) {
      Line line = line(at);
      log.addFirst(line.said());
      at = line.undo();
    }
    return log.stream().flatMap(List::stream).toList();
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }

  /** Format 1 could hold counts past their limits. */
  private static JsonNode capped(Line line) {
    for (Field<Integer> count : List.of(Figure.WOUNDS, Figure.BONUS_DICE, Gang.CHI)) {
      for (JsonNode entry : line.table().findParents(count.key())) {
        if (line.format() == 1 && entry.path(count.key()).asLong() > count.most()) {
          ((ObjectNode) entry).put(count.key(), count.most());
        }
      }
    }
    return line.table();
  }
}
