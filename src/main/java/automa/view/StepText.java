package automa.view;

import automa.engine.GameEvent;
import automa.engine.Step;
import automa.facts.Course;
import automa.facts.Verbs;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Pair;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.model.Trait;
import automa.model.Travel;
import automa.space.Claim;
import automa.space.Knowledge;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One step, as a sentence that tells the player what to do. */
public final class StepText {
  private static final int MOST_LANDMARKS = 3;

  /** A path that bends by fewer degrees than this looks straight. */
  private static final double STRAIGHT = 5;

  private StepText() {}

  public static Phrase of(GameEvent.Stepped made, Words words) {
    Step step = made.step();
    Table table = made.table();
    Figure actor = table.figure(made.activation().character());
    Phrase order = order(step, actor, table, words);
    List<String> touched = step.targets().isEmpty() ? touchedAfter(made, words.scale()) : List.of();
    order = touched.isEmpty() ? order : Phrase.of("step.touching", order, touched);
    Double facing = step.course().facing();
    List<Point> path = step.travel() == null ? List.of() : step.travel().path();
    Point end = path.isEmpty() ? actor.at() : path.get(path.size() - 1);
    return facing == null || end == null
        ? order
        : Phrase.of("step.facing", order, Heading.facing(facing, end, actor.name(), table));
  }

  /** The opponents that a move on a map leaves it in contact with. */
  private static List<String> touchedAfter(GameEvent.Stepped made, Scale scale) {
    Travel travel = made.step().travel();
    if (travel == null || travel.path().isEmpty()) {
      return List.of();
    }
    Table after = made.after();
    Figure actor = after.figure(made.activation().character());
    Ruler ruler = Knowledge.of(after, scale, figure -> 0).ruler();
    return after.opponentsOf(actor.name()).stream()
        .filter(foe -> actor.inPlay() && ruler.touch(actor, foe).span().most() == 0)
        .map(Figure::name)
        .toList();
  }

  private static Phrase order(Step step, Figure actor, Table table, Words words) {
    String target = step.hasSeveralTargets() ? String.join(", ", step.targets()) : step.target();
    Phrase worded = Phrase.of("step." + step.wording(), target, step.actions());
    boolean reworded = !step.wording().equals(step.verb()) && words.knows(worded.key());
    if (step.travel() != null) {
      // The player still needs the length and the way.
      return reworded
          ? Phrase.of("step.both", worded, travel(step, step.travel()))
          : travel(step, step.travel());
    }
    if (reworded) {
      return worded;
    }
    if (step.question().isPresent()) {
      return Phrase.of(
          "step.question",
          Phrase.of("question." + step.question().get(), target),
          "{" + step.question().get() + ": yes}",
          target);
    }
    return switch (step.verb()) {
      case Verbs.USE ->
          Phrase.of(isThrowables(table, target) ? "step.take-throwable" : "step.use", target);
      case Verbs.TRAIT -> trait(actor, target);

      case Verbs.LEAVE_TABLE ->
          Phrase.of(
              actor.get(Figure.CARRYING).isEmpty() ? "step.leave-table" : "step.leave-table-with",
              actor.get(Figure.CARRYING));
      case Verbs.RALLY -> Phrase.of("step.rally", step.targets());
      case Verbs.MEASURE -> measure(step, actor.name());
      default ->
          words.knows("step." + step.verb())
              ? Phrase.of("step." + step.verb(), target, step.actions())
              : Phrase.of(target.isEmpty() ? "step.own" : "step.own-target", step.verb(), target);
    };
  }

  private static boolean isThrowables(Table table, String name) {
    return table.features().stream()
        .anyMatch(
            feature -> feature.name().equals(name) && feature.kind() == FeatureKind.THROWABLES);
  }

  private static Phrase travel(Step step, Travel travel) {
    Span most = Span.exactly(travel.length().most());
    Object length = travel.length().exact() ? most : Phrase.of("length.up-to", most);
    if (!travel.path().isEmpty()) {
      Point end = travel.path().get(travel.path().size() - 1);
      Phrase place = Phrase.of("step.place", Span.exactly(end.x()), Span.exactly(end.y()));
      if (most.most() == 0 && travel.arrival() != Travel.Arrival.SURE) {
        return Phrase.of("step.no-room", step.target());
      }
      List<Phrase> way =
          travel.way().stream().limit(MOST_LANDMARKS).map(StepText::landmark).toList();
      Object route = way.isEmpty() ? length : Phrase.of("way.length", length, way);
      return step.targets().isEmpty()
          ? steered(step.course(), travel.path(), route, place)
          : Phrase.of(travelKey(step, travel), step.target(), route, place);
    }
    return Phrase.of(travelKey(step, travel), step.target(), length, "");
  }

  private static Phrase steered(Course course, List<Point> path, Object route, Phrase place) {
    Point aim = course.aim();
    if (aim != null) {
      return aim.distanceTo(path.get(path.size() - 1)) < Span.GRAIN
          ? Phrase.of("step.move.onto-cross", route, Span.exactly(aim.x()), Span.exactly(aim.y()))
          : Phrase.of("step.move.cross", route, place);
    }
    double bend = Heading.bend(path);
    return Math.abs(bend) < STRAIGHT
        ? Phrase.of(
            "step.move.straight",
            route,
            Heading.side(Heading.degrees(path.get(0), path.get(path.size() - 1))),
            place)
        : Phrase.of(bend > 0 ? "step.curve.right" : "step.curve.left", route, place);
  }

  private static Phrase landmark(Travel.Landmark landmark) {
    String passing = Names.word(landmark.passing());
    if (landmark.kind() == null) {
      return Phrase.of("way.past." + passing, landmark.name());
    }
    return Phrase.of(
        "way." + passing,
        landmark.name().isEmpty()
            ? Phrase.of("way." + Names.word(landmark.kind()))
            : landmark.name());
  }

  private static String travelKey(Step step, Travel travel) {
    return step.is(Verbs.MOVE) || travel.arrival() == Travel.Arrival.ASIDE
        ? "step." + step.verb() + "." + Names.word(travel.arrival())
        : "step." + step.verb();
  }

  private static Phrase trait(Figure actor, String name) {
    return actor.traits().stream()
        .filter(trait -> trait.name().equals(name) && !trait.get(Trait.EFFECT).isEmpty())
        .findFirst()
        .map(
            trait ->
                Phrase.of(
                    "step.trait-effect", name, trait.get(Trait.EFFECT).replaceFirst("[.。]$", "")))
        .orElse(Phrase.of("step.trait", name));
  }

  private static Phrase measure(Step step, String actor) {
    Set<Phrase> things = new LinkedHashSet<>();
    for (Claim claim : step.doubts()) {
      if (claim.pairs().isEmpty()) {
        things.add(
            new Phrase(
                "measure." + Names.word(claim.sighting().kind()), List.copyOf(claim.names())));
      }
      for (Pair pair : claim.pairs()) {
        String what = claim.is(Sighting.Kind.IN_SIGHT) ? "measure.sight" : "measure.gap";
        String from = pair.has(actor) ? actor : pair.one();
        things.add(Phrase.of(what, from, pair.without(from)));
      }
    }
    if (things.isEmpty()) {
      return Phrase.of("step.measure-nearest", actor);
    }
    return Phrase.of(
        "step.measure",
        things.stream().sorted(Comparator.comparing(Phrase::toString, Names.ORDER)).toList());
  }
}
