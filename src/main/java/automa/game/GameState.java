package automa.game;

import automa.facts.Activation;
import automa.model.Layout;
import automa.model.Mark;
import automa.model.Table;
import automa.words.Text;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to know of a game between two taps.
 *
 * @param goes who is acting, and then those who will carry on afterwards
 * @param said what the tap that led here added to the log
 * @param notices what the player must be told before the next tap
 */
public record GameState(
    Table table,
    Round round,
    DiceSeed cup,
    List<Acting> goes,
    @Nullable Fight fight,
    List<Text> said,
    List<Text> notices) {
  /**
   * How far the turn has got.
   *
   * @param players it is the player's half of the turn
   * @param pick who the player has chosen to go next, or empty
   * @param failures the player's failed dice that await the automa's reaction
   */
  public record Round(int number, boolean players, boolean turnover, String pick, int failures) {
    static Round start(int number, boolean players) {
      return new Round(number, players, false, "", 0);
    }

    Round picking(String character) {
      return new Round(number, players, turnover, character, failures);
    }
  }

  /** The dice: the same seed and count of rolls always give the same next roll. */
  public record DiceSeed(long seed, int rolls) {
    List<Integer> faces(int dice) {
      return new SplittableRandom(new SplittableRandom(seed).nextLong() + rolls)
          .split()
          .ints(dice, 1, 7)
          .boxed()
          .toList();
    }
  }

  /**
   * One character's go.
   *
   * @param notes what its roll came to
   * @param exposed a die failed, so the player may react
   */
  public record Acting(Activation activation, List<Text> notes, boolean exposed) {
    static Acting of(String character, Activation.Kind kind, int actions) {
      return new Acting(Activation.start(character, kind, actions), List.of(), false);
    }

    public String character() {
      return activation.character();
    }
  }

  /** A fight whose result is awaited; the opponent is empty until the player names one. */
  public record Fight(String character, String opponent) {}

  public GameState {
    goes = List.copyOf(goes);
    said = List.copyOf(said);
    notices = List.copyOf(notices);
  }

  /** A table that gives neither distances nor a map is played by eye. */
  public static GameState opening(Table table, long seed) {
    boolean unmeasured =
        table.layout() instanceof Layout.Measured listed && listed.readings().isEmpty();
    return new GameState(
        unmeasured ? table.with(Layout.Measured.UNMEASURED) : table,
        Round.start(1, false),
        new DiceSeed(seed, 0),
        List.of(),
        null,
        List.of(),
        List.of());
  }

  /** The table as a file would give it: whoever is in mid-activation has its actions left. */
  public Table asFile() {
    Table file = table;
    for (Acting go : goes) {
      if (go.activation().kind() != Activation.Kind.DEFENCE) {
        file =
            file.with(
                table
                    .figure(go.character())
                    .withActions(go.activation().actionsLeft())
                    .marked(Mark.ACTIVATED, round.players()));
      }
    }
    return file;
  }

  /** Whether everyone who is acting or fighting is on the table. */
  public boolean holdsTogether() {
    Stream<String> fighters =
        fight == null
            ? Stream.of()
            : Stream.of(
                fight.character(),
                fight.opponent().isEmpty() ? fight.character() : fight.opponent());
    return Stream.concat(goes.stream().map(Acting::character), fighters)
        .allMatch(name -> table.find(name).isPresent());
  }

  Acting go() {
    return goes.get(0);
  }

  GameState with(Table changed) {
    return new GameState(changed, round, cup, goes, fight, said, notices);
  }

  GameState with(Round changed) {
    return new GameState(table, changed, cup, goes, fight, said, notices);
  }

  GameState with(Activation progress) {
    return ended().starting(List.of(new Acting(progress, go().notes(), go().exposed())));
  }

  GameState withGoes(List<Acting> changed) {
    return new GameState(table, round, cup, changed, fight, said, notices);
  }

  GameState starting(List<Acting> first) {
    return withGoes(joined(first, goes));
  }

  GameState ended() {
    return withGoes(goes.subList(1, goes.size()));
  }

  GameState fighting(@Nullable Fight changed) {
    return new GameState(table, round, cup, goes, changed, said, notices);
  }

  GameState rolled() {
    return new GameState(
        table, round, new DiceSeed(cup.seed(), cup.rolls() + 1), goes, fight, said, notices);
  }

  GameState saying(Text entry) {
    return new GameState(table, round, cup, goes, fight, joined(said, List.of(entry)), notices);
  }

  public GameState noticing(List<Text> shown) {
    return new GameState(table, round, cup, goes, fight, said, shown);
  }

  /** The start of the next tap's changes. */
  GameState fresh() {
    return new GameState(table, round, cup, goes, fight, List.of(), List.of());
  }

  static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
