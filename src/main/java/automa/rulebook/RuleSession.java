package automa.rulebook;

import static java.util.Objects.requireNonNullElse;

import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Order;
import automa.facts.Preference;
import automa.model.Change;
import automa.words.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.common.ActivationsManager;
import org.drools.core.phreak.RuleAgendaItem;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/** One session of one agenda group: fires the rules, and stops those that run away. */
final class RuleSession {
  private static final int MOST_FIRINGS = 50_000;

  private final AgendaGroup group;
  private final KieSession session;
  private final ActivationsManager agenda;
  private final RuleIndex index;
  private final List<Answer.FromRule<Order>> orders = new ArrayList<>();
  private final List<Answer.FromRule<Preference>> preferences = new ArrayList<>();
  private final List<Answer.FromRule<Change>> changes = new ArrayList<>();
  private final Map<String, Integer> firings = new LinkedHashMap<>();
  private int fired;
  private String rule = "";
  private int salience;

  RuleSession(AgendaGroup group, KieSession session, ActivationsManager agenda, RuleIndex index) {
    this.group = group;
    this.session = session;
    this.agenda = agenda;
    this.index = index;
  }

  Answer fire(Facts table, List<Object> facts, Predicate<Order.Draft> allowed) {
    boolean outermost = Deadline.start();
    try {
      session.setGlobal(
          "orders",
          table.orders(
              order -> {
                if (allowed.test(order.draft())) {
                  orders.add(new Answer.FromRule<>(rule, order));
                }
              },
              preference -> preferences.add(new Answer.FromRule<>(rule, preference)),
              change -> changes.add(new Answer.FromRule<>(rule, change))));
      facts.forEach(session::insert);
      if (group != AgendaGroup.STEP) {
        session.getAgenda().getAgendaGroup(group.id()).setFocus();
      }
      fireInOrder();
    } catch (RuntimeException | StackOverflowError e) {
      throw explain(e);
    } finally {
      if (outermost) {
        Deadline.end();
      }
    }
    orders.forEach(said -> firings.remove(said.rule()));
    preferences.forEach(said -> firings.remove(said.rule()));
    return new Answer(
        orders.stream()
            .map(said -> new Answer.FromRule<>(said.rule(), said.what().draft()))
            .toList(),
        preferences.stream()
            .map(said -> new Answer.FromRule<>(said.rule(), said.what().draft()))
            .toList(),
        changes,
        firings.keySet());
  }

  /**
   * Drools tests a rule's joins only when its turn comes. Stopping before the next line therefore
   * keeps an outranked rule from raising doubts about distances that cannot matter.
   */
  private void fireInOrder() {
    if (!group.firstLineOnly()) {
      session.fireAllRules(this::admit);
      return;
    }
    while (session.fireAllRules(this::admit, 1) > 0) {
      RuleAgendaItem next = agenda.peekNextRule();
      if (next == null || outranked(next.getSalience())) {
        return;
      }
    }
  }

  private boolean outranked(int other) {
    return group.firstLineOnly() && !orders.isEmpty() && other < salience;
  }

  private boolean admit(Match match) {
    if (outranked(match.getSalience())) {
      session.halt();
      return false;
    }
    rule = ((RuleImpl) match.getRule()).getName();
    salience = match.getSalience();
    firings.merge(rule, 1, Integer::sum);
    if (++fired > MOST_FIRINGS) {
      throw new Deadline.Passed();
    }
    Deadline.check();
    return true;
  }

  private Refusal explain(Throwable thrown) {
    Throwable cause = thrown;
    while (!(cause instanceof Refusal) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof Refusal nested) {
      return nested;
    }
    String culprit = index.namedIn(String.valueOf(thrown.getMessage())).orElse(rule);
    if (cause instanceof Deadline.Passed || cause instanceof StackOverflowError) {
      String busiest =
          firings.entrySet().stream()
              .filter(count -> count.getValue() > fired / 10 && fired > 1000)
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(culprit);
      return new Refusal(index.blame(busiest, "rules.never-settles"), thrown);
    }
    String what = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    return new Refusal(index.blame(culprit, "rules.threw", what), thrown);
  }
}
