package automa.tools.pocket;

import static org.assertj.core.api.Assertions.assertThat;

import automa.app.Automa;
import automa.drools.RuleCheck;
import automa.engine.GameEvent;
import automa.engine.Plan;
import automa.engine.Request;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rank;
import automa.model.RuleSet;
import automa.model.Ruler;
import automa.model.Side;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.model.Travel;
import automa.model.Units;
import automa.store.TableWriter;
import automa.view.StepText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One activation on a random open map, answered in a pocket file that never sees the map. */
public final class Hidden {
  private static final String NEAREST = "your nearest figure";
  private static final Pattern STAND_IN =
      Pattern.compile("your \\w+ figure that fits|the (\\w+ )?(friend|feature) that fits");

  private final Automa automa;
  private final Screens screens;
  private final Pocket.Entry entry;
  private final Words words;
  private final String actor;
  private final SplittableRandom random;
  private final int face;
  private final List<String> trail = new ArrayList<>();

  /** The real piece that each of the file's names has come to mean. */
  private final Map<String, String> real = new LinkedHashMap<>();

  private Table table;
  private Glances eyes;
  private int taps = 1;

  private Hidden(Automa automa, Table gang, Screens screens, Pocket.Entry entry, int seed) {
    this.automa = automa;
    this.screens = screens;
    this.entry = entry;
    words = automa.words(Language.EN, Units.CM);
    actor = entry.figure().name();
    random = new SplittableRandom(seed);
    face = 1 + random.nextInt(3);
    int side = 25 + random.nextInt(60);
    Map<String, Integer> rolls =
        RuleCheck.firstArguments(automa.rules().files(), "rolled").stream()
            .collect(Collectors.toMap(die -> die, die -> face));
    table =
        gang.withLayout(new Layout.Mapped(side + 80, side + 80, List.of(), ""))
            .withMission(gang.mission().withRolls(rolls))
            .with(
                Side.AUTOMA,
                gang.automa().with(Gang.CHI, random.nextInt(gang.automa().startingChi() + 1)));
    List<Point> taken = new ArrayList<>();
    for (Piece piece :
        Stream.of(gang.player().characters(), gang.automa().characters(), gang.features())
            .<Piece>flatMap(List::stream)
            .toList()) {
      Point at;
      do {
        at = new Point(40 + random.nextDouble(side), 40 + random.nextDouble(side));
        at =
            gang.automa().find(piece.name()).isPresent() && random.nextInt(4) == 0
                ? taken.get(random.nextInt(gang.player().characters().size())).toward(at, 2.5)
                : at;
      } while (taken.stream().map(at::distanceTo).anyMatch(gap -> gap < 2.4999));
      taken.add(at);
      table =
          piece instanceof Feature feature
              ? table.with(feature.with(Piece.AT, at))
              : table.with(((Figure) piece).with(Piece.AT, at).with(Figure.ACTIONS, null));
      mark(piece);
    }
  }

  private void mark(Piece piece) {
    String name = piece.name();
    List<Change> changes = new ArrayList<>();
    for (String question : automa.rules().known(List.of(), Manifest::questions).keySet()) {
      table = new Change.SetAnswer(name, question, random.nextBoolean()).applyTo(table);
    }
    if (piece instanceof Figure) {
      changes.addAll(
          List.of(Change.mark(name, State.PRONE, true), new Change.Wound(name, 2, false)));
      automa.rules().declared(table.packs(), Manifest::states).values().stream()
          .filter(state -> !state.untilActivation())
          .forEach(state -> changes.add(state.on(name, state.turns())));
      if (!name.equals(actor)) {
        Stream.of(State.HOLDING, State.ACTIVATED, State.FOCUSED)
            .forEach(mark -> changes.add(Change.mark(name, mark, true)));
        changes.add(new Change.SetField<>(name, Figure.BONUS_DICE, 1));
      }
    }
    for (Change change : changes) {
      table = random.nextInt(5) == 0 ? change.applyTo(table) : table;
    }
  }

  /**
   * Gives the verbs of all the steps that agreed, and adds each activation's taps to the list. The
   * file is made first, and nothing is compared if it says that it leaves a rule out.
   */
  public static List<String> compare(
      Automa automa, Pocket pocket, Table gang, int tables, List<Integer> taps) {
    List<Pocket.Entry> entries = pocket.walk(() -> {});
    List<String> verbs = new ArrayList<>();
    for (int seed = 0; seed < tables && pocket.leftOut().isEmpty(); seed++) {
      Hidden hidden =
          new Hidden(automa, gang, pocket.screens, entries.get(seed % entries.size()), seed);
      verbs.addAll(hidden.compare());
      if (hidden.taps > 1) {
        taps.add(hidden.taps);
      }
    }
    return verbs;
  }

  /** The verbs that were compared: none if a base was in the way, which nobody can see by eye. */
  private List<String> compare() {
    int actions = random.nextInt(automa.planner().dice(table, actor).answer().count() + 1);
    Plan plan = automa.decide(table, Request.of(actor, Activation.Kind.OWN).withActions(actions));
    List<GameEvent.Stepped> made = plan.lists().get(0).made();
    if (made.stream().anyMatch(this::obstructed)) {
      return List.of();
    }
    eyes = new Glances(automa, table, actor, List.of());
    real.put(NEAREST, nearestFirst("figure").get(0));
    table
        .features()
        .forEach(
            feature ->
                real.put(words.say("pocket.usable." + Names.word(feature.kind())), feature.name()));

    int chi = table.automa().chi();
    int done = 0;
    for (int number =
            entry
                .screens()
                .get(new Start(Activation.Kind.OWN, Screen.Changes.marks(table.figure(actor)), 0));
        number >= 0; ) {
      Screen screen = screens.get(number);
      chi += screen.effects().chi();
      for (Screen.Order order : screen.orders()) {
        trail.add(order.text());
        assertThat(made).as(this::story).hasSizeGreaterThan(done);
        // A figure that has not been picked out is the nearest of the rest.
        eyes = new Glances(automa, made.get(done).table(), actor, List.of());
        STAND_IN
            .matcher(order.text())
            .results()
            .map(MatchResult::group)
            .forEach(name -> real.computeIfAbsent(name, any -> free(name).get(0)));
        assertThat(named(order.text())).as(this::story).matches(expected(made.get(done++)));
      }
      if (done < made.size() && made.get(done).step().verb().equals(Verbs.ASK)) {
        // A move has ended an answer, so the engine's list stops here to ask for it again.
        return made.stream().limit(done).map(step -> step.step().verb()).toList();
      }
      eyes =
          new Glances(
              automa,
              done < made.size() ? made.get(done).table() : plan.after(),
              actor,
              made.stream().limit(done).map(step -> step.step().verb()).toList());
      Screen.Link link =
          answer(screen, chi, actions, made.stream().anyMatch(step -> step.step().calls()));
      trail.add(
          screen.question() + screen.hints() + " " + link.row() + " " + link.label() + " " + real);
      taps += screen.asks().equals("chi") ? 0 : 1;
      number = link.to();
    }
    assertThat(done)
        .as(() -> made.stream().map(step -> step.step().brief()).toList() + story())
        .isEqualTo(made.size());
    assertThat(chi)
        .isEqualTo(table.automa().chi() + made.stream().mapToInt(step -> step.step().chi()).sum());
    return made.stream().map(step -> step.step().verb()).toList();
  }

  private String story() {
    return actor
        + "\n"
        + String.join("\n", trail)
        + "\n"
        + TableWriter.tree(table)
        + "\n"
        + automa.rules().files().stream()
            .filter(file -> table.packs().contains(file.pack()))
            .map(RuleSet.Drl::text)
            .toList();
  }

  private boolean obstructed(GameEvent.Stepped made) {
    Ruler ruler = automa.planner().knowledge(made.table()).ruler();
    Figure me = made.table().figure(actor);
    Travel travel = made.step().travel();
    return travel != null
        && (travel.arrival() == Travel.Arrival.ASIDE
            // A move that falls short by a hair ends in contact on a map.
            || (travel.arrival() == Travel.Arrival.SURE
                && ruler.gap(me, made.table().piece(made.step().target())).span().least()
                    > travel.length().most() + Span.GRAIN)
            || made.table()
                .pieces()
                .filter(
                    piece ->
                        piece.name().equals(made.step().target())
                            || made.table().automa().find(piece.name()).isEmpty())
                .filter(
                    piece ->
                        ruler.gap(me, piece).span().least()
                            <= Math.max(
                                19,
                                ruler
                                    .gap(me, made.table().piece(made.step().target()))
                                    .span()
                                    .least()))
                .anyMatch(
                    piece -> !ruler.walk(me, piece).gap().get().equals(ruler.gap(me, piece))));
  }

  private String named(String text) {
    for (Map.Entry<String, String> name : real.entrySet()) {
      text = text.replace(name.getKey(), name.getValue());
    }
    return text;
  }

  /** By eye a move has no exact length or place. */
  private String expected(GameEvent.Stepped made) {
    Step step = made.step();
    return step.calls()
        ? "Rally " + step.targets().size() + " .*"
        : step.travel() != null
            ? (step.is(Verbs.CHI_JUMP) ? "Chi jump" : "Move") + " .* " + step.target() + "\\b.*"
            : Pattern.quote(words.say(StepText.of(made, words)));
  }

  /** The real pieces of the sort that some words speak of. */
  private List<String> nearestFirst(String sort) {
    Table now = eyes.table();
    List<? extends Piece> pieces =
        sort.contains("figure")
            ? now.player().inPlay()
            : sort.contains("friend") ? now.automa().inPlay() : now.features();
    return pieces.stream()
        .sorted(
            Comparator.comparingDouble((Piece piece) -> eyes.gap(actor, piece.name()))
                .thenComparing(
                    piece -> piece instanceof Figure figure ? figure.rank() : Rank.EXTRA,
                    Comparator.reverseOrder())
                .thenComparing(Piece::name))
        .map(Piece::name)
        .filter(name -> !name.equals(actor))
        .toList();
  }

  /** Those that have no other name yet. */
  private List<String> free(String standIn) {
    return nearestFirst(standIn).stream()
        .filter(name -> !standIn.contains("figure") || !real.containsValue(name))
        .toList();
  }

  /** Reads a screen as a player would, from its words. */
  private Screen.Link answer(Screen screen, int chi, int actions, boolean rallies) {
    Predicate<Screen.Link> isTrue;
    if (!screen.asks().isEmpty()) {
      isTrue =
          link ->
              List.of(link.values().split(" "))
                  .contains(String.valueOf(screen.asks().equals("chi") ? chi : face));
    } else if (!screen.links().get(0).values().isEmpty()) {
      double nearest = eyes.gap(actor, real.get(NEAREST));
      isTrue =
          link ->
              link.label().equals(String.valueOf(actions))
                  && (!link.row().contains("within")
                      || link.row().matches("(?i)no.*") == nearest > 18);
    } else if (screen.links().get(0).label().matches("Yes|No")) {
      boolean yes =
          screen.question().matches("Could .* extra.*")
              ? rallies
              : screen.question().contains("fit these")
                  ? someoneFits(screen.hints())
                  : yes(screen.question());
      isTrue = link -> link.label().equals("Yes") == yes;
    } else {
      isTrue = link -> link.label().matches("Done|Go on") || isTrueOfSomeone(screen, link);
    }
    return screen.links().stream()
        .filter(link -> link.to() != Screen.RALLIED && isTrue.test(link))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no true answer to " + screen + " for " + story()));
  }

  private boolean yes(String question) {
    STAND_IN
        .matcher(question)
        .results()
        .map(MatchResult::group)
        .forEach(name -> real.computeIfAbsent(name, any -> free(name).get(0)));
    return eyes.yes(named(question).replaceAll("\\bit\\b", actor));
  }

  private boolean someoneFits(List<String> hints) {
    List<String> names =
        STAND_IN.matcher(hints.get(hints.size() - 1)).results().map(MatchResult::group).toList();
    String aside =
        hints.stream()
            .filter(hint -> hint.startsWith("Leave out"))
            .map(this::named)
            .findFirst()
            .orElse("");
    names.forEach(real::remove);
    return someoneFits(
        names, aside, hints.stream().filter(hint -> hint.matches(".*\\? (Yes|No)")).toList());
  }

  private boolean someoneFits(List<String> names, String aside, List<String> lines) {
    if (names.isEmpty()) {
      return lines.stream()
          .allMatch(line -> yes(line.substring(0, line.lastIndexOf(' '))) == line.endsWith("Yes"));
    }
    String name = names.get(0);
    String that = "that " + name.replaceAll(".*(figure|friend|feature).*", "$1");
    for (String piece : nearestFirst(name)) {
      if (!aside.contains(piece)
          && someoneFits(
              names.subList(1, names.size()),
              aside,
              lines.stream().map(line -> line.replace(that, piece)).toList())) {
        real.put(name, piece);
        return true;
      }
    }
    return false;
  }

  /** The last stand-in to be offered may be any figure that has no other name on the screen. */
  private boolean isTrueOfSomeone(Screen screen, Screen.Link link) {
    List<String> offered =
        Stream.concat(
                Stream.of(screen.question()),
                screen.links().stream().map(each -> each.row() + " " + each.label()))
            .flatMap(text -> STAND_IN.matcher(text).results())
            .map(MatchResult::group)
            .distinct()
            .toList();
    boolean choice = offered.stream().anyMatch(name -> !screen.question().contains(name));
    String rest = offered.isEmpty() ? "" : offered.get(offered.size() - 1);
    if (rest.isEmpty() || (!choice && real.containsKey(rest))) {
      return isTrue(screen, link);
    }
    String before = real.remove(rest);
    for (String piece : choice ? free(rest) : free(rest).subList(0, 1)) {
      real.put(rest, piece);
      if (isTrue(screen, link)) {
        if (choice && !(link.row() + link.label()).contains(rest)) {
          real.remove(rest);
        }
        return true;
      }
    }
    real.compute(rest, (unused, tried) -> before);
    return false;
  }

  /** The bands come nearest first, so the first that is long enough is the true one. */
  private boolean isTrue(Screen screen, Screen.Link link) {
    String question = named(screen.question());
    String label = named(link.label());
    String row = named(link.row());
    List<String> foes = nearestFirst("figure");
    List<String> features =
        nearestFirst("feature").stream()
            .filter(
                name -> screen.links().stream().anyMatch(each -> named(each.row()).equals(name)))
            .toList();
    double reach =
        screen.links().stream()
            .filter(each -> features.contains(named(each.row())))
            .mapToDouble(each -> Glances.most(each.label()))
            .max()
            .orElse(-1);
    boolean touchingCounts =
        eyes.inMelee(actor)
            && screen.links().stream()
                .anyMatch(
                    each ->
                        each.label().equals("touching") && !features.contains(named(each.row())));
    boolean featureFirst =
        !touchingCounts && !features.isEmpty() && eyes.gap(actor, features.get(0)) <= reach;
    if (featureFirst || features.contains(row)) {
      return featureFirst
          && row.equals(features.get(0))
          && eyes.gap(actor, row) <= Glances.most(label);
    }
    if (label.startsWith("None is within") || label.equals("None is touching")) {
      return true;
    }
    if (question.contains("shoot") && !touchingCounts) {
      double range =
          Glances.most(
              screen.hints().stream()
                  .filter(hint -> hint.startsWith("It can shoot"))
                  .findFirst()
                  .orElseThrow());
      Optional<String> target =
          foes.stream()
              .filter(foe -> eyes.gap(actor, foe) <= range && !eyes.inMelee(foe))
              .findFirst();
      return !label.equals("touching")
          && target.map(foe -> label.equals(foe) || row.equals(foe)).orElse(label.equals("None"));
    }
    if (question.contains("nearest to") || question.startsWith("Who touches")) {
      String nearest =
          foes.stream().filter(foe -> !question.contains(foe)).findFirst().orElseThrow();
      return row.isEmpty()
          ? label.equals(nearest)
          : row.equals(nearest) && eyes.gap(actor, row) <= Glances.most(label);
    }
    return eyes.gap(actor, question.replaceAll("How far is it from |\\?", ""))
        <= Glances.most(label);
  }
}
