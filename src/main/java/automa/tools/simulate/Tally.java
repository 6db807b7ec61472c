package automa.tools.simulate;

import static java.util.Objects.requireNonNull;

import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What some games came to. It holds only sums, so the order in which they ended cannot matter. */
public final class Tally {
  /** Of a 95% interval. */
  private static final double Z = 1.959964;

  private static final List<String> HITS =
      List.of(Names.word(Effect.WOUNDED), Names.word(Effect.OUT));

  public static final String WIPE_OUT = "wipe-out";
  public static final String TURN_LIMIT = "turn-limit";

  private final Table table;
  private final Map<String, Long> endings = new TreeMap<>();
  private final Map<Side, Long> wins = new EnumMap<>(Side.class);
  private final Map<String, Damage> damage = new LinkedHashMap<>();

  /** By side and turn, the figures lost in that turn. */
  private final Map<Side, long[]> losses = new EnumMap<>(Side.class);

  private final int mostTurns;
  private long games;
  private long activations;
  private long turns;
  private int longest;

  /** One character's part in all the games. A hit is a fight that wounds or puts out. */
  public static final class Damage {
    long dealt;
    long taken;
    long out;
  }

  /** A share of some games, with its 95% Wilson interval. */
  public record Rate(double rate, double low, double high) {
    public static Rate of(long count, long among) {
      if (among == 0) {
        return new Rate(0, 0, 1);
      }
      double rate = (double) count / among;
      double spread = Z * Z / among;
      double middle = (rate + spread / 2) / (1 + spread);
      double half = Math.sqrt(spread * rate * (1 - rate) + spread * spread / 4) / (1 + spread);
      return new Rate(rate, Math.max(0, middle - half), Math.min(1, middle + half));
    }
  }

  Tally(Table table, int mostTurns) {
    this.table = table;
    this.mostTurns = mostTurns;
    for (Side side : Side.GANGS) {
      losses.put(side, new long[mostTurns + 1]);
    }
    table.figures().forEach(figure -> damage.put(figure.name(), new Damage()));
  }

  /** Counts what one input of a game brought about, and gives the state after it. */
  synchronized GameState count(GameState before, Outcome now) {
    for (GameEvent event : now.events()) {
      if (event instanceof GameEvent.Began || event instanceof GameEvent.Called) {
        activations++;
      } else if (event instanceof GameEvent.Fought fought
          && HITS.contains(String.valueOf(fought.effect()))) {
        damage(fought.winner().name()).dealt++;
        damage(fought.loser().name()).taken++;
      }
    }
    for (Side side : Side.GANGS) {
      int left = now.state().table().gang(side).inPlay().size();
      losses(side)[turn(before)] += before.table().gang(side).inPlay().size() - left;
    }
    return now.state();
  }

  synchronized void end(GameState last, Optional<Need.GameOver> ending) {
    games++;
    // A game that ends as its last turn runs out has not played the next.
    boolean begun = last.table().figures().anyMatch(figure -> figure.has(State.ACTIVATED));
    int played = Math.min(mostTurns, last.turn().number() - (begun ? 0 : 1));
    turns += played;
    longest = Math.max(longest, played);
    Optional<Side> winner = ending.map(Need.GameOver::winner);
    winner.ifPresent(side -> wins.merge(side, 1L, Long::sum));
    boolean wipedOut = winner.filter(side -> last.table().gang(side.other()).isSpent()).isPresent();
    endings.merge(
        wipedOut ? WIPE_OUT : ending.map(Need.GameOver::name).orElse(TURN_LIMIT), 1L, Long::sum);
    damage.forEach((name, own) -> own.out += last.table().piece(name).has(State.OUT) ? 1 : 0);
  }

  private int turn(GameState state) {
    return Math.min(mostTurns, state.turn().number());
  }

  /** Those of a side that play a part, reserves included. */
  List<Figure> figures(Side side) {
    return table.gang(side).characters().stream().filter(figure -> !figure.has(State.OUT)).toList();
  }

  Table table() {
    return table;
  }

  public long games() {
    return games;
  }

  public long wins(Side side) {
    return wins.getOrDefault(side, 0L);
  }

  private long[] losses(Side side) {
    return requireNonNull(losses.get(side));
  }

  /** How many games ended for each reason. */
  public Map<String, Long> endings() {
    return endings;
  }

  public long draws() {
    return games - wins(Side.AUTOMA) - wins(Side.PLAYER);
  }

  /** Reactions and rallied extras count too. */
  public long activations() {
    return activations;
  }

  public Rate rate(Side side) {
    return Rate.of(wins(side), games);
  }

  double turnsAGame() {
    return aGame(turns);
  }

  int longest() {
    return longest;
  }

  Damage damage(String character) {
    return requireNonNull(damage.get(character));
  }

  double aGame(long sum) {
    return (double) sum / Math.max(1, games);
  }

  /** The figures that a side has in play on average, at the start and after each turn. */
  List<Double> strength(Side side) {
    List<Double> strength = new ArrayList<>();
    long lost = 0;
    for (int turn = 0; turn <= longest; turn++) {
      lost += losses(side)[turn];
      strength.add(table.gang(side).inPlay().size() - aGame(lost));
    }
    return strength;
  }
}
