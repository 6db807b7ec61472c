package automa.facts;

import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.RuleSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The rules in force, as the engine puts questions to them. Safe to share between threads. */
public interface Rules {
  /** One rule, by its name and where it is written. */
  interface Rule {
    String name();

    String file();

    int line();

    default String place() {
      return file() + ":" + line();
    }
  }

  /**
   * The packs that one question needs.
   *
   * @param used all that the table uses
   * @param on those of them that count for the character in question
   */
  record Packs(Set<String> used, Set<String> on) {}

  /**
   * A rule that was passed over.
   *
   * @param condition the first of its conditions that failed
   * @param saw the values that the condition was tried on
   */
  record Miss(Rule rule, String condition, List<Phrase> saw) {}

  RuleSet rules();

  /** Every rule that is not disabled, in the order written. */
  List<? extends Rule> texts();

  /** Whether any rule of these packs, or of none, is in this group. */
  boolean hasRules(AgendaGroup group, Set<String> packs);

  /** An order that is not allowed counts as never given, so the next line has its turn. */
  RuleOutput put(
      AgendaGroup group, Packs packs, Facts facts, List<?> more, Predicate<Order.Draft> allowed);

  /** The rules that had their turn before an order was given, and why each gave none. */
  List<Miss> misses(AgendaGroup group, Packs packs, Facts facts, Predicate<Order.Draft> allowed);

  /** Whether a rule gives an order that calls friends to act, as a rally does. */
  boolean callsFriends(String rule);

  /** Whether a rule could match one of the actor's steps, now or after more of them. */
  boolean looksFor(Done step, Set<String> packs);

  /** A mistake at this rule's file and line. Its name is the message's {0}. */
  Mistake blame(String rule, String key, Object... values);
}
