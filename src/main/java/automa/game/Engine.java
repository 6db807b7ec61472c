package automa.game;

import automa.engine.Rounds;
import automa.model.Mark;
import automa.model.Table;
import automa.words.Phrase;
import automa.words.Refusal;
import java.util.List;

/** Works out the scene at any moment. It changes nothing: only a tap does. */
public record Engine(GameRules rules) {
  public Scene scene(GameState shown) {
    GameState moment = shown.fresh();
    try {
      if (over(moment.table())) {
        String key =
            moment.table().automa().inPlay().isEmpty() ? "game.player-wins" : "game.automa-wins";
        return Scene.of(
            Scene.Kind.OVER, "", new Scene.Prompt(Phrase.of(key), List.of(), List.of()), moment);
      }
      if (moment.fight() != null) {
        return new Fights(rules).scene(moment, List.of());
      }
      if (!moment.goes().isEmpty()) {
        return new Proposal(rules, moment).scene();
      }
      return moment.round().players() && moment.round().failures() == 0
          ? new PlayersTurn(rules, moment).scene()
          : new Rolling(rules, moment).scene();
    } catch (Refusal refusal) {
      return fault(moment, refusal);
    }
  }

  /** Drops whatever a change has made pointless, and ends the automa's turn when it is spent. */
  public GameState settle(GameState changed) {
    Table table = changed.table();
    GameState moment =
        changed.withGoes(
            changed.goes().stream().filter(go -> table.inPlay(go.character())).toList());
    GameState.Fight fight = moment.fight();
    if (fight != null
        && !(table.inPlay(fight.character())
            && (fight.opponent().isEmpty() || table.inPlay(fight.opponent())))) {
      moment = moment.fighting(null);
    }
    GameState.Round round = moment.round();
    boolean spent =
        round.turnover()
            || table.automa().inPlay().stream().allMatch(figure -> figure.is(Mark.ACTIVATED));
    if (round.players()
        || !spent
        || !moment.goes().isEmpty()
        || moment.fight() != null
        || over(table)) {
      return moment;
    }
    return playersTurn(moment);
  }

  private GameState playersTurn(GameState moment) {
    GameState after = moment.with(GameState.Round.start(moment.round().number(), true));
    try {
      after = after.with(new Rounds(rules.planner()).endTurn(moment.table()).answer());
    } catch (Refusal refusal) {
      // A broken rule must not keep the turn from ending.
      after = rules.notice(after, Scene.name(refusal.mistakes().get(0)));
    }
    return rules.log(after, "game.your-turn");
  }

  private static boolean over(Table table) {
    return table.automa().inPlay().isEmpty() || table.player().inPlay().isEmpty();
  }

  /** A rule has gone wrong. The game stays as it is, and the player can step past the trouble. */
  private Scene fault(GameState moment, Refusal refusal) {
    Scene.Button skip =
        new Scene.Button(
            "skip",
            Phrase.of("game.skip"),
            () -> {
              if (moment.fight() != null) {
                return moment.fighting(null);
              }
              if (!moment.goes().isEmpty()) {
                return moment.ended();
              }
              return moment.round().players()
                  ? new PlayersTurn(rules, moment).nextTurn()
                  : playersTurn(moment);
            });
    List<Phrase> mistakes = refusal.mistakes().stream().map(Scene::name).toList();
    return Scene.of(
        Scene.Kind.FAULT,
        "",
        new Scene.Prompt(Phrase.of("game.fault"), mistakes, List.of(Scene.Row.of(skip))),
        moment);
  }
}
