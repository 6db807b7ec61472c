package automa.facts;

import automa.model.Table;
import automa.space.Beliefs;
import automa.space.Claim;
import automa.space.Question;
import automa.space.Supposition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * For a table on which a few pieces stand in for the real ones, as in the pocket file. Whatever a
 * rule reads of a piece goes through here, so no way of writing the rule can hide it.
 */
public interface StandInFacts {
  /** One rule at work in one pass. */
  record Reader(String rule, Table table, Supposition supposition, Facts.Referee referee) {}

  /** What a rule can need that stand-ins cannot give. */
  enum Lack {
    MAP,
    MEMORY,
    ODDS,
    SEVERAL_PIECES,
    A_QUESTION,
    A_TABLE,
    THE_GAME
  }

  /** What the rule is to see in place of the stand-in's own value. */
  <T> T read(Reader reader, String piece, Property property, T own);

  /** Whether one of the rule's patterns is to see a fact, which is about this piece or none. */
  boolean isThere(Reader reader, Object fact, String piece);

  /** A pattern may match a fact that its rule has not matched already. */
  void mayMatch(String rule, Matching.Pattern pattern, Object fact, String piece);

  /** Whether a step in the actor's list was really taken. */
  boolean wasTaken(Reader reader, String verb, String target);

  void lacks(String rule, Lack lack);

  /** A rule has read the chi, and would do the same with only those other amounts that pass. */
  void keepChi(int chi, IntPredicate same);

  /**
   * What to ask about an open decision.
   *
   * @param example as little as must be so for the answer to be another
   * @param rules those that have a say in that example
   * @param usual what would be asked on a real table
   */
  List<Claim> doubts(
      Table table, List<Beliefs.Literal> example, Set<String> rules, Supplier<List<Claim>> usual);

  Optional<Question> question(Table table, List<Claim> doubts, Supplier<Optional<Question>> usual);
}
