package automa.drools;

import static java.util.Objects.requireNonNullElse;

import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Matching;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.PointNeedsMap;
import automa.facts.Preference;
import automa.facts.RuleOutput;
import automa.facts.RuleOutput.FromRule;
import automa.model.Names;
import automa.model.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.common.ActivationsManager;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.phreak.RuleAgendaItem;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/** One session of one agenda group: fires the rules, and stops those that run away. */
final class RuleSession implements Orders.Listener {
  private static final int MOST_FIRINGS = 50_000;

  private final AgendaGroup group;
  private final KieSession session;
  private final ActivationsManager agenda;
  private final List<RuleText> texts;
  private final Predicate<Order.Draft> allowed;
  private final List<Order> orders = new ArrayList<>();
  private final List<RuleOutput.FromRule<Preference>> preferences = new ArrayList<>();
  private final List<Order> asides = new ArrayList<>();
  private final Map<String, Integer> firings = new LinkedHashMap<>();
  private final Deadline deadline = Deadline.ofThisThread();
  private int fired;
  private String rule = "";
  private int salience;

  /** A rule needed a point, and the table has no map. */
  static final class NoMatch extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String rule;

    NoMatch(String rule, Throwable thrown) {
      super(String.valueOf(thrown.getMessage()), thrown, false, false);
      this.rule = rule;
    }

    /** Drools names every rule that shares the condition which failed. */
    boolean names(String other) {
      return other.equals(rule) || String.valueOf(getMessage()).contains('"' + other + '"');
    }
  }

  RuleSession(
      AgendaGroup group, KieSession session, List<RuleText> texts, Predicate<Order.Draft> allowed) {
    this.group = group;
    this.session = session;
    this.agenda = ((ReteEvaluator) session).getActivationsManager();
    this.texts = texts;
    this.allowed = allowed;
  }

  RuleOutput fire(Facts table, List<Object> facts) {
    deadline.start();
    try {
      session.setGlobal("orders", table.orders(this));
      table.matching().during(() -> insertAndFire(facts));
    } catch (RuntimeException | VirtualMachineError | ThreadDeath e) {
      throw explain(e, table.matching());
    } finally {
      deadline.end();
    }
    orders.forEach(order -> firings.remove(order.draft().rule()));
    preferences.forEach(said -> firings.remove(said.rule()));
    return new RuleOutput(
        drafts(orders),
        preferences.stream().map(said -> new FromRule<>(said.rule(), said.what().draft())).toList(),
        drafts(asides),
        firings.keySet());
  }

  @Override
  public void ordered(Orders.Kind kind, Order order) {
    check(kind, order.draft().verb());
    if (kind == Orders.Kind.CHANGE || kind == Orders.Kind.MEMORY) {
      asides.add(order);
    } else if (allowed.test(order.draft())) {
      orders.add(order);
    }
  }

  @Override
  public void preferred(Preference preference) {
    check(Orders.Kind.PREFERENCE, "prefer");
    preferences.add(new FromRule<>(rule, preference));
  }

  /** An order that is given through a function cannot be found by reading the rule. */
  private void check(Orders.Kind kind, String verb) {
    if (!group.takes(kind)) {
      RuleText text = RuleText.named(rule, texts).orElseThrow();
      String order = verb.isEmpty() ? Names.word(kind) : verb;
      throw new Refusal(RuleCheck.wrongGroup(text, text.part(), order, kind));
    }
  }

  private static List<Order.Draft> drafts(List<Order> given) {
    return given.stream().map(Order::draft).toList();
  }

  /**
   * A rule's patterns are tested only when its turn comes. Stopping before the next line therefore
   * keeps an outranked rule from raising doubts about distances that cannot matter.
   */
  private void insertAndFire(List<Object> facts) {
    facts.forEach(session::insert);
    if (group != AgendaGroup.STEP) {
      session.getAgenda().getAgendaGroup(group.id()).setFocus();
    }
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
    Matching.current().fires(rule, () -> match.getObjects().toArray());
    firings.merge(rule, 1, Integer::sum);
    if (++fired > MOST_FIRINGS) {
      throw new Deadline.Passed();
    }
    Deadline.check();
    return true;
  }

  /** Drools names the rule of a consequence or a constraint, but not of an eval or a from. */
  private String culprit(Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    Optional<String> named =
        texts.stream()
            .map(RuleText::name)
            .filter(name -> message.contains('"' + name) || message.contains('[' + name))
            .max(Comparator.comparingInt(String::length));
    if (named.isPresent()) {
      return named.get();
    }
    RuleAgendaItem beingTested = thrown instanceof Error ? null : agenda.peekNextRule();
    return beingTested == null ? rule : beingTested.getRule().getName();
  }

  private RuntimeException explain(Throwable thrown, Matching matching) {
    Throwable cause = thrown;
    while (!(cause instanceof Refusal) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof Refusal nested) {
      return nested;
    }
    String culprit = culprit(thrown);
    boolean noPlace = cause instanceof NullPointerException && matching.wasGivenNoPlace(culprit);
    if (cause instanceof PointNeedsMap || noPlace) {
      return new NoMatch(culprit, thrown);
    }
    if (deadline.stoppedARule() || cause instanceof StackOverflowError) {
      String busiest =
          firings.entrySet().stream()
              .filter(count -> count.getValue() > fired / 10 && fired > 1000)
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(culprit);
      return new Refusal(RuleText.blame(texts, busiest, "rules.never-settles"), thrown);
    }
    String what = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    return new Refusal(RuleText.blame(texts, culprit, "rules.threw", what), thrown);
  }
}
