package automa.engine;

import automa.facts.Match;
import automa.facts.Trial;
import automa.space.Beliefs;
import automa.space.Claim;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows that the rules give one answer on every table that fits what is known, or says where it
 * could not.
 *
 * <p>There are too many tables to try. But a match that would overturn the answer would do so with
 * no other rival there. So each rival is tried alone against the matches that count, on every way
 * that what they read could be. A rule that counts figures reads them all, and may be more than
 * there is time for. Then nothing has been shown, and the player is asked.
 */
final class Proof {
  private static final int MOST_PASSES = 1200;
  private static final int MORE_FOR_EACH_PIECE = 10;

  /** With no more open claims than this, trying every table is the quicker way. */
  private static final int FEW = 3;

  /** A proof that takes more passes than this is most often of something untrue. */
  private static final int USUAL_PASSES = 30;

  private final Decision rules;
  private final Object gist;
  private final BooleanSupplier disproved;
  private final int most;
  private int passes;

  /** One decision, made with only some matches tried; with null, all are. */
  interface Decision {
    Pass decide(Supposition supposition, @Nullable Trial tried);
  }

  /**
   * What one pass came to.
   *
   * @param gist equal for answers that the player could not tell apart
   * @param counted the matches that the answer rests on
   */
  record Pass(Object gist, Set<Match> counted) {}

  /** A way that the table could be, on which the answer is another or has not been worked out. */
  record OpenCase(Supposition where, Set<Match> tried) {
    List<Claim> claims() {
      return where.demands().isEmpty()
          ? where.supposed().stream().map(Beliefs.Literal::claim).toList()
          : where.demands();
    }
  }

  /** Before a long proof it asks whether another answer has been found in some other way. */
  Proof(Decision rules, Object gist, int pieces, BooleanSupplier disproved) {
    this.rules = rules;
    this.gist = gist;
    this.disproved = disproved;
    most = MOST_PASSES + MORE_FOR_EACH_PIECE * pieces;
  }

  private boolean givesUp() {
    return ++passes > most || (passes == USUAL_PASSES && disproved.getAsBoolean());
  }

  /** Far more than the shipped rules need. A rule about every pair of figures could need hours. */
  static long workFor(long pieces) {
    return 200_000 + 40 * pieces * pieces * pieces;
  }

  /** Empty if the answer holds on every table on which this pass could have been made. */
  Optional<OpenCase> around(Supposition made, Pass pass) {
    if (made.forks().size() > FEW) {
      return inTurn(made.afresh(), pass.counted(), null, new LinkedHashSet<>());
    }
    for (Supposition other : made.others()) {
      Optional<OpenCase> open = wholly(other, pass.counted());
      if (open.isPresent()) {
        return open;
      }
    }
    return Optional.empty();
  }

  private Optional<OpenCase> wholly(Supposition start, Set<Match> suspects) {
    Pass pass = rules.decide(start, null);
    if (givesUp() || start.spent() || !start.demands().isEmpty()) {
      return Optional.of(new OpenCase(start, suspects));
    }
    if (pass.gist().equals(gist)) {
      return around(start, pass);
    }
    Set<Match> tried = new LinkedHashSet<>(suspects);
    tried.addAll(pass.counted());
    return Optional.of(new OpenCase(start.afresh(), tried));
  }

  /**
   * Tries the matches that count with one rival, or with none and then with each.
   *
   * @param rivals is given each match that is held back
   */
  private Optional<OpenCase> inTurn(
      Supposition start, Set<Match> counted, @Nullable Match rival, Set<Match> rivals) {
    Set<Match> tried = new LinkedHashSet<>(counted);
    if (rival != null) {
      tried.add(rival);
    }
    Pass pass =
        rules.decide(
            start, new Trial(tried, rule -> rival == null || rival.rule().equals(rule), rivals));
    if (givesUp() || start.spent() || !start.demands().isEmpty()) {
      return Optional.of(new OpenCase(start, tried));
    }
    Optional<OpenCase> open = Optional.empty();
    if (!pass.gist().equals(gist)) {
      // A match that is held back may yet give the first answer.
      open = wholly(start.onward(), tried);
    } else if (rival == null) {
      open = eachRival(start, counted, rivals);
    }
    for (Supposition other : start.others()) {
      if (open.isEmpty()) {
        open = inTurn(other, counted, rival, rival == null ? new LinkedHashSet<>() : rivals);
      }
    }
    return open;
  }

  /** A rival's own pass shows which pieces it would go on to, and those are tried next. */
  private Optional<OpenCase> eachRival(Supposition made, Set<Match> counted, Set<Match> rivals) {
    Set<Match> done = new LinkedHashSet<>();
    List<Match> waiting = new ArrayList<>(rivals);
    while (!waiting.isEmpty()) {
      Match rival = waiting.remove(0);
      Set<Match> further = new LinkedHashSet<>();
      Optional<OpenCase> open =
          done.add(rival) ? inTurn(made.onward(), counted, rival, further) : Optional.empty();
      if (open.isPresent()) {
        return open;
      }
      further.removeAll(done);
      further.removeAll(Set.copyOf(waiting));
      waiting.addAll(0, further);
    }
    return Optional.empty();
  }

  /** As few of its suppositions as still give another answer, whatever else is so. */
  List<Beliefs.Literal> least(OpenCase open) {
    List<Beliefs.Literal> needed = open.where().supposed();
    for (Beliefs.Literal literal : open.where().supposed()) {
      List<Beliefs.Literal> fewer = new ArrayList<>(needed);
      fewer.remove(literal);
      if (!fewer.isEmpty() && alwaysDiffers(open.where().only(fewer), open.tried())) {
        needed = fewer;
      }
    }
    return needed;
  }

  private boolean alwaysDiffers(Supposition start, Set<Match> tried) {
    return !givesUp()
        && !start.spent()
        && !rules.decide(start, new Trial(tried, rule -> false, Set.of())).gist().equals(gist)
        && start.others().stream().allMatch(other -> alwaysDiffers(other, tried));
  }
}
