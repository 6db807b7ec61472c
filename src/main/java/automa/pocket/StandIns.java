package automa.pocket;

import static java.util.Objects.requireNonNull;

import automa.engine.GameState;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Behaviour;
import automa.model.Change;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Manifest;
import automa.model.Mark;
import automa.model.Markers;
import automa.model.Observations;
import automa.model.Profile;
import automa.model.Rank;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.State;
import automa.model.Table;
import automa.model.Trait;
import automa.model.Unknown;
import automa.rulebook.RuleText;
import automa.view.Words;
import automa.words.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The small table that a figure's prompts are walked on. With every real piece on it there would be
 * too many branches, so a few stand for them, with as much unknown as the house rules care about.
 */
final class StandIns {

  private final Figure figure;
  private final FigureRules rules;
  private final Table real;
  private final boolean kinds;
  private final Words words;

  StandIns(Figure figure, FigureRules rules, Table real, boolean kinds, Words words) {
    this.figure = figure;
    this.rules = rules;
    this.real = real;
    this.kinds = kinds;
    this.words = words;
  }

  Figure figure() {
    return figure;
  }

  FigureRules rules() {
    return rules;
  }

  /** Equal for figures that the rules cannot tell apart, which then share their screens. */
  static Figure plain(Figure figure, List<RuleText> house, Words words) {
    Profile card = figure.profile();
    String stem = figure.name().replaceFirst("\\s*\\d+$", "");
    boolean named =
        house.stream()
            .anyMatch(
                rule ->
                    rule.code().contains('"' + stem) && FigureRules.says(rule, "name|namedBefore"));
    return new Figure(
        named ? figure.name() : words.say("pocket.it"),
        new Profile(
            card.rank(),
            card.quality(),
            card.combat(),
            card.cost(),
            card.move(),
            card.range(),
            card.base(),
            card.traits(),
            "",
            ""),
        Set.of(),
        figure.wounds(),
        0,
        null,
        null,
        null,
        figure.behaviour());
  }

  /** The marks that could make a difference to a figure. */
  List<String> marks(boolean hasBonus, boolean holds) {
    boolean throwables =
        real.features().stream().anyMatch(feature -> feature.kind() == FeatureKind.THROWABLES);
    boolean bonus =
        figure.profile().rank() == Rank.PROTAGONIST || hasBonus || rules.houseSays("focusDice");
    return Stream.of(
            Names.word(Mark.PRONE),
            throwables || holds || rules.houseSays("holding") ? Names.word(Mark.HOLDING) : "",
            bonus ? Start.BONUS : "")
        .filter(mark -> !mark.isEmpty())
        .toList();
  }

  GameState state(Start start, int chi, Map<String, Integer> rolls) {
    String actor = figure.name();
    List<Figure> friends = friends(start);
    List<Figure> opponents =
        Stream.of("quick.nearest", "pocket.other")
            .map(key -> standIn(words.say(key), usualOpponent()))
            .toList();
    Table table =
        new Table(
            "",
            real.units(),
            real.automa()
                .with(Stream.concat(Stream.of(start.applyTo(figure)), friends.stream()))
                .withChi(chi)
                .withRallied(start.kind() == Activation.Kind.RALLIED),
            real.player().with(opponents.stream()),
            features(),
            Layout.Measured.UNMEASURED,
            Observations.NOTHING,
            Markers.NONE,
            real.mission().withRolls(rolls).withDiceSeed(1),
            "");
    Stream<Sighting> nearer =
        Stream.of(
            Sighting.noFarther(actor, opponents.get(1).name(), opponents.get(0).name()).not());
    table = rules.planner().knowledge(table).tell(Observations.each(nearer)).applyTo(table);
    for (Figure each : table.figures().toList()) {
      for (Unknown unknown :
          each.name().equals(actor) ? ofActor(start) : ofOthers(table.sideOf(each.name()))) {
        table = new Change.SetState(each.name(), unknown.key(), 0).applyTo(table);
      }
    }
    GameState.Turn own = GameState.Turn.start(1, Side.AUTOMA).picking(actor);
    GameState.Turn theirs = GameState.Turn.start(1, Side.PLAYER).picking(actor);
    List<GameState.Acting> acting =
        List.of(GameState.Acting.of(Activation.start(actor, start.kind(), start.number())));
    return switch (start.kind()) {
      case OWN -> GameState.of(table, own, 0);
      case REACTION -> GameState.of(table, theirs.failing(start.number()), 0);
      case RALLIED -> GameState.of(table, own, 0).starting(acting);
      case DEFENCE -> GameState.of(table, theirs, 0).starting(acting);
    };
  }

  /**
   * One is enough to hold an opponent in melee. A protagonist has as many as a rally takes, if its
   * gang has.
   */
  private List<Figure> friends(Start start) {
    long extras =
        kinds
            ? Long.MAX_VALUE
            : real.automa().inPlay().stream()
                .filter(
                    each ->
                        each.profile().rank() == Rank.EXTRA && each.behaviour().name().isEmpty())
                .count();
    boolean rallies =
        figure.profile().rank() == Rank.PROTAGONIST
            && start.kind() == Activation.Kind.OWN
            && extras > 0;
    int count =
        rallies
            ? (int)
                Math.min(
                    extras,
                    Math.max(
                        1,
                        real.automa().points()
                            / rules.planner().ruleSet().settings().rally().pointsPerExtra()))
            : Math.min(rules.houseSays("Friend") ? 2 : 1, real.automa().inPlay().size() - 1);
    Profile profile =
        new Profile(
            Rank.EXTRA,
            null,
            null,
            0,
            null,
            rallies ? Unknown.GUN_RANGE : null,
            null,
            List.of(),
            "",
            "");
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            i -> standIn(words.say(count == 1 ? "pocket.friend" : "pocket.friend-n", i), profile))
        .toList();
  }

  /** For odds, it has the middling Combat of the player's gang. */
  private Profile usualOpponent() {
    List<Integer> combats =
        real.player().inPlay().stream()
            .flatMap(figure -> Stream.ofNullable(figure.profile().combat()))
            .sorted()
            .toList();
    return new Profile(
        Rank.EXTRA,
        null,
        combats.isEmpty() ? null : combats.get(combats.size() / 2),
        0,
        null,
        null,
        null,
        List.of(),
        "",
        "");
  }

  private static Figure standIn(String name, Profile profile) {
    return new Figure(name, profile, Set.of(), 0, 0, null, null, null, Behaviour.BLANK);
  }

  private List<Feature> features() {
    boolean cover =
        rules.inForce().stream()
            .anyMatch(
                rule ->
                    rule.group().equals(AgendaGroup.STEP.id())
                        && FigureRules.says(rule, "COVER|PROP"));
    return real.features().stream()
        .map(
            feature ->
                cover || feature.kind() == FeatureKind.THROWABLES
                    ? feature.kind()
                    : FeatureKind.PROP)
        .distinct()
        .sorted()
        .map(
            kind ->
                Feature.of(
                    words.say(
                        switch (kind) {
                          case COVER -> "pocket.cover";
                          case THROWABLES -> "quick.throwables";
                          case PROP -> "quick.scenery";
                        }),
                    kind))
        .toList();
  }

  private List<Unknown> ofActor(Start start) {
    Map<String, State> declared =
        rules.planner().ruleSet().declared(real.packs(), Manifest::states);
    Stream<String> states =
        rules.inForce().stream()
            .filter(rule -> FigureRules.says(rule, "Actor"))
            .flatMap(rule -> about(rule, "Actor|Fighter", "has"))
            .filter(declared::containsKey)
            .filter(
                name ->
                    !(requireNonNull(declared.get(name)).untilActivation()
                        && start.kind() == Activation.Kind.OWN));
    return Stream.concat(
            states,
            Stream.of(Names.word(Mark.FOCUSED))
                .filter(any -> start.kind() == Activation.Kind.REACTION))
        .distinct()
        .map(name -> new Unknown(Unknown.Kind.STATE, name))
        .toList();
  }

  private Set<Unknown> ofOthers(Side side) {
    String facts = (side == Side.AUTOMA ? "Friend" : "Opponent") + "|Fighter";
    Set<Unknown> unknowns = new HashSet<>();
    for (RuleText rule : rules.house()) {
      about(rule, facts, "has")
          .forEach(name -> unknowns.add(new Unknown(Unknown.Kind.STATE, name)));
      about(rule, facts, "hasTrait")
          .forEach(name -> unknowns.add(new Unknown(Unknown.Kind.TRAIT, name)));
      String tests = String.join(" ", conditions(rule, facts).toList());
      Map.of(
              "prone",
              new Unknown(Unknown.Kind.STATE, "prone"),
              "shooter",
              new Unknown(Unknown.Kind.GUN, ""),
              "Rank.PROTAGONIST",
              new Unknown(Unknown.Kind.RANK, "protagonist"),
              "Rank.BRUISER",
              new Unknown(Unknown.Kind.RANK, "bruiser"))
          .forEach(
              (word, unknown) -> {
                if (tests.contains(word)
                    || (unknown.kind() == Unknown.Kind.RANK && tests.contains("Rank.EXTRA"))) {
                  unknowns.add(unknown);
                }
              });
    }
    return unknowns;
  }

  /** The texts that a rule gives to a method in its conditions on some kinds of fact. */
  private static Stream<String> about(RuleText rule, String facts, String method) {
    return rule.firstArguments(method).stream()
        .filter(
            name ->
                conditions(rule, facts)
                    .anyMatch(condition -> condition.contains('"' + name + '"')));
  }

  private static Stream<String> conditions(RuleText rule, String facts) {
    return rule.conditions().stream()
        .filter(Pattern.compile("\\b(" + facts + ") ?\\(").asPredicate());
  }

  /** The table once the player has said whether something is so of a stand-in. */
  Table settled(Table table, String piece, Unknown unknown, boolean so) {
    Table known = new Change.SetState(piece, unknown.key(), null).applyTo(table);
    Figure figure = known.figure(piece);
    Profile was = figure.profile();
    if (!so) {
      return known;
    }
    if (unknown.kind() == Unknown.Kind.STATE) {
      return rules
          .planner()
          .ruleSet()
          .change(known, figure, unknown.name(), true)
          .map(change -> change.applyTo(known))
          .orElse(known);
    }
    Table given =
        known.with(
            figure.with(
                new Profile(
                    unknown.kind() == Unknown.Kind.RANK
                        ? Rank.valueOf(unknown.name().toUpperCase(Locale.ROOT))
                        : was.rank(),
                    was.quality(),
                    was.combat(),
                    was.cost(),
                    was.move(),
                    unknown.kind() == Unknown.Kind.GUN ? Unknown.GUN_RANGE : was.range(),
                    was.base(),
                    Stream.concat(
                            was.traits().stream(),
                            Stream.of(new Trait(unknown.name(), null, 0, null, 0, "", ""))
                                .filter(any -> unknown.kind() == Unknown.Kind.TRAIT))
                        .toList(),
                    "",
                    "")));
    for (Rank other :
        unknown.kind() == Unknown.Kind.RANK ? List.of(Rank.values()) : List.<Rank>of()) {
      given =
          new Change.SetState(piece, new Unknown(Unknown.Kind.RANK, Names.word(other)).key(), null)
              .applyTo(given);
    }
    return given;
  }
}
