package automa.engine;

import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.Course;
import automa.facts.RuleOutput;
import automa.facts.Rules;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.FarSide;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Limits;
import automa.model.Piece;
import automa.model.Refusal;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.space.MapRuler;
import automa.space.Walker;
import java.util.ArrayList;
import java.util.List;

/** Turns a chosen step into changes, or refuses what a rule should never have ordered. */
record StepChanges(Planner planner, Rules rulebook, Scale scale, Ruler ruler, Table table) {
  /** More than any honest list: every action, with free steps between. */
  private static final int MOST_STEPS = 200;

  Step make(Step step, Activation activation) {
    Figure actor = table.figure(activation.character());
    Side side = table.sideOf(actor.name());
    check(step, actor, activation, table.gang(side).chi());
    Ruler.Moved moved = Verbs.isTravel(step.verb()) ? travel(step, actor) : null;
    List<Change> own =
        new ArrayList<>(moved == null ? ofVerb(step, actor, side) : List.of(moved.change()));
    Double facing = step.course().facing();
    if (facing != null) {
      own.add(new Change.SetField<>(actor.name(), Figure.FACING, facing));
    }
    if (step.chi() != 0) {
      own.add(new Change.AddChi(side, step.chi()));
    }
    List<RuleOutput.FromRule<Change>> all = new ArrayList<>();
    own.forEach(change -> all.add(new RuleOutput.FromRule<>(step.rule(), change)));
    Table after = step.changes().isEmpty() ? table : Change.applyAll(own, table);
    for (RuleOutput.FromRule<Change> said : step.changes()) {
      List<Change> parts =
          new ChangeCheck(planner, side, said.rule(), table).all(List.of(said.what()), after);
      parts.forEach(part -> all.add(new RuleOutput.FromRule<>(said.rule(), part)));
      after = Change.applyAll(parts, after);
    }
    return step.withTravel(moved == null ? null : moved.travel()).withChanges(all);
  }

  private void check(Step step, Figure actor, Activation activation, int chi) {
    if (activation.done().size() >= MOST_STEPS + actor.traits().size()) {
      throw illegal(step, "rules.endless-list", step.verb());
    }
    if (step.actions() < 0 || step.actions() > activation.actionsLeft()) {
      throw illegal(step, "rules.overspends-actions", step.actions(), activation.actionsLeft());
    }
    if ((long) chi + step.chi() < 0) {
      throw illegal(step, "rules.overspends-chi", -step.chi(), chi);
    }
    if (step.is(Verbs.TAKE_INSTEAD)
        && activation.kind() != Activation.Kind.DEFENCE
        && step.endsList()) {
      throw illegal(step, "rules.not-a-defence");
    }
    if (step.calls() && activation.kind() == Activation.Kind.RALLIED) {
      throw illegal(step, "rules.rally-within-rally");
    }
  }

  private Ruler.Moved travel(Step step, Figure actor) {
    Course course = step.course();
    double most = scale.of(requireNonNullElse(course.most(), scale.move(actor)));
    if (step.targets().isEmpty()) {
      if (!(ruler instanceof MapRuler map)) {
        throw illegal(step, "rules.needs-map");
      }
      Walker walker = map.walker(actor);
      return course.aim() != null
          ? walker.walkToward(course.aim(), most)
          : walker
              .walkAlong(course.through(), most)
              .filter(unused -> !course.through().isEmpty())
              .orElseThrow(() -> illegal(step, "rules.bad-path"));
    }
    Piece target = target(step, Piece.class);
    Piece goal = course.threat() == null ? target : new FarSide(target, course.threat());
    if (step.is(Verbs.MOVE)) {
      return ruler.walkToward(actor, goal, most);
    }
    if (step.is(Verbs.MOVE_AWAY)) {
      return ruler.walkAway(actor, goal, most);
    }
    if (ruler.jump(actor, goal).span().far()) {
      throw illegal(step, "rules.bad-target", step.verb());
    }
    return ruler.jumpTo(actor, goal);
  }

  Ruler.Moved flight(String name, String threat) {
    Figure figure = table.figure(name);
    return ruler.walkAway(figure, table.figure(threat), scale.of(scale.move(figure)));
  }

  private List<Change> ofVerb(Step step, Figure actor, Side side) {
    String name = actor.name();
    Change focused = Change.mark(name, State.FOCUSED, true);
    return switch (step.verb()) {
      case Verbs.STAND_UP -> List.of(Change.mark(name, State.PRONE, false));
      case Verbs.FOCUS_CHI -> List.of(focused);
      case Verbs.FOCUS_DICE ->
          List.of(
              focused,
              new Change.SetField<>(
                  name,
                  Figure.BONUS_DICE,
                  Math.min(Limits.ACTIONS, actor.get(Figure.BONUS_DICE) + 1)));
      case Verbs.USE -> use(target(step, Feature.class), name);
      case Verbs.RALLY -> List.of(new Change.SetGangField<>(side, Gang.RALLIED, true));
      default -> List.of();
    };
  }

  private static List<Change> use(Feature feature, String user) {
    Change use = new Change.Use(feature.name(), user);
    return feature.kind() == FeatureKind.THROWABLES
        ? List.of(use, Change.mark(user, State.HOLDING, true))
        : List.of(use);
  }

  private <P extends Piece> P target(Step step, Class<P> kind) {
    return table
        .findPiece(step.target())
        .filter(kind::isInstance)
        .map(kind::cast)
        .orElseThrow(() -> illegal(step, "rules.bad-target", step.verb()));
  }

  private Refusal illegal(Step step, String key, Object... values) {
    return new Refusal(rulebook.blame(step.rule(), key, values));
  }
}
