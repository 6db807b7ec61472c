package automa.bench;

import automa.League;
import automa.engine.Cores;
import automa.model.Side;
import automa.tools.simulate.Tally;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** How often one mind beats another, on mirrored tables that no rule was tuned on. */
final class Strength {
  /** Tuning uses the seeds below this. */
  private static final int FIRST = 1_000_000;

  private static final int GAMES = Integer.getInteger("games", 50);

  record Score(long won, long lost, long drawn) {
    static Score of(Optional<Side> winner) {
      return winner.isEmpty()
          ? new Score(0, 0, 1)
          : winner.get() == Side.AUTOMA ? new Score(1, 0, 0) : new Score(0, 1, 0);
    }

    Score and(Score other) {
      return new Score(won + other.won, lost + other.lost, drawn + other.drawn);
    }

    @Override
    public String toString() {
      Tally.Rate rate = Tally.Rate.of(won, won + lost);
      return "%.0f%% (%.0f to %.0f), %.0f%% drawn"
          .formatted(
              100 * rate.rate(),
              100 * rate.low(),
              100 * rate.high(),
              100.0 * drawn / (won + lost + drawn));
    }
  }

  private Strength() {}

  static void league() {
    League.RIVALS.forEach(rival -> play("master", rival));
  }

  static void levels() {
    play("master", "");
    play("master", "veteran");
    play("veteran", "");
  }

  private static void play(String mind, String rival) {
    Map<String, Score> scores = new ConcurrentSkipListMap<>();
    List<String> sets = List.copyOf(League.NUMBERS.keySet());
    Cores.untilFirst(
        2 * sets.size() * GAMES,
        () -> false,
        game -> {
          boolean walled = game / GAMES % 2 == 1;
          String numbers = sets.get(game / GAMES / 2);
          Score score =
              Score.of(League.play(mind, rival, League.NUMBERS.get(numbers), walled, FIRST + game));
          Stream.of("all", walled ? "walled" : "open", numbers)
              .forEach(label -> scores.merge(label, score, Score::and));
          return Optional.empty();
        });
    System.out.printf(
        "%s against %s: %s%n", mind, rival.isEmpty() ? "the plain flow" : rival, scores);
  }
}
