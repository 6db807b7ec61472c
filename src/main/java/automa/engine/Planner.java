package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Beaten;
import automa.facts.Opponent;
import automa.facts.Order;
import automa.facts.Reaction;
import automa.facts.Roll;
import automa.facts.Rules;
import automa.facts.StandInFacts;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Names;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Table;
import automa.space.Claim;
import automa.space.Knowledge;
import automa.space.Question;
import automa.space.Supposition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts single questions to the rules. The engine decides through this one class. */
public record Planner(
    Rules rulebook,
    @Nullable PlayersRules playersRules,
    boolean canAsk,
    @Nullable StandInFacts standIns) {
  private static final ThreadLocal<TableContext> LAST = new ThreadLocal<>();

  public Planner(Rules rulebook) {
    this(rulebook, null, true, null);
  }

  /** For where nobody can be asked: a rule's own question has its default answer. */
  public Planner withDefaultAnswers() {
    return new Planner(rulebook, playersRules, false, standIns);
  }

  /** For games with nobody at the table, in which the player's side decides by other rules. */
  public Planner against(PlayersRules other) {
    return new Planner(rulebook, other, false, standIns);
  }

  /** For a table whose pieces only stand for real ones. */
  public Planner on(StandInFacts pieces) {
    return new Planner(rulebook, playersRules, canAsk, pieces);
  }

  /** What to ask about an open decision. If it has one answer, it need not be put. */
  Optional<Question> question(Table table, Activation activation, List<Claim> doubts) {
    Supplier<Optional<Question>> usual =
        () -> new QuestionChooser(this, table, activation).about(doubts);
    return standIns == null ? usual.get() : standIns.question(table, doubts, usual);
  }

  public boolean callsFriends(String rule) {
    return rulebook.callsFriends(rule);
  }

  public Scale scale(Table table) {
    return new Scale(rulebook.rules().settings(), table.units());
  }

  public RuleSet ruleSet() {
    return rulebook.rules();
  }

  public Set<String> ruleNames() {
    return rules().stream().map(Rules.Rule::name).collect(Collectors.toSet());
  }

  /** Every rule, those of packs too, in the order written. */
  public List<Rules.Rule> rules() {
    return List.copyOf(rulebook.texts());
  }

  /** Whether the game is over, as the automa's side sees it. */
  public Ruling<Optional<Need.GameOver>> ending(Table table) {
    return new Ending(this, table).known();
  }

  Ruling<List<Rules.Miss>> misses(Table table, Activation activation) {
    return once(table, activation.character(), rules -> rules.misses(activation));
  }

  /** Who activates next; nobody when all have. Nothing is measured just to order equals. */
  public Ruling<Next> next(Table table, Side side) {
    return once(table, side, Evaluation::next);
  }

  /** What a winner wants done to the loser, best first. */
  public Ruling<List<String>> preference(Table table, String winner, String loser) {
    Side side = table.sideOf(winner);
    return orders(table, side, AgendaGroup.FIGHT, Activation.of(winner), List.of(new Beaten(loser)))
        .map(
            orders ->
                orders.stream()
                    .map(Planner::effect)
                    .distinct()
                    .filter(ruleSet().effects(table.packs())::contains)
                    .toList());
  }

  /** Where the opponent is the player's, what it may have put into the fight is unsure. */
  public Ruling<FightTotals> totals(
      Table table, Fight fight, List<String> switches, boolean opponentUnknown) {
    return new Modifiers(about(table), fight).known(switches, opponentUnknown);
  }

  /** Those of the fight that a step brings about, if any. */
  public Optional<Ruling<FightTotals>> totals(GameEvent.Stepped made) {
    Table after = made.after();
    return Fight.of(made)
        .filter(fight -> after.inPlay(fight.character()) && after.inPlay(fight.opponent()))
        .map(fight -> totals(after, fight, List.of(), true));
  }

  /** The orders of a group of which only some will be taken, so none counts yet. */
  Ruling<List<Order.Draft>> offers(Table table, AgendaGroup group, String actor, Object fact) {
    Side side = table.sideOf(actor);
    return about(table).hasRules(group, side)
        ? once(table, side, rules -> rules.fire(group, Activation.of(actor), List.of(fact)))
        : Ruling.of(List.of(), List.of());
  }

  static String effect(Order.Draft order) {
    return requireNonNull(order.target()).name();
  }

  public Ruling<DiceCount> dice(Table table, String character) {
    return settleDice(table, AgendaGroup.DICE, Activation.of(character), List.of());
  }

  /** The dice for a reaction to this many failures; none for a character that cannot react. */
  public Ruling<DiceCount> reactionDice(Table table, String character, int failures) {
    Activation activation = Activation.start(character, Activation.Kind.REACTION, 0);
    return settleDice(table, AgendaGroup.REACTION, activation, List.of(new Reaction(failures)));
  }

  Ruling<DiceCount> moraleDice(Table table, String character) {
    Activation idle = Activation.of(character);
    return once(table, character, rules -> rules.dice(AgendaGroup.MORALE_DICE, idle, List.of()));
  }

  Ruling<Ranking.Best<Opponent>> threat(Table table, String character) {
    return once(table, character, rules -> rules.threat(character));
  }

  /** Counts successes, and no more. */
  Ruling<Roll> successes(Table table, String character, List<Integer> faces) {
    return once(table, character, rules -> rules.successes(Activation.of(character), faces));
  }

  /** Counts the successes among dice as they fell. */
  public Ruling<RollResult> judge(Table table, Activation activation, List<Integer> faces) {
    Function<Evaluation, RollResult> judge =
        rules -> RollResult.of(rules, activation, faces, rules.successes(activation, faces));
    return once(table, activation.character(), judge);
  }

  /** What follows from a roll of which only the counts are known. */
  public Ruling<RollResult> judge(Table table, Activation activation, Roll roll) {
    return once(
        table, activation.character(), rules -> RollResult.of(rules, activation, List.of(), roll));
  }

  /** The next step, or none when no line applies. An open decision gives a measure step. */
  public Ruling<Optional<Choice>> step(Table table, Activation activation, @Nullable Step attack) {
    String actor = activation.character();
    Ruling<Optional<Choice>> ruling =
        settle(
            table,
            actor,
            rules -> rules.step(activation, attack),
            choice -> choice.map(Choice::gist),
            choice -> choice.map(chosen -> chosen.step().targets()).orElse(List.of()));
    if (ruling.settled()) {
      return ruling;
    }
    // A measurement may show that a rule's own question does not matter, so it comes first.
    List<Claim> visible = ruling.doubts().stream().filter(Claim.Visible.class::isInstance).toList();
    List<Claim> doubts = visible.isEmpty() ? ruling.doubts().subList(0, 1) : visible;
    List<String> targets =
        doubts.stream()
            .flatMap(claim -> Doubts.subjects(table, actor, claim))
            .distinct()
            .sorted(Names.ORDER)
            .toList();
    String rule = ruling.answer().map(choice -> choice.step().rule()).orElse("");
    Step open = Step.open(visible.isEmpty() ? Verbs.ASK : Verbs.MEASURE, rule, targets, doubts);
    return Ruling.of(Optional.of(new Choice(open, attack, false)), ruling.doubts());
  }

  /** Fires a group that is never worth a measurement. Each of its orders counts. */
  Ruling<List<Order.Draft>> orders(
      Table table, Side side, AgendaGroup group, @Nullable Activation activation, List<?> more) {
    return about(table).hasRules(group, side)
        ? once(table, side, rules -> rules.count(rules.fire(group, activation, more)))
        : Ruling.of(List.of(), List.of());
  }

  /** The player's own changes as they can be applied, or a refusal if they cannot be made. */
  public List<Change> checked(List<Change> wanted, Table table) {
    return new ChangeCheck(this, Side.AUTOMA, "", table).all(wanted, table);
  }

  /** A step with its route and all its changes worked out. */
  public Step make(Table table, Activation activation, Step step) {
    return changes(table, table.sideOf(activation.character())).make(step, activation);
  }

  public Knowledge knowledge(Table table) {
    return about(table).knowledge;
  }

  StepChanges changes(Table table, Side side) {
    TableContext shared = about(table);
    return new StepChanges(
        this, shared.rulebook(side), shared.scale, shared.ruler, shared.table(side));
  }

  private Ruling<DiceCount> settleDice(
      Table table, AgendaGroup group, Activation activation, List<?> more) {
    Function<Evaluation, DiceCount> count = rules -> rules.dice(group, activation, more);
    return settle(table, activation.character(), count, DiceCount::count, dice -> List.of());
  }

  private <T> Ruling<T> settle(
      Table table,
      String actor,
      Function<Evaluation, T> decide,
      Function<T, Object> gist,
      Function<T, List<String>> targets) {
    TableContext shared = about(table);
    Side side = table.sideOf(actor);
    Supposition first = new Supposition(shared.known, false, Proof.workFor(table.pieces().count()));
    Evaluation evaluation = new Evaluation(shared, side, first, canAsk);
    T answer = decide.apply(evaluation);
    List<Claim> doubts = first.demands();
    if (!first.forks().isEmpty()) {
      Proof.Decision again =
          (supposition, tried) -> {
            Evaluation rules = new Evaluation(shared, side, supposition, canAsk).trying(tried);
            return rules.pass(gist.apply(decide.apply(rules)));
          };
      doubts =
          new Doubts(shared, actor, again)
              .about(first, evaluation.pass(gist.apply(answer)), targets.apply(answer));
    }
    return shared.ruler.revised()
        ? settle(table, actor, decide, gist, targets)
        : evaluation.ruling(answer, doubts);
  }

  /** Choosing a step and taking it need the same routes, so the last table's are kept. */
  @SuppressWarnings("ReferenceEquality") // Comparing whole tables would cost more than it saves.
  TableContext about(Table table) {
    TableContext last = LAST.get();
    if (last == null || last.table != table || last.planner != this) {
      last = new TableContext(this, table);
      LAST.set(last);
    }
    return last;
  }

  /** For questions that are never worth a measurement: whatever is open is taken to be far. */
  private <T> Ruling<T> once(Table table, Side side, Function<Evaluation, T> decide) {
    TableContext shared = about(table);
    Evaluation rules = new Evaluation(shared, side, new Supposition(shared.known, false), false);
    return rules.ruling(decide.apply(rules), List.of());
  }

  private <T> Ruling<T> once(Table table, String character, Function<Evaluation, T> decide) {
    return once(table, table.sideOf(character), decide);
  }
}
