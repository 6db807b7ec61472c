package automa.game;

import automa.facts.Activation;
import automa.table.Layout;
import automa.table.Mark;
import automa.table.Table;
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
public record Moment(
    Table table,
    Round round,
    Cup cup,
    List<Go> goes,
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
  public record Cup(long seed, int rolls) {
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
  public record Go(Activation activation, List<Text> notes, boolean exposed) {
    static Go of(String character, Activation.Kind kind, int actions) {
      return new Go(Activation.start(character, kind, actions), List.of(), false);
    }

    public String character() {
      return activation.character();
    }
  }

  /** A fight whose result is awaited; the opponent is empty until the player names one. */
  public record Fight(String character, String opponent) {}

  public Moment {
    goes = List.copyOf(goes);
    said = List.copyOf(said);
    notices = List.copyOf(notices);
  }

  /** A table that gives neither distances nor a map is played by eye. */
  public static Moment opening(Table table, long seed) {
    boolean unmeasured =
        table.layout() instanceof Layout.Measured listed && listed.readings().isEmpty();
    return new Moment(
        unmeasured ? table.with(Layout.Measured.UNMEASURED) : table,
        Round.start(1, false),
        new Cup(seed, 0),
        List.of(),
        null,
        List.of(),
        List.of());
  }

  /** The table as a file would give it: whoever is in mid-activation has its actions left. */
  public Table asFile() {
    Table file = table;
    for (Go go : goes) {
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
    return Stream.concat(goes.stream().map(Go::character), fighters)
        .allMatch(name -> table.find(name).isPresent());
  }

  Go go() {
    return goes.get(0);
  }

  Moment with(Table changed) {
    return new Moment(changed, round, cup, goes, fight, said, notices);
  }

  Moment with(Round changed) {
    return new Moment(table, changed, cup, goes, fight, said, notices);
  }

  Moment with(Activation progress) {
    return ended().starting(List.of(new Go(progress, go().notes(), go().exposed())));
  }

  Moment withGoes(List<Go> changed) {
    return new Moment(table, round, cup, changed, fight, said, notices);
  }

  Moment starting(List<Go> first) {
    return withGoes(joined(first, goes));
  }

  Moment ended() {
    return withGoes(goes.subList(1, goes.size()));
  }

  Moment fighting(@Nullable Fight changed) {
    return new Moment(table, round, cup, goes, changed, said, notices);
  }

  Moment rolled() {
    return new Moment(
        table, round, new Cup(cup.seed(), cup.rolls() + 1), goes, fight, said, notices);
  }

  Moment saying(Text entry) {
    return new Moment(table, round, cup, goes, fight, joined(said, List.of(entry)), notices);
  }

  public Moment noticing(List<Text> shown) {
    return new Moment(table, round, cup, goes, fight, said, shown);
  }

  /** The start of the next tap's changes. */
  Moment fresh() {
    return new Moment(table, round, cup, goes, fight, List.of(), List.of());
  }

  static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
