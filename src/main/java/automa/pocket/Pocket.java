package automa.pocket;

import static java.util.Objects.requireNonNull;

import automa.engine.GameEvent;
import automa.engine.Planner;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Figure;
import automa.model.Mark;
import automa.model.Rank;
import automa.model.Side;
import automa.model.Table;
import automa.rulebook.RuleText;
import automa.view.Flow;
import automa.view.Words;
import automa.words.Language;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One gang's answers to "what does this enemy do now?", for every way that it could be asked. */
public final class Pocket {
  private static final int MOST_CHI = 20;
  private static final int MOST_FACES = 36;

  /** About five minutes' work. */
  private static final int MOST_PROMPTS = 400_000;

  private static final int MOST_FAILURES = 3;

  private final Planner planner;
  private final Flow flow;
  private final Words words;
  private final Table table;
  private final boolean kinds;
  private final LeftOut leftOut = new LeftOut();
  private final List<RuleText> house;
  private final Map<Figure, StandIns> standIns = new HashMap<>();
  private final Walk.Shared shared;
  private final List<Job> jobs = new ArrayList<>();
  private final Map<Job, Integer> trees = new ConcurrentHashMap<>();
  private volatile boolean stopped;

  private record Job(StandIns standIns, Start start, int chi) {}

  /**
   * A figure's first screens.
   *
   * @param marks those that make a difference to it
   */
  record Entry(Figure figure, List<String> marks, Map<Start, Integer> screens) {}

  /**
   * The flow is that of the table's packs. With kinds, each character stands for any number of
   * figures.
   */
  public Pocket(Planner planner, Flow flow, Table given, boolean kinds) {
    this.kinds = kinds;
    this.planner = planner;
    this.flow = flow;
    words = flow.numbers().words();
    table = leftOut.withoutMap(planner.ruleSet(), given);
    if (table.automa().inPlay().isEmpty()) {
      throw new Refusal(
          Stream.concat(Stream.of(Phrase.of("pocket.nobody")), leftOut.notes().stream())
              .map(why -> new Mistake("", 0, why, null, ""))
              .toList());
    }
    if (mostChi() > MOST_CHI) {
      throw Refusal.of("pocket.too-much-chi", mostChi(), MOST_CHI);
    }
    List<RuleText> inForce =
        flow.sections().stream()
            .flatMap(section -> section.rules().stream())
            .filter(rule -> rule.pack().isEmpty() || table.packs().contains(rule.pack()))
            .distinct()
            .toList();
    house = inForce.stream().filter(rule -> !flow.isShipped(rule)).toList();
    for (Figure figure : table.automa().inPlay()) {
      standIns.computeIfAbsent(
          StandIns.plain(figure, house, words),
          plain ->
              new StandIns(
                  plain,
                  FigureRules.of(plain, planner.ruleSet(), table.packs(), inForce, house),
                  table,
                  kinds,
                  words));
    }
    leftOut.noteLimits(
        inForce.stream()
            .filter(
                rule ->
                    standIns.values().stream()
                        .anyMatch(each -> each.rules().inForce().contains(rule)))
            .toList(),
        house::contains);
    shared =
        new Walk.Shared(
            words,
            flow.inBrief(AgendaGroup.RALLY),
            new Screens(),
            new ConcurrentHashMap<>(),
            ConcurrentHashMap.newKeySet());
    table.automa().inPlay().stream()
        .flatMap(figure -> starts(figure).stream().flatMap(start -> jobs(figure, start)))
        .distinct()
        .forEach(jobs::add);
  }

  /** What the file cannot do, in words. */
  public List<String> leftOut() {
    return leftOut.notes().stream().map(words::say).toList();
  }

  private int mostChi() {
    return Math.max(table.automa().startingChi(), table.automa().chi());
  }

  private List<Start> starts(Figure figure) {
    List<Start> starts = new ArrayList<>();
    for (Set<String> marks : subsets(marks(figure))) {
      starts.add(new Start(Activation.Kind.OWN, marks, 0));
      if (!marks.contains(Start.BONUS)) {
        starts.add(new Start(Activation.Kind.DEFENCE, marks, 0));
        IntStream.rangeClosed(1, MOST_FAILURES)
            .filter(
                failures ->
                    planner.reactionDice(table, figure.name(), failures).answer().count() > 0)
            .forEach(failures -> starts.add(new Start(Activation.Kind.REACTION, marks, failures)));
      }
    }
    return starts;
  }

  static List<Set<String>> subsets(List<String> all) {
    return IntStream.range(0, 1 << all.size())
        .mapToObj(
            bits ->
                IntStream.range(0, all.size())
                    .filter(i -> (bits >> i & 1) == 1)
                    .mapToObj(all::get)
                    .collect(Collectors.toSet()))
        .toList();
  }

  private Stream<Job> jobs(Figure figure, Start start) {
    StandIns own = standIns(figure);
    return IntStream.rangeClosed(0, mostChi()).mapToObj(chi -> new Job(own, start, chi));
  }

  private StandIns standIns(Figure figure) {
    return requireNonNull(standIns.get(StandIns.plain(figure, house, words)));
  }

  private List<String> marks(Figure figure) {
    return standIns(figure).marks(figure.bonusDice() > 0, figure.is(Mark.HOLDING));
  }

  /** How many times the progress is told. */
  public int size() {
    return jobs.size();
  }

  /** Makes {@link #html} give up. */
  public void stop() {
    stopped = true;
  }

  /** Does the work, on every core. */
  public String html(Language language, Runnable progress) {
    return new PocketHtml(shared.screens(), walk(progress), table, flow, leftOut())
        .page(language, kinds);
  }

  List<Entry> walk(Runnable progress) {
    // Each figure's likeliest start comes first, so that rules which ask too much are soon found.
    List<Job> first =
        jobs.stream()
            .filter(
                job ->
                    job.start().equals(new Start(Activation.Kind.OWN, Set.of(), 0))
                        && job.chi() == mostChi())
            .toList();
    run(first, progress);
    run(jobs.stream().filter(job -> !first.contains(job)).toList(), progress);
    GameEvent.Called called =
        shared.called().stream()
            .max(Comparator.comparingInt(each -> each.activation().actionsLeft()))
            .orElse(null);
    List<Entry> entries = new ArrayList<>();
    for (Figure figure : inOrder()) {
      List<Start> starts = starts(figure);
      if (called != null && figure.profile().rank() == Rank.EXTRA) {
        starts.stream()
            .filter(
                start ->
                    start.kind() == Activation.Kind.DEFENCE
                        && !start.marks().contains(Names.word(Mark.PRONE)))
            .toList()
            .forEach(
                start ->
                    starts.add(
                        new Start(
                            Activation.Kind.RALLIED,
                            start.marks(),
                            called.activation().actionsLeft())));
      }
      run(
          starts.stream()
              .flatMap(start -> jobs(figure, start))
              .filter(job -> !trees.containsKey(job))
              .toList(),
          () -> {});
      Map<Start, Integer> screens = new LinkedHashMap<>();
      for (Start start : starts) {
        NavigableMap<Integer, Integer> byChi = new TreeMap<>();
        jobs(figure, start).forEach(job -> byChi.put(job.chi(), trees.get(job)));
        int screen =
            shared
                .screens()
                .merge(
                    byChi,
                    (groups, change) ->
                        Screen.asking(words.say("pocket.chi"), links(groups, change), "chi"),
                    0);
        Screen shown = shared.screens().get(screen);
        if (start.kind() == Activation.Kind.RALLIED
            && requireNonNull(called)
                .table()
                .figure(called.activation().character())
                .is(Mark.ACTIVATED)) {
          screen =
              shared
                  .screens()
                  .add(
                      shown.after(
                          List.of(),
                          new Screen.Effects(0, Set.of("+" + Names.word(Mark.ACTIVATED)), false)));
        }
        if (start.kind() != Activation.Kind.DEFENCE
            || !shown.orders().isEmpty()
            || shown.links().size() > 1) {
          screens.put(start, screen);
        }
      }
      entries.add(new Entry(figure, marks(figure), screens));
    }
    return entries;
  }

  private void run(List<Job> some, Runnable progress) {
    AtomicInteger taken = new AtomicInteger();
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .mapToObj(
            core -> {
              try {
                for (int next = taken.getAndIncrement();
                    next < some.size() && !stopped;
                    next = taken.getAndIncrement()) {
                  trees.put(some.get(next), tree(some.get(next), Map.of(), 1));
                  progress.run();
                }
                return Optional.<Refusal>empty();
              } catch (Refusal refusal) {
                stop();
                return Optional.of(refusal);
              }
            })
        .toList()
        .stream()
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(
            refusal -> {
              throw blaming(refusal);
            });
    if (stopped) {
      throw Refusal.of("pocket.stopped");
    }
  }

  private Refusal blaming(Refusal refusal) {
    Mistake first = refusal.mistakes().get(0);
    return !first.cause().key().startsWith("pocket.") || house.isEmpty()
        ? refusal
        : new Refusal(
            first.mendedBy(Phrase.of("pocket.mend", house.stream().map(RuleText::name).toList())),
            refusal);
  }

  /** A die that a rule has read is walked face by face, and then asked for where it matters. */
  private int tree(Job job, Map<String, Integer> rolls, int faces) {
    Walk walk = new Walk(shared, job.standIns(), job.start().kind());
    Walk.Tree tree = walk.from(job.standIns().state(job.start(), job.chi(), rolls));
    Map.Entry<String, Integer> die =
        tree.dice().entrySet().stream()
            .filter(each -> !rolls.containsKey(each.getKey()))
            .findFirst()
            .orElse(null);
    long all = (long) faces * (die == null ? 1 : die.getValue());
    if (all > MOST_FACES) {
      throw Refusal.of("pocket.too-many-faces", List.copyOf(tree.dice().keySet()), MOST_FACES);
    }
    // Half of the jobs are as large as a figure's first, and the rest are small.
    if (trees.size() < table.automa().inPlay().size()
        && all * walk.prompts() * jobs.size() / 2 > MOST_PROMPTS) {
      throw Refusal.of(
          "pocket.too-large", standIns.size(), mostChi(), all, walk.prompts(), MOST_PROMPTS);
    }
    if (die == null) {
      return tree.screen();
    }
    NavigableMap<Integer, Integer> byFace = new TreeMap<>();
    for (int face = 1; face <= die.getValue() && !stopped; face++) {
      Map<String, Integer> fixed = new TreeMap<>(rolls);
      fixed.put(die.getKey(), face);
      byFace.put(face, tree(job, fixed, (int) all));
    }
    return stopped
        ? tree.screen()
        : shared
            .screens()
            .merge(
                byFace,
                (groups, change) ->
                    Screen.asking(
                        words.say("pocket.die", die.getValue(), die.getKey()),
                        links(groups, 0),
                        "die " + die.getValue() + " " + die.getKey()),
                0);
  }

  private static List<Screen.Link> links(Map<Integer, List<Integer>> valuesByScreen, int change) {
    return valuesByScreen.entrySet().stream()
        .map(
            group -> {
              List<String> values =
                  group.getValue().stream().map(value -> String.valueOf(value + change)).toList();
              boolean run =
                  values.size() > 2
                      && group.getValue().get(values.size() - 1) - group.getValue().get(0)
                          == values.size() - 1;
              return new Screen.Link(
                  "",
                  run
                      ? values.get(0) + "–" + values.get(values.size() - 1)
                      : String.join(", ", values),
                  String.join(" ", values),
                  group.getKey());
            })
        .toList();
  }

  /** As the rules would have them go, with nothing measured. */
  private List<Figure> inOrder() {
    List<Figure> order = new ArrayList<>();
    Table left = table.withEach(figure -> figure.marked(Mark.ACTIVATED, false));
    while (order.size() < table.automa().inPlay().size()) {
      String next = planner.next(left, Side.AUTOMA).answer().character();
      order.add(table.figure(next));
      left = left.with(left.figure(next).marked(Mark.ACTIVATED, true));
    }
    return order;
  }

  Screens screens() {
    return shared.screens();
  }
}
