package automa.engine;

import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.Course;
import automa.facts.Orders;
import automa.facts.Verbs;
import automa.geometry.MapRuler;
import automa.geometry.Walker;
import automa.model.FarSide;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Mark;
import automa.model.Piece;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Table;
import automa.rulebook.Rulebook;
import automa.words.Refusal;
import java.util.List;

/** What each step does to the table. */
record Effects(Rulebook rulebook, Scale scale, Ruler ruler, Table table, Activation activation) {
  /** More than any honest list: every action, with free steps between. */
  private static final int MOST_STEPS = 200;

  Progress apply(Step step) {
    Figure actor = table.figure(activation.character());
    check(step, actor);
    Table after;
    Step made = step;
    if (step.is(Verbs.MOVE) || step.is(Verbs.MOVE_AWAY) || step.is(Verbs.CHI_JUMP)) {
      Ruler.Moved moved = travel(step, actor);
      after = moved.table();
      made = step.made(moved.travel());
    } else {
      after = change(step, actor);
    }
    Double facing = step.course().facing();
    after = facing == null ? after : after.with(after.figure(actor.name()).turnedTo(facing));
    after = new Remembering(rulebook, scale).apply(after, step.notes());
    return new Progress(
        made,
        after.withAutoma(after.automa().withChi(table.automa().chi() + step.chi())),
        activation.after(step.verb(), step.target(), step.actions()));
  }

  private void check(Step step, Figure actor) {
    if (activation.done().size() >= MOST_STEPS + actor.profile().traits().size()) {
      throw illegal(step, "rules.endless-list", step.verb());
    }
    if (step.actions() < 0 || step.actions() > activation.actionsLeft()) {
      throw illegal(step, "rules.overspends-actions", step.actions(), activation.actionsLeft());
    }
    if (table.automa().chi() + step.chi() < 0) {
      throw illegal(step, "rules.overspends-chi", -step.chi(), table.automa().chi());
    }
    if (step.is(Verbs.RALLY) && activation.kind() == Activation.Kind.RALLIED) {
      throw illegal(step, "rules.rally-within-rally");
    }
  }

  private Ruler.Moved travel(Step step, Figure actor) {

    Course course = step.course();
    double most = scale.of(requireNonNullElse(course.most(), scale.move(actor)));
    if (step.targets().isEmpty()) {
      if (actor.at() == null) {
        throw illegal(step, "rules.needs-map");
      }
      Walker walker = ((MapRuler) ruler).walker(actor);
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

  private Table change(Step step, Figure actor) {
    Figure focused = actor.marked(Mark.FOCUSED, true);
    return switch (step.verb()) {
      case Verbs.STAND_UP -> table.with(actor.marked(Mark.PRONE, false));
      case Verbs.FOCUS_CHI -> table.with(focused);
      case Verbs.FOCUS_DICE -> table.with(focused.withBonusDice(actor.bonusDice() + 1));
      case Verbs.USE -> use(target(step, Feature.class), actor);
      case Verbs.SHOOT ->
          step.wording().equals(Orders.THROW)
              ? table.with(actor.marked(Mark.HOLDING, false))
              : table;
      case Verbs.RALLY -> rally(step.targets());
      default -> table;
    };
  }

  private Table use(Feature feature, Figure actor) {
    Table after = table.with(feature.afterUseBy(actor.name()));
    return feature.kind() == FeatureKind.THROWABLES
        ? after.with(actor.marked(Mark.HOLDING, true))
        : after;
  }

  private Table rally(List<String> extras) {
    Gang gang = table.automa().withRallied(true);
    if (scale.settings().rally().activatesExtras()) {
      for (String extra : extras) {
        gang = gang.with(table.figure(extra).marked(Mark.ACTIVATED, true));
      }
    }
    return table.withAutoma(gang);
  }

  private <P extends Piece> P target(Step step, Class<P> kind) {
    return table
        .pieces()
        .filter(piece -> piece.name().equals(step.target()) && kind.isInstance(piece))
        .map(kind::cast)
        .findFirst()
        .orElseThrow(() -> illegal(step, "rules.bad-target", step.verb()));
  }

  private Refusal illegal(Step step, String key, Object... values) {
    return new Refusal(rulebook.blame(step.rule(), key, values));
  }
}
