package automa.engine;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.GeneratedRules;
import automa.app.Automa;
import automa.drools.RuleCheck;
import automa.facts.Activation;
import automa.facts.Actor;
import automa.facts.Distance;
import automa.facts.Friend;
import automa.facts.LocationFeature;
import automa.facts.Opponent;
import automa.facts.Vocabulary;
import automa.model.Change;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Manifest;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Reading;
import automa.model.Ruler;
import automa.model.Side;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.model.Trait;
import automa.space.Question;
import automa.store.TableWriter;
import automa.tools.diff.RandomTables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * By eye, an order is the order on every table that fits what the player has said. The questions
 * are answered from a hidden table, which is then changed in every way that the answers allow.
 */
class NoGuessesTest {
  private static final int TABLES = Integer.getInteger("tables", 1);
  private static final int SAMPLES = 6;

  /** A rule about every pair of figures can really hang on hundreds of questions. */
  private static final int MOST_QUESTIONS = 12;

  private int unfinished;

  private final Automa automa = GeneratedRules.automa();
  private final Planner planner = automa.planner();
  private final Set<String> fired = new HashSet<>();

  @Test
  void theMadeUpRulesUseAllThatARuleCanReadWithNoMap() {
    String all =
        GeneratedRules.variants("made").stream()
            .map(GeneratedRules::text)
            .collect(Collectors.joining());
    List<String> unused =
        Stream.of(Actor.class, Friend.class, Opponent.class, LocationFeature.class, Distance.class)
            .flatMap(type -> Vocabulary.members(type).stream())
            .filter(member -> !all.matches("(?s).*\\b" + member + "\\(.*"))
            .distinct()
            .toList();
    // These need a map or a manifest, always ask, or are documented as going by what is known.
    assertThat(unused)
        .containsExactlyInAnyOrder(
            "ahead",
            "at",
            "behind",
            "bestPlace",
            "onAMap",
            "places",
            "canBePushedBy",
            "canStep",
            "randomOpenPlace",
            "seesFrom",
            "walkTo",
            "memory",
            "role",
            "value",
            "span",
            "meleeOdds",
            "shotOdds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"made", "line", "recipe"})
  void houseRulesAreNeverGuessedAt(String sort) {
    List<String> variants = GeneratedRules.variants(sort);
    for (int i = 0; i < TABLES * variants.size(); i++) {
      check(
          List.of(variants.get(i % variants.size())),
          i,
          List.of(3, 6, 16).get((i + i / variants.size()) % 3));
    }
    assertThat(unfinished).isLessThan(variants.size() * TABLES / 5 + 1);
    assertThat(fired)
        .filteredOn(rule -> !Fixtures.SHIPPED.planner().ruleNames().contains(rule))
        .hasSizeGreaterThanOrEqualTo(variants.size() / 16);
  }

  @Test
  void norAreTheShippedOnes() {
    for (int i = 0; i < 32 * TABLES; i++) {
      check(
          i % 3 == 0 ? List.of(List.of("shrewd-scenery", "calm-focus").get(i % 2)) : List.of(),
          i,
          1 + i % 16);
    }
    assertThat(fired).contains("Shoot", "Attack in melee", "Walk toward an opponent");
  }

  private void check(List<String> variants, long seed, int each) {
    SplittableRandom random = new SplittableRandom(seed);
    Table truth = hidden(variants, seed, each, random);
    String actor = truth.automa().inPlay().get(random.nextInt(each)).name();
    Activation activation = Activation.start(actor, Activation.Kind.OWN, 2);
    Table known =
        truth.withLayout(Layout.Measured.UNMEASURED).withObservations(Observations.NOTHING);
    Observations said = Observations.NOTHING;
    for (Piece piece : truth.pieces().toList()) {
      for (String question : truth.piece(piece.name()).get(Piece.ANSWERS).keySet()) {
        known = new Change.SetAnswer(piece.name(), question, null).applyTo(known);
      }
    }
    Ruling<Optional<Choice>> ruling = planner.step(known, activation, null);
    for (int asked = 0; !ruling.settled(); asked++) {
      assertThat(!variants.isEmpty() || asked < 3).as("the plain flow asks little").isTrue();
      if (asked == MOST_QUESTIONS) {
        unfinished++;
        return;
      }

      Question question = planner.question(known, activation, ruling.doubts()).orElseThrow();
      Table before = known;
      Question.Answer honest =
          question.answers().stream()
              .filter(
                  answer ->
                      fits(answer.says(), truth)
                          && answer.changes().stream()
                              .allMatch(change -> change.applyTo(truth).equals(truth)))
              .findFirst()
              .orElseThrow(
                  () ->
                      new AssertionError(
                          "No true answer to "
                              + question.text()
                              + " under "
                              + variants
                              + " at "
                              + seed
                              + " on "
                              + TableWriter.tree(before)));
      said = said.and(honest.says());
      known = planner.knowledge(known).tell(honest.says()).applyTo(known);
      for (Change change : honest.changes()) {
        known = change.applyTo(known);
      }
      ruling = planner.step(known, activation, null);
    }
    fired.addAll(ruling.fired());
    Table sample = truth;
    for (int i = 0; i < SAMPLES; i++) {
      Table shown = sample;
      assertThat(
              planner.step(sample, activation, null).answer().map(choice -> choice.step().brief()))
          .as(
              () ->
                  variants.stream().map(GeneratedRules::text).toList()
                      + " "
                      + actor
                      + " at "
                      + seed
                      + " on "
                      + TableWriter.tree(shown))
          .isEqualTo(ruling.answer().map(choice -> choice.step().brief()));
      sample = another(sample, actor, said, random);
    }
  }

  /** Every gap, line of sight and answer is known. The gang has rallied, which is tested apart. */
  private Table hidden(List<String> variants, long seed, int each, SplittableRandom random) {
    Table map = Fixtures.fresh(RandomTables.mapped(seed, each, each));
    Table table =
        RandomTables.measured(map, planner.scale(map))
            .withMission(map.mission().withVariants(variants));
    table = table.with(Side.AUTOMA, table.automa().with(Gang.RALLIED, true));
    List<Trait> traits =
        RuleCheck.firstArguments(automa.rules().files(), "hasTrait").stream()
            .map(Trait::named)
            .toList();
    List<Sighting> lines = new ArrayList<>();
    Map<Pair, Reading> readings = new HashMap<>();
    Ruler ruler = Fixtures.ruler(map, planner.scale(map));
    for (Piece piece : map.pieces().toList()) {
      for (String question : automa.rules().known(List.of(), Manifest::questions).keySet()) {
        table = new Change.SetAnswer(piece.name(), question, random.nextInt(4) == 0).applyTo(table);
      }
      if (piece instanceof Figure && random.nextBoolean()) {
        table =
            new Change.SetState(piece.name(), "drunk", 0)
                .applyTo(new Change.Wound(piece.name(), 1, false).applyTo(table));
        table = table.with(table.figure(piece.name()).with(Figure.TRAITS, traits));
      }
      map.pieces()
          .filter(other -> !other.equals(piece))
          .forEach(
              other ->
                  readings.put(
                      new Pair(piece.name(), other.name()),
                      reading(ruler.gap(piece, other).span().least(), random)));
    }
    for (Feature feature : table.features()) {
      for (Figure ours : table.automa().inPlay()) {
        for (Figure theirs : table.player().inPlay()) {
          Pair ends = new Pair(ours.name(), theirs.name());
          Sighting crosses =
              Sighting.that(Sighting.Kind.BETWEEN, feature.name(), ends.one(), ends.other());
          lines.add(random.nextInt(8) == 0 ? crosses : crosses.not());
        }
      }
    }
    boolean read =
        variants.stream().anyMatch(variant -> GeneratedRules.text(variant).contains("between("));
    return table
        .withLayout(new Layout.Measured(readings, false))
        .withObservations(Observations.each(lines.stream().filter(any -> read)));
  }

  private static Reading reading(double gap, SplittableRandom random) {
    return new Reading(
        Span.exactly(gap), gap > 0 && random.nextInt(5) == 0 ? Sight.BLOCKED : Sight.CLEAR, false);
  }

  /** Many gaps are changed, most of them the actor's, and each change is kept if it still fits. */
  private Table another(Table table, String actor, Observations said, SplittableRandom random) {
    List<String> names = table.pieces().map(Piece::name).toList();
    Table other = table;
    double most = random.nextBoolean() ? 15 : 60;
    for (int i = 0; i < 30; i++) {
      Pair pair =
          new Pair(
              i % 3 == 0 ? names.get(random.nextInt(names.size())) : actor,
              names.get(random.nextInt(names.size())));
      Map<Pair, Reading> readings = new HashMap<>(((Layout.Measured) other.layout()).readings());
      readings.replace(
          pair, reading(random.nextInt(8) == 0 ? 0 : random.nextDouble(0.2, most), random));
      Table changed = other.withLayout(new Layout.Measured(readings, false));
      other = fits(said, changed) ? changed : other;
    }
    return other;
  }

  private boolean fits(Observations says, Table table) {
    return says.statements().stream()
        .allMatch(any -> any.stream().anyMatch(seen -> Sightings.isTrue(seen, table, planner)));
  }
}
