package automa.tools.pocket;

import automa.engine.GameState;
import automa.engine.GameState.Acting;
import automa.facts.Activation;
import automa.facts.Done;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Observations;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One card's screens by the state that they follow from. States share a screen if they differ only
 * in what no rule tells apart.
 */
final class Walked {
  static final int MOST_CHI = 20;

  /**
   * With a bit for each amount, more or less than there is, that the walk in hand holds for too.
   */
  private static final ThreadLocal<long[]> SAME = ThreadLocal.withInitial(() -> new long[1]);

  /** The engine itself never looks back at these, and a stand-in's name is no part of them. */
  private static final Set<String> FOR_RULES_ALONE =
      Set.of(Verbs.STAND_UP, Verbs.FOCUS_CHI, Verbs.FOCUS_DICE, Verbs.RALLY);

  /**
   * Among those bits while no house rule has looked at its bonus dice, or at whether the gang has
   * rallied.
   */
  private static final long ANY_PAST = 1L << 62;

  private final String actor;
  private final Predicate<Done> lookedFor;
  private final Map<Done, Boolean> read = new ConcurrentHashMap<>();
  private final Map<List<Object>, List<Kept>> kept = new ConcurrentHashMap<>();

  /** A screen, and the sides of each die of the rules' own that was read at or below it. */
  record Tree(int screen, Map<String, Integer> dice) {}

  /** With a bit for each amount of chi that it holds for, and the only past, if it has one. */
  private record Kept(Tree tree, long amounts, @Nullable Object past) {
    boolean holds(int chi, Object now) {
      return (amounts >> chi & 1) == 1 && (past == null || past.equals(now));
    }
  }

  Walked(String actor, Predicate<Done> lookedFor) {
    this.actor = actor;
    this.lookedFor = lookedFor;
  }

  static void keepPast() {
    SAME.get()[0] &= ~ANY_PAST;
  }

  static void keepChi(int chi, IntPredicate same) {
    long[] own = SAME.get();
    for (long left = own[0] & ~(1L << MOST_CHI | ANY_PAST); left != 0; left &= left - 1) {
      int other = chi + Long.numberOfTrailingZeros(left) - MOST_CHI;
      if (other < 0 || !same.test(other)) {
        own[0] &= ~Long.lowestOneBit(left);
      }
    }
  }

  /** The tree for what is asked in a state, which is walked unless one like it has been. */
  Tree once(GameState state, Object asked, Supplier<Tree> walk) {
    int chi = state.table().automa().chi();
    if (chi > MOST_CHI) {
      keepChi(chi, other -> false);
      return walk.get();
    }
    List<Kept> alike =
        kept.computeIfAbsent(key(state, asked), unused -> new CopyOnWriteArrayList<>());
    long[] same = SAME.get();
    long above = same[0];
    Object past =
        List.of(
            state.table().automa().get(Gang.RALLIED),
            state.table().figure(actor).get(Figure.BONUS_DICE));
    Kept found = alike.stream().filter(each -> each.holds(chi, past)).findFirst().orElse(null);
    if (found == null) {
      same[0] = ((2L << MOST_CHI) - 1) << (MOST_CHI - chi) | ANY_PAST;
      Tree tree = walk.get();
      found =
          new Kept(
              tree,
              (same[0] & ~ANY_PAST) >> (MOST_CHI - chi),
              (same[0] & ANY_PAST) == 0 ? past : null);
      alike.add(found);
    }
    same[0] = above & (found.amounts << (MOST_CHI - chi) | (found.past == null ? ANY_PAST : 0));
    return found.tree;
  }

  private List<Object> key(GameState state, Object asked) {
    Table table = withoutThePast(state.table());
    GameState.Turn turn = state.turn();
    return List.of(
        asked,
        Set.copyOf(table.observations().statements()),
        GameState.of(
                table
                    .withAutoma(table.automa().with(Gang.CHI, 0))
                    .withObservations(Observations.NOTHING),
                new GameState.Turn(1, turn.side(), false, turn.pick(), turn.failures()),
                0)
            .withFight(state.fight()),
        state.acting().stream().map(Acting::activation).map(this::key).toList());
  }

  /**
   * The plain flow is done with bonus dice once it has focused, and with a rally once no extra is
   * left.
   */
  private Table withoutThePast(Table table) {
    Figure own = table.figure(actor);
    Table plain = own.has(State.FOCUSED) ? table.with(own.with(Figure.BONUS_DICE, 0)) : table;
    List<Figure> extras = StandIn.on(table, StandIn.Role.EXTRA).map(table::figure).toList();
    return !extras.isEmpty() && extras.stream().allMatch(extra -> extra.has(State.ACTIVATED))
        ? plain.withAutoma(plain.automa().with(Gang.RALLIED, false))
        : plain;
  }

  private List<Object> key(Activation acting) {
    boolean called = acting.kind() == Activation.Kind.RALLIED;
    List<Done> steps = new ArrayList<>(acting.done());
    steps.removeIf(
        step ->
            !called
                && FOR_RULES_ALONE.contains(step.verb())
                && !read.computeIfAbsent(step, lookedFor::test));
    return List.of(
        acting.character(),
        acting.kind(),
        acting.actionsLeft(),
        acting.leavingMelee(),
        steps,
        acting.vetoed());
  }
}
