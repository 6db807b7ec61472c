package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Attack;
import automa.facts.Die;
import automa.facts.Facts;
import automa.facts.Friend;
import automa.facts.Match;
import automa.facts.Named;
import automa.facts.Opponent;
import automa.facts.Option;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.Place;
import automa.facts.Placed;
import automa.facts.Roll;
import automa.facts.RuleOutput;
import automa.facts.Rules;
import automa.facts.StandInFacts;
import automa.facts.Trial;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.DeclaredSettings;
import automa.model.DieRoll;
import automa.model.Layout;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Odds;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.Table;
import automa.space.Claim;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass through the rules, on one supposition about the table. */
final class Evaluation implements Facts.Referee {
  private final TableContext shared;
  private final Side side;
  private final Supposition supposition;
  private final Set<String> fired = new LinkedHashSet<>();
  final List<Order.Draft> asides = new ArrayList<>();
  private final Set<DieRoll> rolls = new LinkedHashSet<>();
  private final Set<Match> counted = new HashSet<>();
  private final boolean canAsk;
  private @Nullable Trial tried;
  private @Nullable String leader;
  private boolean imagining;
  private boolean arrives;

  Evaluation(TableContext shared, Side side, Supposition supposition, boolean canAsk) {
    this.canAsk = canAsk;
    this.side = side;
    this.shared = shared;
    this.supposition = supposition;
  }

  /** With only these matches tried for the step or the dice; with null, all are. */
  Evaluation trying(@Nullable Trial some) {
    tried = some;
    return this;
  }

  /** What it came to, given the gist of its answer. What comes with an answer is part of it. */
  Proof.Pass pass(Object gist) {
    return new Proof.Pass(List.of(gist, Ruling.changes(asides)), counted);
  }

  @Override
  public @Nullable StandInFacts standIns() {
    return shared.planner.standIns();
  }

  <T> Ruling<T> ruling(T answer, List<Claim> doubts) {
    fired.addAll(shared.measuredBy);
    return new Ruling<>(answer, doubts, fired, asides, rolls);
  }

  /** Whether anything unknown may have been supposed. */
  boolean leaned() {
    return shared.table.layout() instanceof Layout.Measured || !supposition.forks().isEmpty();
  }

  /** These orders count, so whatever is chained to them happens. */
  List<Order.Draft> count(List<Order.Draft> orders) {
    asides.addAll(orders);
    return orders;
  }

  @Override
  public boolean canAsk() {
    return canAsk;
  }

  @Override
  public void saw(DieRoll roll) {
    if (!imagining) {
      rolls.add(roll);
    }
  }

  /** Who activates next, of those who have not. */
  Next next() {
    Facts facts = facts(null);
    List<Friend> waiting = facts.only(Friend.class);
    waiting.removeIf(Friend::activated);
    if (waiting.size() < 2) {
      return waiting.isEmpty()
          ? Next.NOBODY
          : new Next(waiting.get(0).name(), List.of(waiting.get(0).name()));
    }
    Ranking.Best<Friend> best = ranking(AgendaGroup.ORDER, facts, List.of()).best(waiting);
    return new Next(best.candidate().name(), best.contenders().stream().map(Friend::name).toList());
  }

  /** Whom a character flees from. Of equals it is the first by name. */
  Ranking.Best<Opponent> threat(String character) {
    Facts facts = facts(Activation.of(character));
    List<Opponent> opponents = facts.only(Opponent.class);
    opponents.sort(Comparator.comparing(Opponent::name, Names.ORDER));
    return ranking(AgendaGroup.THREAT, facts, List.of()).best(opponents);
  }

  /** The best of some places, with the words of the highest rule that has any for it. */
  Deployer.Spot deploy(String character, List<Point> points, Point enemy) {
    Facts facts = facts(Activation.of(character));
    List<Place> places = facts.places(points, enemy);
    RuleOutput said = put(AgendaGroup.DEPLOY, facts, places, order -> true);
    Place best = new Ranking(said, fired, supposition).best(places).candidate();
    Stream<Phrase> words =
        said.preferences().stream()
            .filter(each -> each.what().candidate().equals(best))
            .flatMap(each -> Stream.ofNullable(each.what().reason()));
    said.preferences().forEach(each -> fired.add(each.rule()));
    return new Deployer.Spot(
        points.get(places.indexOf(best)), words.findFirst().orElse(Phrase.NONE), fired);
  }

  /** The orders of a group in which every rule that applies has its say. */
  List<Order.Draft> fire(AgendaGroup group, @Nullable Activation activation, List<?> more) {
    return fire(group, activation, facts -> more);
  }

  List<Order.Draft> fire(
      AgendaGroup group, @Nullable Activation activation, Function<Facts, List<?>> more) {
    Facts facts = facts(activation);
    RuleOutput answer = tryMatches(group, facts, more.apply(facts), order -> true);
    answer.orders().forEach(said -> fired.add(said.rule()));
    answer.orders().forEach(said -> counted.add(said.match()));
    asides.addAll(answer.asides());
    return answer.orders();
  }

  /** The next step; once an attack is chosen, only what comes directly before it is considered. */
  Optional<Choice> step(Activation activation, @Nullable Step chosenAttack) {
    Facts facts = facts(activation);
    Step step = chosenAttack;
    Function<AgendaGroup, Optional<Step>> from =
        group -> choose(facts, tryMatches(group, facts, List.of(), activation::allows));
    if (step == null && activation.leavingMelee()) {
      step = from.apply(AgendaGroup.LEAVE_MELEE).orElse(null);
    }
    if (step == null) {
      step = from.apply(group(activation)).orElse(null);
    }
    if (step == null || !Verbs.isAttack(step.verb())) {
      return Optional.ofNullable(step).map(plain -> new Choice(plain, null, arrives));
    }
    List<Attack> attack = List.of(new Attack(step.verb(), step.target(), step.actions()));
    Step first =
        choose(facts, put(AgendaGroup.ATTACK, facts, attack, activation::allows)).orElse(null);
    if (first == null || Verbs.isAttack(first.verb())) {
      return Optional.of(new Choice(first == null ? step : first.replacing(step), null, false));
    }
    return Optional.of(new Choice(first, step, false));
  }

  List<Rules.Miss> misses(Activation activation) {
    Facts facts = facts(activation);
    return shared.rulebook.misses(
        group(activation), shared.packs(facts), facts, activation::allows);
  }

  private static AgendaGroup group(Activation activation) {
    return activation.kind() == Activation.Kind.DEFENCE ? AgendaGroup.DEFEND : AgendaGroup.STEP;
  }

  private Optional<Step> choose(Facts facts, RuleOutput answer) {
    if (answer.orders().isEmpty()) {
      asides.addAll(answer.asides());
      return Optional.empty();
    }
    Map<Option, Order.Draft> orders = new LinkedHashMap<>();
    answer.orders().forEach(said -> orders.put(facts.option(said), said));
    List<Option> options = new ArrayList<>(orders.keySet());
    options.sort(Comparator.comparing(Option::name));
    Ranking.Best<Option> best =
        options.size() == 1
            ? new Ranking.Best<>(options.get(0), null, List.of(), List.of(), options)
            : ranking(AgendaGroup.TARGET, facts, options)
                .best(options, option -> requireNonNull(orders.get(option)).target());
    Order.Draft order = requireNonNull(orders.get(best.candidate()));
    fired.add(order.rule());
    counted.add(order.match());
    if (order.verb().equals(Verbs.MOVE)
        && order.target() instanceof Placed goal
        && shared.table.layout() instanceof Layout.Mapped) {
      // The route comes first: only working it out shows whether opponents block every way.
      // The comparison then notes a doubt if a dragged token leaves the arrival open.
      arrives =
          !goal.walk().span().far()
              && goal.walk().within(shared.scale.move(requireNonNull(facts.actor())));
    }
    Phrase reason = best.reason() != null ? best.reason() : order.reason();
    List<RuleOutput.FromRule<Change>> changes = new ArrayList<>();
    for (Order.Draft said : Stream.concat(answer.asides().stream(), Stream.of(order)).toList()) {
      said.changes().forEach(change -> changes.add(new RuleOutput.FromRule<>(said.rule(), change)));
    }
    return Optional.of(
        new Step(
            order.verb(),
            targets(facts, order),
            order.among() != null,
            order.actions(),
            order.chi(),
            order.rule(),
            order.wording(),
            Stream.ofNullable(reason).toList(),
            best.ties(),
            best.tiedWith(),
            order.endsList(),
            null,
            List.of(),
            order.course(),
            changes));
  }

  private List<String> targets(Facts facts, Order.Draft order) {
    if (order.among() != null) {
      return called(facts, order);
    }
    Stream<? extends Named> targets =
        order.verb().equals(Verbs.MEASURE)
            ? facts.only(Opponent.class).stream()
            : Stream.ofNullable(order.target());
    return Stream.concat(targets.map(Named::name), order.alsoAt().stream()).toList();
  }

  private List<String> called(Facts facts, Order.Draft order) {
    List<Friend> left = new ArrayList<>(facts.only(Friend.class));
    left.retainAll(requireNonNull(order.among()));
    if (left.stream().anyMatch(extra -> shared.byEye.getOrDefault(extra.name(), false))) {
      // Nobody measures just to put extras in order: they answer as the player named them.
      List<String> named = shared.table.observations().able();
      ToIntFunction<String> turn =
          name -> named.contains(name) ? named.indexOf(name) : named.size();
      Stream<String> inTurn = left.stream().map(Friend::name).sorted(Comparator.comparingInt(turn));
      return inTurn.limit(Math.max(0, order.number())).toList();
    }
    Ranking ranking = ranking(AgendaGroup.RALLY, facts, List.of());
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
    if (leader != null) {
      return leader.equals(opponent);
    }
    leader = ""; // While the leader is being chosen, there is none.
    Facts facts = facts(null);
    List<Opponent> opponents = facts.only(Opponent.class);
    String chosen =
        ranking(AgendaGroup.LEADER, facts, List.of()).best(opponents).candidate().name();
    // A choice that rests on something supposed holds only while that does.
    leader = supposition.forks().isEmpty() ? chosen : null;
    return chosen.equals(opponent);
  }

  @Override
  public boolean wouldAttack(String friend, int actions, String rule) {
    if (imagining) {
      return false;
    }
    if (!shared.byEye.computeIfAbsent(friend, unused -> takesALook(friend, actions))) {
      return imagineAttack(friend, actions);
    }
    if (!shared.rulebook(side).callsFriends(rule)) {
      return supposition.holds(new Claim.Flag(Sighting.that(Sighting.Kind.COULD_ATTACK, friend)));
    }
    // The player names the extras of a rally, so only their number need be varied.
    Claim able = new Claim.Flag(Sighting.that(Sighting.Kind.ABLE, friend));
    return supposition.supposed().stream()
            .anyMatch(earlier -> !earlier.holds() && earlier.claim().is(Sighting.Kind.ABLE))
        ? supposition.surely(() -> supposition.holds(able))
        : supposition.holds(able);
  }

  @Override
  public Odds odds(
      String attacker, String defender, String verb, int actions, @Nullable Activation activation) {
    Fight.Effort effort = Fight.Effort.of(shared.table.figure(attacker), activation, actions, 0);
    return shared.odds(
        new Fight(attacker, defender, verb, true, effort, Fight.Effort.NONE, List.of()));
  }

  private boolean takesALook(String friend, int actions) {
    if (!(shared.table.layout() instanceof Layout.Measured listed)
        || !(listed.byEye()
            || listed.readings().values().stream()
                .anyMatch(reading -> reading.gap().unbounded()))) {
      return false;
    }
    Sighting able = Sighting.that(Sighting.Kind.ABLE, friend);
    if (Stream.of(able, able.not()).anyMatch(shared.table.observations()::says)) {
      return true;
    }
    Supposition trial = new Supposition(shared.known, false);
    new Evaluation(shared, side, trial, canAsk).imagineAttack(friend, actions);
    return trial.metTheUnasked();
  }

  private boolean imagineAttack(String friend, int actions) {
    imagining = true;
    try {
      Facts facts = facts(Activation.start(friend, Activation.Kind.RALLIED, actions));
      return shared.put(AgendaGroup.STEP, side, facts, List.of(), order -> true).orders().stream()
          .anyMatch(said -> Verbs.isAttack(said.verb()));
    } finally {
      imagining = false;
    }
  }

  private Ranking ranking(AgendaGroup group, Facts facts, List<?> more) {
    return new Ranking(put(group, facts, more, order -> true), fired, supposition);
  }

  private RuleOutput put(
      AgendaGroup group, Facts facts, List<?> more, Predicate<Order.Draft> allowed) {
    RuleOutput answer = shared.put(group, side, facts, more, allowed);
    fired.addAll(answer.silent());
    return answer;
  }

  private RuleOutput tryMatches(
      AgendaGroup group, Facts facts, List<?> more, Predicate<Order.Draft> allowed) {
    facts.matching().tryOnly(tried);
    RuleOutput answer = put(group, facts, more, allowed);
    facts.matching().tryOnly(null);
    answer.asides().forEach(said -> counted.add(said.match()));
    return answer;
  }

  private Facts facts(@Nullable Activation activation) {
    Table table = shared.table(side);
    Set<String> packs =
        shared.packsFor(table, activation == null ? null : table.figure(activation.character()));
    DeclaredSettings settings = new DeclaredSettings(shared.rulebook(side).rules(), table, packs);
    return new Facts(settings, shared.scale, shared.ruler, side, activation, supposition, this);
  }

  Roll successes(Activation activation, List<Integer> faces) {
    List<Die> dice =
        IntStream.range(0, faces.size()).mapToObj(i -> new Die(faces.get(i), i)).toList();
    List<Order.Draft> hits = count(fire(AgendaGroup.DIE, activation, dice));
    int successes = (int) hits.stream().map(Order.Draft::number).distinct().count();
    return new Roll(successes, faces.size() - successes);
  }

  /** The highest rule that sets the number counts, with all that add to it. */
  DiceCount dice(AgendaGroup group, Activation activation, List<?> more) {
    List<Order.Draft> orders = fire(group, activation, more);
    Stream<Order.Draft> set = orders.stream().filter(order -> order.verb().equals(Orders.ROLL));
    List<Order.Draft> counted = new ArrayList<>(set.limit(1).toList());
    orders.stream().filter(order -> order.verb().equals(Orders.ADD_DICE)).forEach(counted::add);
    long count = count(counted).stream().mapToLong(Order.Draft::number).sum();
    if (count > Limits.DICE) {
      throw new Refusal(shared.rulebook.blame(counted.get(0).rule(), "rules.too-many-dice", count));
    }
    List<Phrase> why =
        counted.stream().flatMap(order -> Stream.ofNullable(order.reason())).toList();
    return new DiceCount((int) Math.max(0, count), why);
  }
}
