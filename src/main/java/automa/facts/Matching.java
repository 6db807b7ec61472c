package automa.facts;

import static java.util.Objects.requireNonNull;

import automa.model.Table;
import automa.space.Supposition;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows the rules as they are tried. It knows which rule is reading the facts, however the rule
 * is spelt, and it can hold back some matches. It is for the rule engine, and is no fact.
 */
public final class Matching {
  private static final ThreadLocal<Matching> CURRENT = new ThreadLocal<>();

  private final Table table;
  private final List<Done> done;
  private final Supposition supposition;
  private final Facts.Referee referee;
  private final @Nullable StandInFacts standIns;
  private final @Nullable ChiWatch chi;
  private @Nullable Trial trial;
  private String rule = "";
  private final Set<String> withNoPlace = new HashSet<>();
  private int forksBefore;

  /** A rule that has weighed odds, and so sees stand-ins just as the odds do. */
  private String weighing = "";

  private Supplier<Object[]> firing = () -> new Object[0];

  /** What a pattern does with the facts that pass its test. */
  public enum Role {
    /** Each makes a match of its own. */
    MATCH,
    /** They are gathered, as by collect. */
    COUNT,
    /** They bear on other matches, as under not, or in a rule that inserts facts. */
    INNER
  }

  /**
   * One pattern of a rule.
   *
   * @param rule empty in a query, which reads for whichever rule called it
   * @param place tells it from the other patterns
   * @param leadsOn the rule's next condition is another whose facts each make a match
   */
  public record Pattern(String rule, String place, Role role, boolean leadsOn) {}

  Matching(Table table, List<Done> done, Supposition supposition, Facts.Referee referee) {
    this.done = done;
    this.table = table;
    this.supposition = supposition;
    this.referee = referee;
    standIns = referee.standIns();
    chi = standIns == null ? null : new ChiWatch(standIns, supposition);
  }

  public static Matching current() {
    return requireNonNull(CURRENT.get());
  }

  /** Runs a session. One rule's question can start another session inside it. */
  public void during(Runnable session) {
    Matching outer = CURRENT.get();
    CURRENT.set(this);
    try {
      session.run();
    } finally {
      turnTo("");
      CURRENT.set(outer);
    }
  }

  /** From now on only its matches are tried; with null, all are. */
  public void tryOnly(@Nullable Trial some) {
    trial = some;
  }

  private void turnTo(String next) {
    if (standIns != null) {
      int forks = supposition.forkCount();
      if (forks > forksBefore && !referee.canAsk()) {
        lacks(StandInFacts.Lack.A_QUESTION);
      }
      forksBefore = forks;
    }
    rule = next;
  }

  public boolean isThere(Object fact) {
    if (standIns != null
        && (fact instanceof Absent || fact instanceof Neutral || fact instanceof GameTurn)) {
      // Stand-ins have no game round them.
      lacks(StandInFacts.Lack.THE_GAME);
      return fact instanceof GameTurn;
    }
    return standIns == null || standIns.isThere(reader(), fact, pieceOf(fact));
  }

  private static String pieceOf(Object fact) {
    return fact instanceof Placed placed
        ? placed.id()
        : fact instanceof Option option ? option.id() : "";
  }

  /** With stand-ins, a step in the actor's list may not have been taken. */
  public boolean happened(Object fact) {
    return standIns == null
        || !(fact instanceof Done step)
        || standIns.wasTaken(reader(), step.verb(), step.id());
  }

  static boolean isLast(Done step) {
    Matching current = CURRENT.get();
    return current == null
        || current.standIns == null
        || current.done.stream()
            .skip(current.done.lastIndexOf(step) + 1L)
            .noneMatch(current::happened);
  }

  /** What the rule at work is to see of a piece, or with no piece of a gang. */
  <T> T read(String piece, Property.Kind kind, T own) {
    return read(piece, kind, "", own);
  }

  <T> T read(String piece, Property.Kind kind, String name, T own) {
    return standIns == null || rule.isEmpty() || rule.equals(weighing)
        ? own
        : standIns.read(reader(), piece, new Property(kind, name), own);
  }

  /** A piece's name as the rule at work is to see it, for a fact that holds only the name. */
  static String named(String piece) {
    Matching current = CURRENT.get();
    return current == null || piece.isEmpty()
        ? piece
        : current.read(piece, Property.Kind.NAME, piece);
  }

  static int chi(int own) {
    Matching current = CURRENT.get();
    return current == null || current.chi == null ? own : current.chi.read(own);
  }

  void lacks(StandInFacts.Lack lack) {
    if (standIns != null && !rule.isEmpty()) {
      standIns.lacks(rule, lack);
      weighing = lack == StandInFacts.Lack.ODDS ? rule : weighing;
    }
  }

  /** The rule at work asked for a place, and there is no map. */
  void givesNoPlace() {
    withNoPlace.add(rule);
  }

  public boolean wasGivenNoPlace(String name) {
    return withNoPlace.contains(name);
  }

  boolean hasStandIns() {
    return standIns != null;
  }

  private StandInFacts.Reader reader() {
    return new StandInFacts.Reader(rule, table, supposition, referee);
  }

  /**
   * The result of a pattern's test of a fact, after those that the rule has matched earlier. If
   * that is open and needless, it fails with nothing supposed.
   */
  public boolean passes(
      Pattern pattern,
      Supplier<Object[]> earlier,
      Object fact,
      BooleanSupplier given,
      BooleanSupplier needless) {
    turnTo(pattern.rule.isEmpty() ? rule : pattern.rule);
    BooleanSupplier test = chi == null ? given : () -> chi.passes(given);
    if (trial != null && pattern.role == Role.MATCH) {
      if (!trial.concerns(rule)) {
        return false;
      }
      Match match = new Match(rule, pieces(earlier.get()));
      match.pieces().addAll(pieces(fact));
      if (!trial.tries(match)) {
        return trial.watched().test(rule) && goesOn(trial, pattern, match, test);
      }
    }
    int forks = supposition.forkCount();
    boolean passes = supposition.test(test, needless);
    if (standIns != null
        && (passes || supposition.forkCount() > forks)
        && !Arrays.asList(earlier.get()).contains(fact)) {
      standIns.mayMatch(rule, pattern, fact, pieceOf(fact));
    }
    return passes;
  }

  /** A match that is not being tried is held back as late as it can be, unless it surely fails. */
  private boolean goesOn(Trial trial, Pattern pattern, Match match, BooleanSupplier test) {
    Optional<Boolean> passes = supposition.outright(test);
    if (passes.isPresent() && (!passes.get() || (pattern.leadsOn && match.pieces().isEmpty()))) {
      return passes.get();
    }
    trial.heldBack().add(match);
    return false;
  }

  public boolean surelyPasses(BooleanSupplier test) {
    return supposition.surely(test);
  }

  /** A rule's consequence is about to run. */
  public void fires(String name, Supplier<Object[]> facts) {
    turnTo(name);
    firing = facts;
  }

  /** The rule that is reading the facts; empty when it is the engine that reads. */
  String rule() {
    return rule;
  }

  /** The match whose consequence is running. */
  Match match() {
    return new Match(rule, pieces(firing.get()));
  }

  /** A fact of a type that rules declare counts as a piece, since there may be one for each. */
  private static Set<String> pieces(Object... facts) {
    Set<String> pieces = new HashSet<>();
    for (Object fact : facts) {
      if (fact instanceof AnyPiece ? !(fact instanceof Actor) : isDeclared(fact)) {
        pieces.add(fact.toString());
      }
    }
    return pieces;
  }

  public static boolean isDeclared(@Nullable Object fact) {
    return fact != null && fact.getClass().getPackageName().equals("automa.rules");
  }
}
