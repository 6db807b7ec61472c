package automa.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Where an input has led.
 *
 * @param state as it stands before the prompt's steps
 */
public record Outcome(GameState state, List<GameEvent> events, Prompt prompt) {
  /** What can be answered with one tap, apart from the ways of not taking a step. */
  public List<Input> inputs() {
    List<Input> inputs = new ArrayList<>(prompt.need().inputs().toList());
    if (state.reaction() == GameState.Reaction.OFFERED
        && state.current().activation().done().isEmpty()
        && !(prompt.need() instanceof Need.GameOver)) {
      inputs.add(new Input.Before(new Input.React()));
    }
    if (!state.reminders().isEmpty()) {
      inputs.add(new Input.Dismiss());
    }
    if (!(prompt.need() instanceof Need.GameOver)) {
      state.reminders().stream()
          .filter(Reminder::moraleTest)
          .map(Reminder::side)
          .distinct()
          .forEach(side -> inputs.add(new Input.Before(new Input.MoraleDice(side, List.of()))));
    }
    return inputs;
  }

  /** The state that the player's next edit is made to. */
  public GameState edited() {
    return prompt.steps().isEmpty() ? state : prompt.after();
  }

  boolean accepts(Input input) {
    if (input instanceof Input.AtStep at) {
      return at.step() < prompt.steps().size()
          && (at.input() instanceof Input.Amendment
              || prompt.steps().get(at.step()).instead().contains(at.input()));
    }
    if (input instanceof Input.Rolled || input instanceof Input.Actions) {
      return prompt.rolling().need() instanceof Need.Roll roll
          && !(input instanceof Input.Rolled rolled && rolled.row() >= roll.rows().size());
    }
    if (input instanceof Input.FightDice) {
      return prompt.need() instanceof Need.FightResult result && result.fight().canBeRolled();
    }
    Input bare = input instanceof Input.Before before ? before.input() : input;
    return bare instanceof Input.Amendment
        || bare instanceof Input.MoraleDice
        || bare instanceof Input.Pick
        || inputs().contains(input);
  }
}
