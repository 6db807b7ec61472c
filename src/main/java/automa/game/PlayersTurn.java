package automa.game;

import automa.engine.Rounds;
import automa.facts.Activation;
import automa.model.Figure;
import automa.model.Layout;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The player's half of a turn, in which the automa only reacts and defends. */
record PlayersTurn(GameRules rules, GameState moment) {
  private static final int MOST_FAILURES = 4;

  Scene scene() {
    List<Scene.Row> rows = new ArrayList<>();
    if (!Rolling.candidates(rules, moment).isEmpty()) {
      rows.add(
          new Scene.Row(
              Phrase.of("game.i-failed"),
              IntStream.rangeClosed(1, MOST_FAILURES)
                  .mapToObj(
                      dice ->
                          new Scene.Button("failed:" + dice, Scene.name(dice), () -> failed(dice)))
                  .toList()));
    }
    rows.add(
        new Scene.Row(
            Phrase.of("game.i-attack"),
            moment.table().automa().inPlay().stream()
                .map(Figure::name)
                .map(
                    target ->
                        new Scene.Button(
                            "attack:" + target, Scene.name(target), () -> attack(target)))
                .toList()));
    rows.add(
        Scene.Row.of(new Scene.Button("end-turn", Phrase.of("game.end-turn"), this::nextTurn)));
    if (moment.table().layout() instanceof Layout.Mapped
        && !rules.rules().needsMap(moment.table().packs())) {
      rows.add(Scene.Row.of(new Scene.Button("by-eye", Phrase.of("game.by-eye"), this::byEye)));
    }
    return Scene.of(
        Scene.Kind.PLAYER,
        "",
        new Scene.Prompt(Phrase.of("game.your-turn"), List.of(), rows),
        moment);
  }

  GameState nextTurn() {
    int number = moment.round().number() + 1;
    GameState moved = moved();
    return rules.log(
        moved.with(Rounds.newTurn(moved.table())).with(GameState.Round.start(number, false)),
        "log.turn",
        number);
  }

  private GameState failed(int dice) {
    return rules.log(
        moved().with(new GameState.Round(moment.round().number(), true, false, "", dice)),
        "log.failed",
        dice);
  }

  private GameState attack(String target) {
    return rules.log(
        moved().starting(List.of(GameState.Acting.of(target, Activation.Kind.DEFENCE, 0))),
        "log.attack",
        target);
  }

  private GameState byEye() {
    return rules.log(
        moment.with(moment.table().offTheMap(Layout.Measured.UNMEASURED)), "game.by-eye");
  }

  /** The player moves figures without a word, so nothing known of them still holds. */
  private GameState moved() {
    return moment.with(rules.knowledge(moment).forgetOpponents());
  }
}
