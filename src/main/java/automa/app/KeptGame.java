package automa.app;

import automa.engine.GameState;
import automa.engine.Outcome;
import automa.model.Phrase;
import automa.model.RuleSet;
import automa.model.Text;
import automa.store.SavedGame;
import automa.store.SavesFolder;
import automa.view.GameLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A simulated game as a save, whose Redo goes on by one activation. */
public final class KeptGame {
  private final RuleSet rules;
  private final List<GameState> states = new ArrayList<>();
  private final List<List<Text>> said = new ArrayList<>();
  private final List<Text> pending = new ArrayList<>();
  private final List<Text> hint = new ArrayList<>();
  private @Nullable GameState unfinished;

  public KeptGame(RuleSet rules) {
    this.rules = rules;
  }

  /** The page cannot take up the player's side in mid-activation, so only the pauses are kept. */
  public void watch(Outcome now) {
    GameLog log = new GameLog(rules, now);
    pending.addAll(log.lines());
    if (hint.isEmpty()) {
      hint.add(log.text(Phrase.of("simulate.step-through")));
    }
    unfinished = now.state();
    if (now.state().acting().isEmpty() && now.state().fight() == null) {
      pause(now.state());
    }
  }

  private void pause(GameState state) {
    states.add(GameState.of(state.table(), state.turn().failing(0), state.dice().seed()));
    said.add(List.copyOf(pending));
    pending.clear();
    unfinished = null;
  }

  /**
   * Gives the number that it is listed under. The last state is written first, since an entry can
   * point only to an earlier line.
   */
  public int save(SavesFolder folder) throws IOException {
    if (unfinished != null) {
      pause(unfinished);
    }
    try (SavedGame game = folder.create(entry(states.size() - 1, SavedGame.NONE), rules)) {
      for (int at = states.size() - 2; at >= 0; at--) {
        folder.add(game, entry(at, game.last()), rules);
      }
    }
    return folder.games().get(0).number();
  }

  private SavedGame.Entry entry(int at, int redo) {
    return new SavedGame.Entry(
        states.size() - at,
        SavedGame.NONE,
        redo,
        states.get(at),
        said.get(at),
        at == 0 ? hint : List.of(),
        null);
  }
}
