package automa.tools.pocket;

import automa.facts.Actor;
import automa.facts.Matching;
import automa.facts.Option;
import automa.facts.Placed;
import automa.facts.Property;
import automa.facts.Property.Kind;
import automa.facts.StandInFacts;
import automa.model.Change;
import automa.model.DieRoll;
import automa.model.Manifest;
import automa.model.Piece;
import automa.model.State;
import automa.model.Table;
import automa.space.Beliefs;
import automa.space.Claim;
import automa.space.Question;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * What the rules see of one figure's stand-ins. Whatever a house rule or a pack reads is left open,
 * so the engine asks for it wherever it matters. What cannot be asked for is noted as left out.
 *
 * <p>The plain flow sees the stand-ins as they are, since their names say all that it needs.
 */
final class Reads implements StandInFacts {
  /** What the actor's card, or a tick on its first screen, already says. */
  private static final Set<Kind> ON_ITS_CARD =
      Set.of(
          Kind.RANK,
          Kind.QUALITY,
          Kind.MOVE,
          Kind.RANGE,
          Kind.BASE,
          Kind.BEHAVIOUR,
          Kind.BONUS_DICE);

  private final String actor;
  private final StandInQuestions questions;
  private final LeftOut leftOut;
  private final Map<List<Object>, List<?>> values = new ConcurrentHashMap<>();
  private final Map<List<Object>, Matching.Pattern> firstPatterns = new ConcurrentHashMap<>();

  /** The marks of the actor's own that a house rule looks at are added to this. */
  private final Set<String> marksRead;

  Reads(StandInQuestions questions, Set<String> marksRead) {
    this.questions = questions;
    this.marksRead = marksRead;
    actor = questions.actor();
    leftOut = questions.leftOut();
  }

  @Override
  @SuppressWarnings("unchecked") // PossibleValues lists values of the property's own type.
  public <T> T read(Reader reader, String named, Property property, T own) {
    if (named.equals(Remark.MAYBE)) {
      return (T) "";
    }
    String piece = named.isEmpty() ? actor : named;
    if ((property.kind() == Kind.BONUS_DICE || property.kind() == Kind.GANG_RALLIED)
        && !leftOut.isPlain(reader.rule())) {
      Walked.keepPast();
    }
    if (isSettled(reader, piece, property, own)) {
      return own;
    }
    List<?> all =
        values.computeIfAbsent(
            List.of(piece, property), any -> questions.possible().of(piece, property));
    if (all.isEmpty()) {
      leftOut.note(reader.rule(), Lack.A_TABLE);
      return own;
    }
    return (T) all.get(all.size() == 1 ? 0 : choose(reader, piece, property, all.size()));
  }

  private boolean isSettled(Reader reader, String piece, Property property, Object own) {
    StandIn.Role role = StandIn.roleOf(piece);
    Kind kind = property.kind();
    if (own.equals(true) && kind != Kind.LEADER) {
      return true;
    }
    if (role == null ? !piece.equals(actor) : role == StandIn.Role.EXTRA) {
      return true;
    }
    if (kind == Kind.STATE && lacksState(reader, piece, property.name())) {
      return true;
    }
    if (leftOut.isPlain(reader.rule())) {
      return role == StandIn.Role.FEATURE ? kind == Kind.NAME : role != null || kind != Kind.STATE;
    }
    if (role == StandIn.Role.USABLE && kind != Kind.FEATURE_KIND) {
      // It stands for the nearest, and this rule might pass that over for another.
      lacks(reader.rule(), Lack.SEVERAL_PIECES);
    }

    return role == StandIn.Role.USABLE || (role == null && ON_ITS_CARD.contains(kind));
  }

  private boolean lacksState(Reader reader, String piece, String name) {
    Table table = reader.table();
    String without = Change.SetAnswer.without(piece, name).question();
    if (questions.planner().ruleSet().isAbsence(name)
        || table.piece(piece).get(Piece.ANSWERS).containsKey(without)) {
      return true;
    }
    if (!piece.equals(actor)) {
      return false;
    }
    if (Start.MARKS.contains(name)) {
      if (!leftOut.isPlain(reader.rule())) {
        marksRead.add(name);
      }
      return true;
    }
    State declared = questions.planner().ruleSet().known(table.packs(), Manifest::states, name);
    return declared != null
        && declared.untilActivation()
        && table.figure(actor).has(State.ACTIVATED);
  }

  /** The place of its value among so many. */
  private int choose(Reader reader, String piece, Property property, int count) {
    String die = new Glance(property, 0).question();
    Map<String, Integer> fixed = reader.table().mission().rolls();
    if (piece.equals(actor) && (fixed.containsKey(die) || !reader.referee().canAsk())) {
      // No question can be put in this group, so each value is walked as a die's faces are.
      int face = fixed.getOrDefault(die, 1);
      reader.referee().saw(new DieRoll(actor, die, count, face));
      return face - 1;
    }
    boolean amount = Glance.isAmount(property);
    for (int index = 0; index < count - 1; index++) {
      Glance glance = new Glance(property, amount ? index + 1 : index);
      if (reader.supposition().holds(new Claim.Unusual(piece, glance.question())) != amount) {
        return index;
      }
    }
    return count - 1;
  }

  @Override
  public boolean isThere(Reader reader, Object fact, String piece) {
    StandIn.Role role = StandIn.roleOf(piece);
    if (role == null || fact instanceof Actor) {
      return true;
    }
    boolean plain = leftOut.isPlain(reader.rule());
    boolean calls =
        role != StandIn.Role.OPPONENT && questions.planner().callsFriends(reader.rule());
    if (fact instanceof Placed && role == StandIn.Role.EXTRA) {
      return calls;
    }
    if (calls
        && role == StandIn.Role.FRIEND
        && StandIn.on(reader.table(), StandIn.Role.EXTRA).findAny().isPresent()) {
      return false;
    }
    if (!StandIn.isTheRest(reader.table(), piece)) {
      return plain || role != StandIn.Role.USABLE || fact instanceof Option;
    }
    return plain
        ? role == StandIn.Role.OPPONENT || fact instanceof Option
        : reader.supposition().holds(new Claim.Unusual(piece, Glance.THERE));
  }

  /** One stand-in for all the rest cannot be two of them at once, nor be counted. */
  @Override
  public void mayMatch(String rule, Matching.Pattern pattern, Object fact, String piece) {
    boolean oneOfMany =
        Matching.isDeclared(fact) || (StandIn.of(piece).isPresent() && !(fact instanceof Actor));
    if (oneOfMany
        && !leftOut.isPlain(rule)
        && (pattern.role() == Matching.Role.COUNT
            || !pattern.equals(
                firstPatterns.computeIfAbsent(List.of(rule, fact.getClass()), any -> pattern)))) {
      lacks(rule, Lack.SEVERAL_PIECES);
    }
  }

  @Override
  public boolean wasTaken(Reader reader, String verb, String target) {
    return !target.equals(Remark.MAYBE) || reader.supposition().holds(Remark.taken(actor, verb));
  }

  @Override
  public void lacks(String rule, Lack lack) {
    if (lack == Lack.ODDS) {
      // From then on its reads are not seen.
      Walked.keepPast();
    }
    leftOut.note(rule, lack);
  }

  @Override
  public void keepChi(int chi, IntPredicate same) {
    int most = questions.possible().real().automa().mostChi();
    Walked.keepChi(chi, other -> other <= most && same.test(other));
  }

  @Override
  public List<Claim> doubts(
      Table table, List<Beliefs.Literal> example, Set<String> rules, Supplier<List<Claim>> usual) {
    return questions.doubts(table, example, rules, usual);
  }

  @Override
  public Optional<Question> question(
      Table table, List<Claim> doubts, Supplier<Optional<Question>> usual) {
    return questions.question(table, doubts, usual);
  }
}
