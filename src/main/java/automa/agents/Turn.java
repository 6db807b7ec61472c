package automa.agents;

import static java.util.Objects.requireNonNullElse;

import automa.engine.Choice;
import automa.engine.Dice;
import automa.engine.Planner;
import automa.engine.Progress;
import automa.engine.Request;
import automa.engine.RollResult;
import automa.engine.Rounds;
import automa.engine.Ruling;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Mark;
import automa.model.Table;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Plans an automa turn, or one character's part of it. Each sees what earlier ones did. */
public final class Turn {
  /** A reaction to an unknown roll is planned for the most dice that a player usually fails. */
  private static final int USUAL_FAILURES = 3;

  private final Planner planner;
  private final Request request;
  private final @Nullable SplittableRandom random;
  private final Map<String, Integer> fired = new TreeMap<>();
  private Table table;

  private Turn(Planner planner, Table table, Request request) {
    this.planner = planner;
    this.table = table.seeded(request.seed());
    this.request = request;
    this.random = request.seed() == null ? null : new SplittableRandom(request.seed());
  }

  public static Plan plan(Planner planner, Table table, Request request) {
    Turn turn = new Turn(planner, table, request);
    List<ActionList> lists =
        request.character() == null
            ? turn.wholeGang()
            : List.of(turn.activate(find(table, request.character())));
    return new Plan(table, lists, turn.table, turn.fired);
  }

  private static Figure find(Table table, String typed) {
    List<Figure> gang = table.automa().characters();
    for (Figure figure : gang) {
      if (Names.key(figure.name()).equals(Names.key(typed))) {
        if (figure.is(Mark.OUT)) {
          throw Refusal.of("for.out", figure.name());
        }
        return figure;
      }
    }
    List<String> names = gang.stream().map(Figure::name).toList();
    throw new Refusal(Mistake.of("for.unknown", typed).mendedBy(Names.mend(typed, names)));
  }

  private List<ActionList> wholeGang() {
    List<ActionList> lists = new ArrayList<>();
    while (lists.stream().noneMatch(ActionList::turnover)) {
      String next = take(planner.next(table)).character();
      if (next.isEmpty()) {
        break;
      }
      lists.add(activate(table.figure(next)));
    }
    return lists;
  }

  private ActionList activate(Figure figure) {
    Activation.Kind kind = request.kind();
    if (kind == Activation.Kind.DEFENCE) {
      return act(Activation.start(figure.name(), kind, 0), Dice.NONE, false, null);
    }
    Integer known = request.actions() != null ? request.actions() : figure.actions();
    Dice dice =
        kind == Activation.Kind.REACTION
            ? reactionDice(figure, known)
            : take(planner.dice(table, figure.name()));
    List<Integer> faces = request.faces();
    if (faces.size() > dice.count()) {
      throw Refusal.of("for.too-many-dice", figure.name(), dice.count(), faces.size());
    }
    if (faces.isEmpty() && known == null && random != null) {
      faces = random.ints(dice.count(), 1, 7).boxed().toList();
    }
    RollResult roll =
        faces.isEmpty()
            ? null
            : take(planner.judge(table, Activation.start(figure.name(), kind, 0), faces));
    int actions = roll != null ? roll.successes() : requireNonNullElse(known, dice.count());
    if (kind == Activation.Kind.OWN) {
      table = take(new Rounds(planner).begin(table, figure.name()));
    }
    return act(
        Activation.start(figure.name(), kind, actions), dice, roll == null && known == null, roll);
  }

  private Dice reactionDice(Figure figure, @Nullable Integer successes) {
    int failures =
        request.faces().isEmpty()
            ? Math.max(1, requireNonNullElse(successes, USUAL_FAILURES))
            : request.faces().size();
    Dice dice = take(planner.reactionDice(table, figure.name(), failures));
    if (dice.count() == 0) {
      throw Refusal.of("for.cannot-react", figure.name());
    }
    return dice;
  }

  private ActionList act(Activation start, Dice dice, boolean assumed, @Nullable RollResult roll) {
    Figure figure = table.figure(start.character());
    int chi = table.automa().chi();
    List<Step> steps = new ArrayList<>();
    List<Progress> moments = new ArrayList<>();
    Map<Integer, List<ActionList>> rallied = new TreeMap<>();
    Activation activation = start;
    Optional<Choice> choice = take(planner.step(table, activation, null));
    while (choice.isPresent()) {
      Progress progress = planner.apply(table, activation, choice.get().step());
      Step step = progress.step();
      moments.add(new Progress(step, table, activation));
      table = progress.table();
      activation = progress.activation();
      if (step.is(Verbs.RALLY)) {
        rallied.put(steps.size(), step.targets().stream().map(this::answerRally).toList());
      }
      steps.add(step);
      choice =
          step.endsList()
              ? Optional.empty()
              : take(planner.step(table, activation, choice.get().attack()));
    }
    return new ActionList(
        figure,
        start.kind(),
        dice,
        start.actionsLeft(),
        assumed,
        roll,
        chi,
        steps,
        moments,
        rallied,
        table.figure(figure.name()).behaviour().memory());
  }

  private ActionList answerRally(String extra) {
    int actions = planner.scale(table).settings().rally().extraActions();
    Activation activation = Activation.start(extra, Activation.Kind.RALLIED, actions);
    return act(activation, Dice.NONE, false, null);
  }

  private <T> T take(Ruling<T> ruling) {
    return ruling.counted(fired);
  }
}
