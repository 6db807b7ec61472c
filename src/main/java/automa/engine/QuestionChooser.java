package automa.engine;

import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Scale;
import automa.model.Settings;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.space.Claim;
import automa.space.EyeQuestions;
import automa.space.Knowledge;
import automa.space.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses what to ask, from the claims that the loaded rules could not settle. */
final class QuestionChooser {
  /** With more opponents, or more lengths, a row of buttons for each would not fit a phone. */
  private static final int MOST_ROWS = 12;

  private static final int MOST_LIMITS = 5;

  private final Planner planner;
  private final Table table;
  private final Activation activation;
  private final String actor;
  private final Scale scale;
  private final Knowledge knowledge;
  private final EyeQuestions questions;
  private final Predicate<Observations> possible;
  private final List<String> opponents;

  QuestionChooser(Planner planner, Table table, Activation activation) {
    this.planner = planner;
    this.table = table;
    this.activation = activation;
    actor = activation.character();
    scale = planner.scale(table);
    questions = new EyeQuestions(scale, actor);
    knowledge = planner.knowledge(table);
    possible = knowledge.possible();
    List<Figure> near = new ArrayList<>(table.opponentsOf(actor));
    near.removeIf(opponent -> knowledge.ruler().gap(table.figure(actor), opponent).span().far());
    near.sort(
        Comparator.comparing(Figure::rank).reversed().thenComparing(Figure::name, Names.ORDER));
    opponents = near.stream().map(Figure::name).toList();
  }

  /** The question that is likeliest to settle the most. If it has one answer, none need be put. */
  Optional<Question> about(List<Claim> doubts) {
    boolean mayTouch = limits(doubts, opponents).contains(scale.contact());
    Stream<Question> plain = only(Claim.Visible.class, doubts).map(questions::plainly);
    return rally(doubts)
        .or(() -> alsoTouching(doubts))
        .or(() -> lookRound(doubts))
        .or(() -> mayTouch ? nearest(doubts, opponents, 1) : Optional.empty())
        .or(() -> features(doubts))
        .or(() -> nearest(doubts, opponents, 1))
        .or(() -> shot(doubts, false).flatMap(this::open))
        .or(() -> nearest(doubts, opponents, opponents.size()))
        .or(() -> nearestFeature(doubts))
        .or(() -> plain.flatMap(question -> open(question).stream()).findFirst())
        .map(this::forTheRallied)
        .or(() -> only(Claim.Unusual.class, doubts).map(Question::of).findFirst());
  }

  private static <C> Stream<C> only(Class<C> kind, List<Claim> doubts) {
    return doubts.stream().filter(kind::isInstance).map(kind::cast);
  }

  /** How far the nearest opponent may be, whoever it is. */
  List<Question.Answer> bandsOfTheNearest(List<Claim> doubts) {
    List<Double> limits = limits(doubts, opponents);
    return limits.isEmpty()
        ? List.of()
        : questions.nearestBands(opponents, limits).keeping(possible).answers();
  }

  /** In melee, one look settles every other contact. */
  private Optional<Question> alsoTouching(List<Claim> doubts) {
    if (planner.standIns() != null || !limits(doubts, opponents).contains(scale.contact())) {
      return Optional.empty();
    }
    Predicate<String> mayBeApart =
        other -> possible.test(questions.beyond(List.of(other), scale.contact()));
    List<String> touching = opponents.stream().filter(mayBeApart.negate()).toList();
    return touching.isEmpty()
        ? Optional.empty()
        : open(questions.alsoTouching(touching, opponents.stream().filter(mayBeApart).toList()));
  }

  private Optional<Question> rally(List<Claim> doubts) {
    List<Sighting> extras =
        only(Claim.Visible.class, doubts)
            .filter(claim -> claim.is(Sighting.Kind.ABLE))
            .map(Claim.Visible::sighting)
            .sorted(Comparator.comparing(able -> Names.sortKey(able.of().get(0))))
            .toList();
    if (extras.isEmpty()) {
      return Optional.empty();
    }
    Table able =
        table.withObservations(table.observations().and(Observations.each(extras.stream())));
    Optional<Step> rally = planner.step(able, activation, null).answer().map(Choice::step);
    int needed = rally.filter(Step::calls).map(step -> step.targets().size()).orElse(0);
    return open(questions.rally(extras, table.observations().able(), needed));
  }

  /**
   * One question for all that the rules go on to ask: contact, then features, then a shot or a
   * walk.
   */
  private Optional<Question> lookRound(List<Claim> doubts) {
    if (doubted(doubts, opponents).isEmpty() && !aboutAShot(doubts) && features(doubts).isEmpty()) {
      return Optional.empty();
    }
    boolean mayTouch = limits(doubts, opponents).contains(scale.contact());
    Observations apart =
        mayTouch ? questions.beyond(opponents, scale.contact()) : Observations.NOTHING;
    List<Claim> all = new ArrayList<>(doubts);
    if (mayTouch) {
      all.addAll(doubtsIf(apart));
    }
    Optional<Question> features = features(all);
    features.ifPresent(asked -> all.addAll(doubtsIf(asked.answers().get(0).says().and(apart))));
    Optional<Question> asked =
        shot(all, mayTouch)
            .filter(any -> opponents.size() <= MOST_ROWS)
            .flatMap(this::open)
            .or(() -> nearestAndHowFar(all).flatMap(this::open));
    if (asked.isEmpty() || features.isEmpty()) {
      return asked;
    }
    return asked.get().answers().size() + features.get().answers().size() > MOST_ROWS * MOST_LIMITS
        ? asked
        : Optional.of(questions.withFeatures(asked.get(), features.get(), apart).keeping(possible));
  }

  /** What would be in doubt next, once any step that needs no looking, such as a focus, is made. */
  private List<Claim> doubtsIf(Observations so) {
    if (opponents.size() > MOST_ROWS || !possible.test(so)) {
      return List.of();
    }
    Table then = knowledge.tell(so).applyTo(table);
    Ruling<Optional<Choice>> ruling = planner.step(then, activation, null);
    Step step = ruling.answer().map(Choice::step).orElse(null);
    if (!ruling.settled()
        || step == null
        || !Set.of(Verbs.FOCUS_CHI, Verbs.FOCUS_DICE).contains(step.verb())) {
      return ruling.doubts();
    }
    then = planner.make(then, activation, step).applyTo(then);
    return planner.step(then, activation.after(step.verb(), "", step.actions()), null).doubts();
  }

  /** A second move starts one move nearer, so its lengths are asked for now as well. */
  private Optional<Question> nearestAndHowFar(List<Claim> doubts) {
    List<Double> now = limits(doubts, opponents);
    if (now.isEmpty() || doubted(doubts, opponents).isEmpty() || opponents.size() > MOST_ROWS) {
      return Optional.empty();
    }
    double move = scale.of(scale.move(table.figure(actor)));
    SortedSet<Double> limits = new TreeSet<>(now);
    for (double limit : now) {
      double later = Span.snap(limit + move);
      if (limit > scale.contact()
          && activation.actionsLeft() > 1
          && limits.size() < MOST_LIMITS
          && possible.test(questions.beyond(opponents, later))) {
        limits.add(later);
      }
    }
    return Optional.of(questions.nearestAndHowFar(opponents, List.copyOf(limits), possible));
  }

  /** Who is nearest, and then how far; failing that the next nearest, down to this depth. */
  private Optional<Question> nearest(List<Claim> doubts, List<String> among, int depth) {
    List<String> doubted = doubted(doubts, among);
    if (depth == 0 || doubted.isEmpty()) {
      return Optional.empty();
    }
    if (doubted.size() == 1) {
      return howFar(doubts, doubted.get(0));
    }
    List<String> others = new ArrayList<>(opponents);
    others.removeAll(among);
    Question who = questions.nearest(among, others);
    Optional<Question> asked = open(who);
    for (int i = 0; asked.isEmpty() && i < among.size(); i++) {
      if (possible.test(who.answers().get(i).says())) {
        List<String> rest = new ArrayList<>(among);
        return howFar(doubts, rest.remove(i)).or(() -> nearest(doubts, rest, depth - 1));
      }
    }
    return asked;
  }

  private Optional<Question> howFar(List<Claim> doubts, String other) {
    List<Double> limits = limits(doubts, List.of(other));
    return limits.isEmpty() ? Optional.empty() : open(questions.howFar(other, limits));
  }

  private Optional<Question> features(List<Claim> doubts) {
    List<String> features = doubtedFeatures(doubts);
    List<Double> limits = limits(doubts, features);
    return limits.isEmpty() ? Optional.empty() : open(questions.features(features, limits));
  }

  /** Two stand-ins may be one real feature, so they cannot be rivals. */
  private Optional<Question> nearestFeature(List<Claim> doubts) {
    return open(questions.nearestFeature(doubtedFeatures(doubts)))
        .filter(any -> planner.standIns() == null);
  }

  private List<String> doubtedFeatures(List<Claim> doubts) {
    return doubted(
        doubts, table.featuresInPlay().stream().map(Feature::name).sorted(Names.ORDER).toList());
  }

  private boolean aboutAShot(List<Claim> doubts) {
    return doubts.stream()
        .anyMatch(
            claim ->
                (claim.is(Sighting.Kind.IN_MELEE) && opponents.containsAll(claim.names()))
                    || (claim.is(Sighting.Kind.IN_SIGHT) && claim.pairs().get(0).has(actor)));
  }

  private Optional<Question> shot(List<Claim> doubts, boolean mayTouch) {
    Figure figure = table.figure(actor);
    Settings.Shooting shooting = scale.settings().shooting();
    double gun = figure.range() == null ? -1 : scale.of(figure.range());
    double thrown = figure.has(State.HOLDING) ? scale.of(scale.settings().throwing().range()) : -1;
    double range = Math.max(gun, thrown);
    if (range < 0
        || !(aboutAShot(doubts) || limits(doubts, opponents).contains(Span.snap(range)))) {
      return Optional.empty();
    }
    Set<String> spared = new HashSet<>(shooting.intoMelee() ? List.of() : opponents);
    spared.removeIf(opponent -> !mayBeInMelee(table.figure(opponent)));
    return Optional.of(questions.shot(opponents, range, spared, mayTouch && !shooting.fromMelee()));
  }

  private boolean mayBeInMelee(Figure opponent) {
    return table.gang(table.sideOf(actor)).inPlay().stream()
        .filter(friend -> !friend.name().equals(actor))
        .anyMatch(
            friend -> knowledge.ruler().touch(friend, opponent).span().least() <= scale.contact());
  }

  /** An extra was rallied because it could attack, so no answer that denies it is offered. */
  private Question forTheRallied(Question question) {
    if (activation.kind() != Activation.Kind.RALLIED
        || !table.observations().able().contains(actor)
        || !activation.vetoed().isEmpty()) {
      return question;
    }

    Predicate<Observations> acts =
        so ->
            planner.step(knowledge.tell(so).applyTo(table), activation, null).answer().isPresent();
    Question narrowed =
        question.answers().size() > 2 * MOST_ROWS + 1 ? question : question.keeping(acts);
    return narrowed.answers().isEmpty() ? question : narrowed;
  }

  /** The question with its possible answers, unless it has been answered already. */
  private Optional<Question> open(Question question) {
    Question left = question.keeping(possible);
    boolean answered =
        left.answers().size() < 2
            || left.answers().stream()
                .anyMatch(answer -> answer.says().statements().stream().allMatch(this::known));
    return answered ? Optional.empty() : Optional.of(left);
  }

  private boolean known(List<Sighting> any) {
    return table.observations().statements().contains(any)
        || !possible.test(Observations.noneOf(any.stream()));
  }

  /** Those of these pieces whose gap from the actor is in doubt. */
  private List<String> doubted(List<Claim> doubts, List<String> pieces) {
    Set<Pair> pairs = new HashSet<>();
    doubts.stream()
        .filter(claim -> claim instanceof Claim.Within || claim instanceof Claim.NoFarther)
        .forEach(claim -> pairs.addAll(claim.pairs()));
    return pieces.stream().filter(piece -> pairs.contains(new Pair(actor, piece))).toList();
  }

  /** The lengths that the rules now compare with the actor's gaps to these pieces. */
  private List<Double> limits(List<Claim> doubts, List<String> pieces) {
    SortedSet<Double> limits = new TreeSet<>();
    for (Claim claim : doubts) {
      if (claim instanceof Claim.Within within
          && within.gap().pair().has(actor)
          && pieces.contains(within.gap().pair().without(actor))) {
        limits.add(within.limit());
      }
    }
    return List.copyOf(limits);
  }
}
