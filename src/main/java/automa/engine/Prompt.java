package automa.engine;

import automa.facts.Verbs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The steps to carry out, and what the engine needs after them. The next input makes them so.
 *
 * @param actor whom it is about, or empty
 * @param events what will have happened by then
 * @param after the state once every step is taken
 * @param waiting the others who could roll instead, each with whether only a measurement could say
 *     that it should not
 */
public record Prompt(
    String actor,
    List<Proposed> steps,
    List<GameEvent> events,
    GameState after,
    Need need,
    Map<String, Boolean> waiting) {

  /**
   * One proposed step.
   *
   * @param without the state to go back to if it is not taken
   * @param events how many of the prompt's events had happened by then
   */
  public record Proposed(GameEvent.Stepped made, GameState without, int events) {
    public Step step() {
      return made.step();
    }

    /** The ways of not taking it. */
    public List<Input> instead() {
      List<Input> inputs = new ArrayList<>();
      inputs.add(
          new Input.Refuse(
              step().verb(), step().calls() || step().is(Verbs.MEASURE) ? "" : step().target()));
      if (without.current().activation().actionsLeft() > 0) {
        inputs.add(new Input.Improvise());
      }
      if (without.reaction() == GameState.Reaction.OFFERED) {
        inputs.add(new Input.React());
      }
      inputs.add(new Input.Stop());
      return inputs;
    }
  }

  /** The one whose dice can be rolled now: that which follows a finished order, or else this. */
  public Prompt rolling() {
    return need instanceof Need.CarryOut done && done.next() != null ? done.next() : this;
  }

  public static Prompt of(String actor, GameState state, Need need) {
    return new Prompt(actor, List.of(), List.of(), state, need, Map.of());
  }
}
