package automa.plan;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.facts.Attack;
import automa.facts.Facts;
import automa.facts.Friend;
import automa.facts.Matter;
import automa.facts.Named;
import automa.facts.Opponent;
import automa.facts.Option;
import automa.facts.Order;
import automa.facts.Verbs;
import automa.measure.Ruler;
import automa.measure.Supposition;
import automa.rulebook.Answer;
import automa.rulebook.Rulebook;
import automa.table.Scale;
import automa.table.Table;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass through the rules, on one supposition about the table. */
final class Deliberation implements Facts.Referee {
  private final Rulebook rulebook;
  private final Table table;
  private final Scale scale;
  private final Ruler ruler;
  private final Supposition supposition;
  private final Set<String> fired = new LinkedHashSet<>();
  private @Nullable String leader;
  private boolean imagining;

  Deliberation(Rulebook rulebook, Table table, Scale scale, Ruler ruler, Supposition supposition) {
    this.rulebook = rulebook;
    this.table = table;
    this.scale = scale;
    this.ruler = ruler;
    this.supposition = supposition;
  }

  Set<String> fired() {
    return fired;
  }

  /** Who activates next, of those who have not. */
  Optional<String> next() {
    Facts facts = facts(null);
    List<Friend> waiting = facts.only(Friend.class).stream().filter(f -> !f.activated()).toList();
    return waiting.isEmpty()
        ? Optional.empty()
        : Optional.of(ranking(Matter.ORDER, facts, List.of()).best(waiting).candidate().name());
  }

  /** The orders of a matter in which every rule that applies has its say. */
  Answer hear(Matter matter, Activation activation, List<?> more) {
    Answer answer = put(matter, facts(activation), more);
    answer.orders().forEach(said -> fired.add(said.rule()));
    return answer;
  }

  /** The next step; once an attack is chosen, only what comes directly before it is considered. */
  Optional<Choice> step(Activation activation, @Nullable Step chosenAttack) {
    Facts facts = facts(activation);
    Step step = chosenAttack;
    if (step == null) {
      step = choose(facts, put(Matter.STEP, facts, List.of())).orElse(null);
    }
    if (step == null || !Verbs.isAttack(step.verb())) {
      return Optional.ofNullable(step).map(plain -> new Choice(plain, null));
    }
    Step attack = step;
    Answer before = put(Matter.ATTACK, facts, List.of(new Attack(attack.verb(), attack.target())));
    return Optional.of(
        choose(facts, before)
            .map(first -> new Choice(first, attack))
            .orElse(new Choice(attack, null)));
  }

  private Optional<Step> choose(Facts facts, Answer answer) {
    if (answer.orders().isEmpty()) {
      return Optional.empty();
    }
    Map<Option, Answer.Said<Order.Draft>> orders = new LinkedHashMap<>();
    answer.orders().forEach(said -> orders.put(facts.option(said.what()), said));
    List<Option> options = new ArrayList<>(orders.keySet());
    options.sort(Comparator.comparing(Option::name));
    Ranking.Best<Option> best =
        options.size() == 1
            ? new Ranking.Best<>(options.get(0), List.of(), List.of())
            : ranking(Matter.TARGET, facts, options)
                .best(options, option -> requireNonNull(orders.get(option)).what().target());
    Answer.Said<Order.Draft> said = requireNonNull(orders.get(best.candidate()));
    fired.add(said.rule());
    Order.Draft order = said.what();
    List<Phrase> why = new ArrayList<>(best.ties());
    if (order.reason() != null) {
      why.add(0, order.reason());
    }
    return Optional.of(
        new Step(
            order.verb(),
            targets(facts, order),
            order.actions(),
            order.chi(),
            said.rule(),
            order.wording(),
            why,
            best.tiedWith(),
            order.endsList(),
            null,
            List.of()));
  }

  private List<String> targets(Facts facts, Order.Draft order) {
    return switch (order.verb()) {
      case Verbs.RALLY -> rallied(facts, order);
      case Verbs.MEASURE -> facts.only(Opponent.class).stream().map(Named::name).toList();
      default -> Stream.ofNullable(order.target()).map(Named::name).toList();
    };
  }

  private List<String> rallied(Facts facts, Order.Draft order) {
    Ranking ranking = ranking(Matter.RALLY, facts, List.of());
    List<Friend> left = new ArrayList<>(facts.only(Friend.class));
    left.retainAll(order.among());
    List<String> chosen = new ArrayList<>();
    while (chosen.size() < order.number() && !left.isEmpty()) {
      Friend next = ranking.best(left).candidate();
      left.remove(next);
      chosen.add(next.name());
    }
    return chosen;
  }

  @Override
  public boolean isLeader(String opponent) {
    if (leader == null) {
      leader = ""; // While the leader is being chosen, there is none.
      Facts facts = facts(null);
      List<Opponent> opponents = facts.only(Opponent.class);
      leader = ranking(Matter.LEADER, facts, List.of()).best(opponents).candidate().name();
    }
    return leader.equals(opponent);
  }

  @Override
  public boolean wouldAttack(String friend, int actions) {
    if (imagining) {
      return false;
    }
    imagining = true;
    try {
      Facts facts = facts(Activation.start(friend, Activation.Kind.RALLIED, actions));
      return rulebook.put(Matter.STEP, facts.and(List.of())).orders().stream()
          .anyMatch(said -> Verbs.isAttack(said.what().verb()));
    } finally {
      imagining = false;
    }
  }

  private Ranking ranking(Matter matter, Facts facts, List<?> more) {
    return new Ranking(put(matter, facts, more), fired);
  }

  private Answer put(Matter matter, Facts facts, List<?> more) {
    Answer answer = rulebook.put(matter, facts.and(more));
    fired.addAll(answer.silent());
    return answer;
  }

  private Facts facts(@Nullable Activation activation) {
    return new Facts(table, scale, ruler, activation, supposition, this);
  }
}
