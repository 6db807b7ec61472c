package automa.pocket;

import static org.assertj.core.api.Assertions.assertThat;

import automa.agents.Plan;
import automa.app.Automa;
import automa.engine.GameEvent;
import automa.engine.Request;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.format.TableWriter;
import automa.model.Change;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Mark;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Side;
import automa.model.Table;
import automa.model.Units;
import automa.view.StepText;
import automa.view.Words;
import automa.words.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One activation on a random open map, answered in a pocket file that never sees the map. */
public final class Hidden {
  private static final String NEAREST = "your nearest figure";
  private static final String OTHER = "your next figure that fits";

  private final Automa automa;
  private final Screens screens;
  private final Pocket.Entry entry;
  private final Words words;
  private final String actor;
  private final SplittableRandom random;
  private final Map<String, String> real = new LinkedHashMap<>();
  private final int face;
  private Table table;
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
    table =
        gang.with(new Layout.Mapped(side + 40, side + 40, List.of(), ""))
            .with(gang.mission().withRolls(Map.of("pose", face)))
            .with(
                Side.AUTOMA,
                gang.automa().withChi(random.nextInt(gang.automa().startingChi() + 1)));
    List<Point> taken = new ArrayList<>();
    for (Piece piece :
        Stream.of(gang.player().characters(), gang.automa().characters(), gang.features())
            .<Piece>flatMap(List::stream)
            .toList()) {
      Point at;
      do {
        at = new Point(20 + random.nextDouble(side), 20 + random.nextDouble(side));
        at =
            gang.automa().find(piece.name()).isPresent() && random.nextInt(4) == 0
                ? taken.get(random.nextInt(gang.player().characters().size())).toward(at, 2.5)
                : at;
      } while (taken.stream().map(at::distanceTo).anyMatch(gap -> gap < 2.4999));
      taken.add(at);
      table =
          piece instanceof Feature feature
              ? table.with(feature.placedAt(at))
              : table.with(
                  ((Figure) piece)
                      .placedAt(at)
                      .withActions(null)
                      .marked(Mark.PRONE, random.nextInt(8) == 0));
      table = new Change.SetAnswer(piece.name(), "at-ledge", random.nextBoolean()).applyTo(table);
    }
    table = new Change.SetState(actor, "drunk", random.nextInt(3) == 0 ? 0 : null).applyTo(table);
  }

  /** Gives the verbs of all the steps that agreed, and adds each activation's taps to the list. */
  public static List<String> compare(Automa automa, Table gang, int tables, List<Integer> taps) {
    Pocket pocket = automa.pocket(gang, Language.EN, Units.CM);
    List<Pocket.Entry> entries = pocket.walk(() -> {});
    List<String> verbs = new ArrayList<>();
    for (int seed = 0; seed < tables; seed++) {
      Hidden hidden =
          new Hidden(automa, gang, pocket.screens(), entries.get(seed % entries.size()), seed);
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
    List<String> foes =
        table.player().inPlay().stream()
            .sorted(
                Comparator.comparingDouble((Figure foe) -> gap(table, actor, foe.name()))
                    .thenComparing(foe -> foe.profile().rank(), Comparator.reverseOrder())
                    .thenComparing(Figure::name))
            .map(Figure::name)
            .toList();
    real.put(
        OTHER,
        made.stream()
            .map(step -> step.step().target())
            .filter(foes.subList(1, foes.size())::contains)
            .findFirst()
            .orElse(foes.get(1)));
    real.put(NEAREST, foes.get(0));
    table
        .features()
        .forEach(
            feature ->
                real.put(
                    words.say(
                        feature.kind() == FeatureKind.THROWABLES
                            ? "quick.throwables"
                            : "quick.scenery"),
                    feature.name()));
    Set<String> marks = Screen.Effects.marks(table.figure(actor));

    int chi = table.automa().chi();
    int done = 0;
    for (int number = entry.screens().get(new Start(Activation.Kind.OWN, marks, 0));
        number >= 0; ) {
      Screen screen = screens.get(number);
      chi += screen.effects().chi();
      for (Screen.Order order : screen.orders()) {
        assertThat(made)
            .as(() -> "only the file has " + order + " on " + TableWriter.tree(table))
            .hasSizeGreaterThan(done);
        assertThat(named(order.text()))
            .as(() -> TableWriter.tree(table).toString())
            .matches(expected(made.get(done++)));
      }
      Table now = done < made.size() ? made.get(done).table() : plan.after();
      int chiNow = chi;
      Screen.Link link =
          screen.links().stream()
              .filter(
                  each ->
                      each.to() != Screen.RALLIED
                          && isTrue(screen, each, now, chiNow, actions, made))
              .findFirst()
              .orElseThrow(
                  () ->
                      new AssertionError(
                          "no true answer to " + screen + " on " + TableWriter.tree(table)));
      taps += screen.asks().equals("chi") ? 0 : 1;
      number = link.to();
    }
    assertThat(done).as(() -> TableWriter.tree(table).toString()).isEqualTo(made.size());
    assertThat(chi)
        .isEqualTo(table.automa().chi() + made.stream().mapToInt(step -> step.step().chi()).sum());
    return made.stream().map(step -> step.step().verb()).toList();
  }

  private boolean obstructed(GameEvent.Stepped made) {
    Ruler ruler = automa.planner().knowledge(made.table()).ruler();
    Figure me = made.table().figure(actor);
    return made.step().travel() != null
        && Stream.concat(made.table().player().inPlay().stream(), made.table().features().stream())
            .filter(
                piece ->
                    ruler.gap(me, piece).span().least()
                        <= Math.max(19, gap(made.table(), actor, made.step().target())))
            .anyMatch(piece -> !ruler.walk(me, piece).gap().get().equals(ruler.gap(me, piece)));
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
            ? (step.is(Verbs.MOVE) ? "Move" : "Chi jump") + " .* " + step.target() + "\\b.*"
            : Pattern.quote(words.say(StepText.of(made, words)));
  }

  private double gap(Table now, String one, String other) {
    return automa
        .planner()
        .knowledge(now)
        .ruler()
        .gap(now.piece(one), now.piece(other))
        .span()
        .least();
  }

  /** Reads an answer as a player would, from its words. */
  private boolean isTrue(
      Screen screen,
      Screen.Link link,
      Table now,
      int chi,
      int actions,
      List<GameEvent.Stepped> made) {
    String question = named(screen.question());
    String label = named(link.label());
    String row = named(link.row());
    List<String> foes = now.player().inPlay().stream().map(Figure::name).toList();
    double nearestFoe = foes.stream().mapToDouble(foe -> gap(now, actor, foe)).min().orElseThrow();
    if (!screen.asks().isEmpty()) {
      return List.of(link.values().split(" "))
          .contains(String.valueOf(screen.asks().equals("chi") ? chi : face));
    }
    if (!link.values().isEmpty()) {
      return label.equals(String.valueOf(actions))
          && (!row.contains("within") || row.matches("(?i)no.*") == nearestFoe > 18);
    }
    if (label.matches("Yes|No")) {
      return label.equals("Yes") == saysYes(question, now, made);
    }
    if (label.matches("Done|Go on")) {
      return true;
    }
    List<String> features =
        screen.links().stream()
            .map(each -> named(each.row()))
            .filter(
                name -> now.features().stream().anyMatch(feature -> feature.name().equals(name)))
            .distinct()
            .sorted(Comparator.comparingDouble(name -> gap(now, actor, name)))
            .toList();
    double reach =
        screen.links().stream()
            .filter(each -> features.contains(named(each.row())))
            .mapToDouble(each -> most(each.label()))
            .max()
            .orElse(-1);
    boolean touchingCounts =
        nearestFoe == 0
            && screen.links().stream()
                .anyMatch(
                    each ->
                        each.label().equals("touching") && !features.contains(named(each.row())));
    boolean featureFirst =
        !touchingCounts && !features.isEmpty() && gap(now, actor, features.get(0)) <= reach;
    if (featureFirst || features.contains(row)) {
      return featureFirst && row.equals(features.get(0)) && gap(now, actor, row) <= most(label);
    }
    if (label.startsWith("None is within")) {
      return true;
    }
    Comparator<String> nearer =
        Comparator.comparingDouble((String foe) -> gap(now, actor, foe))
            .thenComparing(foe -> !foe.equals(real.get(NEAREST)));
    String nearest = Stream.of(NEAREST, OTHER).map(real::get).min(nearer).orElseThrow();
    if (question.contains("shoot") && !touchingCounts) {
      double range =
          now.figure(actor).profile().range() == null
              ? 12
              : words.scale().of(now.figure(actor).profile().range());
      Optional<String> target =
          foes.stream()
              .filter(
                  foe ->
                      gap(now, actor, foe) <= range
                          && now.automa().inPlay().stream()
                              .allMatch(friend -> gap(now, friend.name(), foe) > 0.1))
              .min(nearer);
      return !label.equals("touching")
          && target.map(foe -> label.equals(foe) || row.equals(foe)).orElse(label.equals("None"));
    }
    String about =
        !row.isEmpty()
            ? row
            : Stream.of(NEAREST, OTHER)
                .map(real::get)
                .filter(question::contains)
                .findFirst()
                .orElse("");
    return about.isEmpty()
        ? label.equals(nearest)
        : (row.isEmpty() || row.equals(nearest) || question.contains(row))
            && gap(now, actor, about) <= most(label);
  }

  private boolean saysYes(String question, Table now, List<GameEvent.Stepped> made) {
    if (question.startsWith("Could")) {
      return made.stream().anyMatch(step -> step.step().calls());
    }
    String about =
        Stream.of(NEAREST, OTHER)
            .map(real::get)
            .filter(question::contains)
            .findFirst()
            .orElse(actor);
    if (question.contains("at-ledge")) {
      return now.markers().answersOf(about).get("at-ledge");
    }
    assertThat(question).matches("Is .* (prone|drunk)\\?");
    return question.contains("prone")
        ? now.figure(about).is(Mark.PRONE)
        : now.markers().statesOf(about).containsKey("drunk");
  }

  /** The bands come nearest first, so the first that is long enough is the true one. */
  private static double most(String band) {
    Matcher length = Pattern.compile("([\\d.]+) cm").matcher(band);
    return band.equals("touching")
        ? 0.1
        : length.find()
            ? Double.parseDouble(length.group(1))
            : band.contains("Short")
                ? 7.5
                : band.contains("Medium") ? 12 : band.contains("Long") ? 18 : Double.MAX_VALUE;
  }
}
