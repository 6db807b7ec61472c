package automa.game;

import automa.engine.Choice;
import automa.engine.Planner;
import automa.engine.Progress;
import automa.engine.Ruling;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Rank;
import automa.model.Table;
import automa.view.StepText;
import automa.words.Language;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The steps that can be ordered before the player has anything more to tell. */
final class Proposal {
  private final GameRules rules;
  private final Planner planner;
  private final List<Scene.Line> lines = new ArrayList<>();
  private GameState moment;
  private String actor;

  /** The attack that has been chosen, while its traits are being used. */
  private @Nullable Step attack;

  private int linesBeforeAttack;

  Proposal(GameRules rules, GameState moment) {
    this.rules = rules;
    this.planner = rules.planner();
    this.moment = moment;
    this.actor = moment.go().character();
  }

  Scene scene() {
    while (!moment.goes().isEmpty() && moment.fight() == null) {
      actor = moment.go().character();
      Ruling<Optional<Choice>> ruling = planner.step(moment.table(), activation(), attack);
      Optional<Question> question =
          ruling.settled()
              ? Optional.empty()
              : new QuestionChooser(planner, moment.table(), activation()).about(ruling.doubts());
      if (question.isEmpty()) {
        ruling.answer().ifPresentOrElse(this::take, this::finish);
        continue;
      }
      takeBackAttack();
      List<Question.Answer> answers = question.get().answers();
      if (answers.size() > 1) {
        return new Scene(
            Scene.Kind.QUESTION,
            actor,
            lines,
            question.get().prompt(rules, moment),
            moment,
            Map.of());
      }
      moment = rules.tell(moment, answers.get(0).says());
    }
    if (moment.fight() != null) {
      return new Fights(rules).scene(moment, lines);
    }
    GameState done = moment;
    Scene.Row next = Scene.Row.of(new Scene.Button("done", Phrase.of("game.done"), () -> done));
    Phrase text = lines.isEmpty() ? Phrase.of("game.does-nothing", actor) : Scene.Row.NO_LABEL;
    return new Scene(
        Scene.Kind.ORDER,
        actor,
        lines,
        new Scene.Prompt(text, List.of(), List.of(next)),
        done,
        Map.of());
  }

  private Activation activation() {
    return moment.go().activation();
  }

  /** An attack and its traits are proposed together or not at all. */
  private void takeBackAttack() {
    if (attack != null) {
      moment = lines.get(linesBeforeAttack).before();
      lines.subList(linesBeforeAttack, lines.size()).clear();
      attack = null;
    }
  }

  private void take(Choice choice) {
    Table table = moment.table();
    if (choice.step().is(Verbs.MEASURE)) {
      moment = moment.with(rules.knowledge(moment).lookAround(actor));
      if (!moment.table().equals(table)) {
        return;
      }
    }
    Progress progress = planner.apply(table, activation(), choice.step());
    Step step = progress.step();
    Phrase text =
        StepText.of(step, table.figure(actor), table, rules.words(Language.EN, table.units()));
    linesBeforeAttack = attack == null ? lines.size() : linesBeforeAttack;
    attack = choice.attack();
    lines.add(new Scene.Line(moment, step, text, instead(moment, step)));
    moment =
        rules.log(
            moment.with(progress.table()).with(progress.activation()), "log.step", actor, text);
    if (step.endsList()) {
      finish();
    }
    if (step.is(Verbs.RALLY)) {
      int actions = rules.rules().settings().rally().extraActions();
      moment =
          moment.starting(
              step.targets().stream()
                  .map(extra -> GameState.Acting.of(extra, Activation.Kind.RALLIED, actions))
                  .toList());
    }
    if (Verbs.isAttack(step.verb()) && table.inPlay(step.target())) {
      moment = moment.fighting(new GameState.Fight(actor, step.target()));
    }
  }

  private void finish() {
    attack = null;
    boolean attacked = activation().kind() == Activation.Kind.DEFENCE;
    moment = moment.ended().fighting(attacked ? new GameState.Fight(actor, "") : null);
  }

  private List<Scene.Button> instead(GameState before, Step step) {
    Activation activation = before.go().activation();
    String who = activation.character();
    String at = ":" + lines.size();
    List<Scene.Button> buttons = new ArrayList<>();
    buttons.add(
        new Scene.Button(
            "cannot" + at,
            Phrase.of("game.cannot"),
            () -> {
              Table table =
                  step.is(Verbs.MOVE) && !step.target().isEmpty()
                      ? rules.knowledge(before).noWalk(who, step.target())
                      : before.table();
              String target = step.hasSeveralTargets() ? "" : step.target();
              return rules.log(
                  before.with(table).with(activation.vetoing(step.verb(), target)),
                  "log.cannot",
                  who);
            }));
    if (activation.actionsLeft() > 0) {
      buttons.add(
          new Scene.Button(
              "other" + at,
              Phrase.of("game.other"),
              () ->
                  rules.log(
                      rules.forget(before, who).with(activation.after("other", "", 1)),
                      "log.other",
                      who)));
    }
    if (before.go().exposed()) {
      buttons.add(
          new Scene.Button("reacted" + at, Phrase.of("game.reacted"), () -> reacted(before)));
    }
    buttons.add(
        new Scene.Button(
            "stop" + at,
            Phrase.of("game.stop"),
            () -> {
              GameState stopped = before.ended();
              return activation.kind() == Activation.Kind.DEFENCE
                  ? stopped.fighting(new GameState.Fight(who, ""))
                  : stopped;
            }));
    return buttons;
  }

  /** The player's protagonist has acted in the middle of this go, and may have fought. */
  private GameState reacted(GameState before) {
    List<String> heroes =
        before.table().player().inPlay().stream()
            .filter(figure -> figure.profile().rank() == Rank.PROTAGONIST)
            .map(Figure::name)
            .toList();
    GameState after = before;
    for (String hero : heroes) {
      after = rules.forget(after, hero);
    }
    return rules
        .log(after, "log.reacted")
        .fighting(
            new GameState.Fight(before.go().character(), heroes.size() == 1 ? heroes.get(0) : ""));
  }
}
