package automa.game;

import static java.util.Objects.requireNonNull;

import automa.model.Effect;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Table;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Asks how a fight ended, since the player rolls it. */
record Fights(GameRules rules) {
  Scene scene(GameState moment, List<Scene.Line> lines) {
    GameState.Fight fight = requireNonNull(moment.fight());
    List<Scene.Row> rows = new ArrayList<>();
    List<Phrase> hints = new ArrayList<>();
    if (!fight.opponent().isEmpty()) {
      rows.add(results(moment, fight.opponent()));
      List<Phrase> wanted =
          rules
              .planner()
              .preference(moment.table(), fight.character(), fight.opponent())
              .answer()
              .stream()
              .map(Fights::name)
              .toList();
      if (!wanted.isEmpty()) {
        hints.add(Phrase.of("game.preference", fight.character(), wanted));
      }
    }
    rows.add(results(moment, fight.character()));
    if (fight.opponent().isEmpty()) {
      rows.add(
          new Scene.Row(
              Phrase.of("game.it-won"),
              moment.table().player().inPlay().stream()
                  .map(Figure::name)
                  .map(
                      loser ->
                          new Scene.Button(
                              "loser:" + loser,
                              Scene.name(loser),
                              () -> moment.fighting(new GameState.Fight(fight.character(), loser))))
                  .toList()));
    }
    return new Scene(
        Scene.Kind.FIGHT,
        fight.character(),
        lines,
        new Scene.Prompt(Phrase.of("game.fight"), hints, rows),
        moment,
        Map.of());
  }

  private Scene.Row results(GameState moment, String loser) {
    GameState over = moment.fighting(null);
    List<Scene.Button> buttons = new ArrayList<>();
    buttons.add(
        new Scene.Button("result:nothing:" + loser, Phrase.of("effect.nothing"), () -> over));
    for (Effect effect : Effect.values()) {
      buttons.add(
          new Scene.Button(
              "result:" + Names.word(effect) + ":" + loser,
              name(effect),
              () -> suffer(over, loser, effect)));
    }
    return new Scene.Row(Scene.name(loser), buttons);
  }

  private GameState suffer(GameState moment, String loser, Effect effect) {
    Table table = moment.table();
    GameState after =
        rules.change(
            rules.log(moment, "log.step", loser, name(effect)),
            table.with(table.figure(loser).suffering(effect)));
    if (effect == Effect.PUSHED && table.layout() instanceof Layout.Mapped) {
      return rules.notice(after, Phrase.of("game.move-token", loser));
    }
    return effect == Effect.PUSHED ? rules.forget(after, loser) : after;
  }

  private static Phrase name(Effect effect) {
    return Phrase.of("effect." + Names.word(effect));
  }
}
