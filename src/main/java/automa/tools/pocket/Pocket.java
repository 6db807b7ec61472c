package automa.tools.pocket;

import static java.util.Objects.requireNonNull;

import automa.drools.RuleText;
import automa.engine.Cores;
import automa.engine.GameEvent;
import automa.engine.Planner;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Dice;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Rank;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.view.RulesInWords;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One gang's answers to "what does this enemy do now?", for every way that it could be asked. */
public final class Pocket {
  private static final int MOST_FACES = 36;

  private static final int MOST_FAILURES = 3;
  private static final int STEPS_OF_PROGRESS = 100;

  private final Planner planner;
  private final RulesInWords flow;
  private final Words words;
  private final Table table;
  final Screens screens = new Screens();
  private final LeftOut leftOut = new LeftOut();
  private final StandInTable laid;
  private final Map<Figure, Card> cards = new HashMap<>();
  private final Walk.Shared shared;
  private volatile int jobs;
  private int told;
  private final Map<Job, Integer> trees = new ConcurrentHashMap<>();
  private volatile boolean stopped;

  private record Job(Figure card, Start start) {}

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
  public Pocket(Planner planner, RulesInWords flow, Table given, boolean kinds) {

    this.planner = planner;
    this.flow = flow;
    words = flow.words();
    table = leftOut.withoutMap(planner.ruleSet(), given);
    if (table.automa().inPlay().isEmpty()) {
      throw new Refusal(
          Stream.concat(Stream.of(Phrase.of("pocket.nobody")), leftOut.notes().stream())
              .map(why -> new Mistake("", 0, why, null, ""))
              .toList());
    }
    if (table.automa().mostChi() > Walked.MOST_CHI) {
      throw Refusal.of("pocket.too-much-chi", table.automa().mostChi(), Walked.MOST_CHI);
    }
    List<RuleText> inForce =
        flow.inForce().stream()
            .filter(rule -> rule.pack().isEmpty() || table.packs().contains(rule.pack()))
            .toList();
    leftOut.sort(inForce, flow::isShipped);
    laid = new StandInTable(planner, table, kinds, words);
    table.automa().inPlay().stream()
        .collect(Collectors.groupingBy(laid::anonymous))
        .forEach((card, alike) -> cards.put(card, card(card, alike)));
    String rallied = flow.inBrief(AgendaGroup.RALLY);
    shared =
        new Walk.Shared(
            words, rallied, screens, ConcurrentHashMap.newKeySet(), leftOut, new AtomicInteger());
    jobs = jobsLeft().size();
  }

  private Card card(Figure figure, List<Figure> alike) {
    PossibleValues possible =
        new PossibleValues(table, laid.kinds() ? List.of() : alike, planner.scale(table));
    Set<String> marks = ConcurrentHashMap.newKeySet();
    Reads reads =
        new Reads(new StandInQuestions(planner, words, figure.name(), possible, leftOut), marks);
    Walked walked =
        new Walked(figure.name(), step -> planner.rulebook().looksFor(step, table.packs(figure)));
    return new Card(figure, possible, planner.on(reads), walked, marks);
  }

  /** What the file cannot do, in words. The list is whole only once the file is made. */
  public List<String> leftOut() {
    return leftOut.notes().stream().map(words::say).toList();
  }

  private List<Start> starts(Figure figure) {
    List<Start> starts = new ArrayList<>();
    for (Set<String> marks : subsets(marks(figure))) {
      starts.add(new Start(Activation.Kind.OWN, marks, 0));
      if (!marks.contains(Start.BONUS)) {
        starts.add(new Start(Activation.Kind.DEFENCE, marks, 0));
        for (int failures = 1; failures <= MOST_FAILURES; failures++) {
          if (planner.reactionDice(table, figure.name(), failures).answer().count() > 0) {
            starts.add(new Start(Activation.Kind.REACTION, marks, failures));
          }
        }
      }
    }
    return starts;
  }

  static List<Set<String>> subsets(List<String> all) {
    List<Set<String>> subsets = new ArrayList<>(List.of(Set.of()));
    for (String mark : all) {
      for (Set<String> without : List.copyOf(subsets)) {
        subsets.add(Stream.concat(without.stream(), Stream.of(mark)).collect(Collectors.toSet()));
      }
    }
    return subsets;
  }

  private Job job(Figure figure, Start start) {
    return new Job(laid.anonymous(figure), start);
  }

  /** The marks that it could have, as far as the walks have shown. */
  private List<String> marks(Figure figure) {
    Set<String> marks = new HashSet<>(Screen.Changes.marks(figure));
    marks.addAll(requireNonNull(cards.get(laid.anonymous(figure))).marks());
    marks.add(State.PRONE);
    if (figure.range() != null) {
      marks.add(Start.DISARMED);
    }
    return Start.MARKS.stream().filter(marks::contains).toList();
  }

  private List<Job> jobsLeft() {
    return table.automa().inPlay().stream()
        .flatMap(figure -> starts(figure).stream().map(start -> job(figure, start)))
        .distinct()
        .filter(job -> !trees.containsKey(job))
        .toList();
  }

  /** How many times the progress is told. */
  public int size() {
    return STEPS_OF_PROGRESS;
  }

  /** Makes {@link #html} give up. */
  public void stop() {
    stopped = true;
  }

  /** Does the work, on every core. */
  public String html(Language language, Runnable progress) {
    List<Entry> entries = walk(progress);
    Map<String, Object> page = new HashMap<>();
    page.put("language", language.code());
    page.put("kinds", laid.kinds());
    page.put("leftOut", leftOut());
    page.put("order", flow.inBrief(AgendaGroup.ORDER));
    return new PocketHtml(screens, words).page(entries, table, page);
  }

  List<Entry> walk(Runnable progress) {
    // Each figure's likeliest start comes first, so that rules which ask too much are soon found.
    Start likeliest = new Start(Activation.Kind.OWN, Set.of(), 0);
    Predicate<Job> first = job -> job.start().equals(likeliest);
    run(jobsLeft().stream().filter(first).toList(), progress);
    for (List<Job> more = jobsLeft(); !more.isEmpty(); more = jobsLeft()) {
      jobs = trees.size() + more.size();
      // Jobs that are alike share their screens, and side by side each would walk them.
      run(Dice.shuffled(more, 0, 0), progress);
    }
    GameEvent.Called called =
        shared.called().stream()
            .max(Comparator.comparingInt(each -> each.activation().actionsLeft()))
            .orElse(null);
    List<Entry> entries = new ArrayList<>();
    for (Figure figure : inOrder()) {
      entries.add(entry(figure, called, progress));
    }
    tell(progress, STEPS_OF_PROGRESS);
    return entries;
  }

  /** An extra can also begin as one that a rally has called, if any walk came to a rally. */
  private Entry entry(Figure figure, GameEvent.@Nullable Called called, Runnable progress) {
    List<Start> starts = starts(figure);
    boolean usedUp = false;
    if (called != null && figure.rank() == Rank.EXTRA) {
      usedUp = called.table().figure(called.activation().character()).has(State.ACTIVATED);
      int actions = called.activation().actionsLeft();
      for (Start start : List.copyOf(starts)) {
        if (start.kind() == Activation.Kind.DEFENCE && !start.marks().contains(State.PRONE)) {
          starts.add(new Start(Activation.Kind.RALLIED, start.marks(), actions));
        }
      }
    }
    Stream<Job> all = starts.stream().map(start -> job(figure, start));
    run(all.filter(job -> !trees.containsKey(job)).toList(), progress);
    Map<Start, Integer> first = new LinkedHashMap<>();
    for (Start start : starts) {
      Screen shown = screens.get(requireNonNull(trees.get(job(figure, start))));
      if (start.kind() == Activation.Kind.RALLIED && usedUp) {
        Screen.Changes activated = new Screen.Changes(0, Set.of("+" + State.ACTIVATED), false);
        shown = shown.after(List.of(), List.of(), activated);
      }
      boolean nothingToDo = shown.orders().isEmpty() && shown.links().size() <= 1;
      if (start.kind() != Activation.Kind.DEFENCE || !nothingToDo) {
        first.put(start, screens.add(shown));
      }
    }
    return new Entry(figure, marks(figure), first);
  }

  private void run(List<Job> some, Runnable progress) {
    Optional<Refusal> refused =
        Cores.untilFirst(some.size(), () -> stopped, next -> run(some.get(next), progress));
    if (stopped) {
      throw refused.map(this::blaming).orElse(Refusal.of("pocket.stopped"));
    }
  }

  private Optional<Refusal> run(Job job, Runnable progress) {
    try {
      NavigableMap<Integer, Integer> byChi = new TreeMap<>();
      for (int chi = table.automa().mostChi(); chi >= 0 && !stopped; chi--) {
        byChi.put(chi, tree(job, chi, Map.of(), 1));
      }
      Screens.Asker forChi =
          (groups, change) -> Screen.asking(words.say("pocket.chi"), links(groups, change), "chi");
      trees.put(job, stopped ? Screen.GANG : screens.merge(byChi, forChi, 0));
      tell(progress, Math.min(STEPS_OF_PROGRESS - 1, STEPS_OF_PROGRESS * trees.size() / jobs));
      return Optional.empty();
    } catch (Refusal refusal) {
      stop();
      return Optional.of(refusal);
    }
  }

  /** More jobs turn up as the walks show which marks matter, so progress is told in shares. */
  private synchronized void tell(Runnable progress, int share) {
    for (; told < share; told++) {
      progress.run();
    }
  }

  private Refusal blaming(Refusal refusal) {
    Mistake first = refusal.mistakes().get(0);
    return !first.cause().key().startsWith("pocket.") || leftOut.walked().isEmpty()
        ? refusal
        : new Refusal(first.mendedBy(Phrase.of("pocket.mend", leftOut.walked())), refusal);
  }

  /** A die that a rule has read is walked face by face, and then asked for where it matters. */
  private int tree(Job job, int chi, Map<String, Integer> rolls, int faces) {
    Card card = requireNonNull(cards.get(job.card()));
    Walk walk = new Walk(shared, card, job.start().kind());
    Walked.Tree tree = walk.from(laid.state(card.figure(), job.start(), chi, rolls));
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
        && all * walk.prompts * jobs / 2 > Walk.MOST_PROMPTS) {
      throw Refusal.of(
          "pocket.too-large",
          cards.size(),
          table.automa().mostChi(),
          all,
          walk.prompts,
          Walk.MOST_PROMPTS);
    }
    if (die == null) {
      return tree.screen();
    }
    NavigableMap<Integer, Integer> byFace = new TreeMap<>();
    for (int face = 1; face <= die.getValue() && !stopped; face++) {
      Map<String, Integer> fixed = new TreeMap<>(rolls);
      fixed.put(die.getKey(), face);
      byFace.put(face, tree(job, chi, fixed, (int) all));
    }
    return stopped
        ? tree.screen()
        : screens.merge(byFace, (groups, change) -> askFor(card, die, groups), 0);
  }

  /** A property of the actor's is walked as a die is, where no question could be put. */
  private Screen askFor(
      Card card, Map.Entry<String, Integer> die, Map<Integer, List<Integer>> faces) {
    Glance glance = Glance.of(die.getKey()).orElse(null);
    if (glance == null) {
      String asks = "die " + die.getValue() + " " + die.getKey();
      return Screen.asking(
          words.say("pocket.die", die.getValue(), die.getKey()), links(faces, 0), asks);
    }
    String actor = card.figure().name();
    List<?> values = card.possible().of(actor, glance.property());
    List<Screen.Link> links = new ArrayList<>();
    for (Map.Entry<Integer, List<Integer>> group : faces.entrySet()) {
      List<Object> shown = new ArrayList<>();
      for (int face : group.getValue()) {
        Object value = values.get(face - 1);
        shown.add(value instanceof Boolean so ? Phrase.of(so ? "ask.yes" : "ask.no") : value);
      }
      links.add(new Screen.Link("", words.say(Phrase.just(shown)), "", group.getKey()));
    }
    Phrase field = Phrase.of("page.field." + Names.word(glance.property().kind()));
    Phrase question =
        values.get(0) instanceof Boolean
            ? new Glance(glance.property(), 1).words(actor, values)
            : Phrase.of("pocket.which", field);
    return Screen.asking(words.say(question), links, "");
  }

  private static List<Screen.Link> links(Map<Integer, List<Integer>> valuesByScreen, int change) {
    List<Screen.Link> links = new ArrayList<>();
    for (Map.Entry<Integer, List<Integer>> group : valuesByScreen.entrySet()) {
      List<Integer> values = group.getValue().stream().map(value -> value + change).toList();
      int least = values.get(0);
      int most = values.get(values.size() - 1);
      boolean unbroken = values.size() > 2 && most - least == values.size() - 1;
      String label = unbroken ? least + "–" + most : StringUtils.join(values, ", ");
      links.add(new Screen.Link("", label, StringUtils.join(values, " "), group.getKey()));
    }
    return links;
  }

  /** As the rules would have them go, with nothing measured. */
  private List<Figure> inOrder() {
    List<Figure> order = new ArrayList<>();
    Table left = table.withEach(figure -> figure.marked(State.ACTIVATED, false));
    while (order.size() < table.automa().inPlay().size()) {
      String next = planner.next(left, Side.AUTOMA).answer().character();
      order.add(table.figure(next));
      left = left.with(left.figure(next).marked(State.ACTIVATED, true));
    }
    return order;
  }
}
