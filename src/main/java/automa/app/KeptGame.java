package automa.app;

import automa.engine.Deed;
import automa.engine.GameState;
import automa.engine.Outcome;
import automa.engine.Trail;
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
  private final List<SavedGame.Entry> pauses = new ArrayList<>();
  private final List<Text> pending = new ArrayList<>();
  private final List<Deed> deeds = new ArrayList<>();
  private final List<Trail> trails = new ArrayList<>();
  private List<Text> hint = List.of();
  private @Nullable GameState unfinished;

  public KeptGame(RuleSet rules) {
    this.rules = rules;
  }

  /** The page cannot take up the player's side in mid-activation, so only the pauses are kept. */
  public void watch(Outcome now) {
    GameLog log = new GameLog(rules, now);
    pending.addAll(log.lines());
    deeds.addAll(Deed.of(now.events()));
    trails.addAll(Trail.of(now.events(), true));
    if (hint.isEmpty()) {
      hint = List.of(log.text(Phrase.of("simulate.step-through")));
    }
    unfinished = now.state();
    if (now.state().acting().isEmpty() && now.state().fight() == null) {
      pause(now.state());
    }
  }

  private void pause(GameState state) {
    GameState kept = GameState.of(state.table(), state.turn().failing(0), state.dice().seed());
    SavedGame.Entry entry =
        SavedGame.Entry.of(kept)
            .withSaid(List.copyOf(pending))
            .withDeeds(List.copyOf(deeds))
            .withTrails(List.copyOf(trails));
    pauses.add(pauses.isEmpty() ? entry.withNotices(hint) : entry);
    pending.clear();
    deeds.clear();
    trails.clear();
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
    int count = pauses.size();
    try (SavedGame game = folder.create(pauses.get(count - 1).withRevision(1), rules)) {
      for (int at = count - 2; at >= 0; at--) {
        folder.add(game, pauses.get(at).withRevision(count - at).withRedo(game.last()), rules);
      }
    }
    return folder.games().get(0).number();
  }
}
