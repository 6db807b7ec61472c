package automa.tools.test;

import automa.engine.Decider;
import automa.engine.Need;
import automa.engine.Planner;
import automa.engine.Prompt;
import automa.facts.Activation;
import automa.model.Change;
import automa.model.Table;
import automa.space.Question;
import automa.store.Expectation;
import automa.store.Scenario;
import java.util.List;
import java.util.Optional;

/** What the rules must be told before they order anything in a test that takes up a game. */
public record OpenQuestion(Planner planner, Table table, Question question) {

  public static Optional<OpenQuestion> of(Planner planner, Scenario test) {
    Expectation expect = test.expect();
    List<Activation> acting = expect == null ? List.of() : expect.given().acting();
    if (acting.isEmpty()) {
      return Optional.empty();
    }
    Prompt prompt = Decider.resumed(planner, test.withItsRolls(), acting).prompt();
    return prompt.steps().isEmpty() && prompt.need() instanceof Need.Ask asked
        ? Optional.of(new OpenQuestion(planner, prompt.after().table(), asked.question()))
        : Optional.empty();
  }

  /** The table with one of the answers in it. */
  public Table answered(int index) {
    Question.Answer answer = question.answers().get(index);
    return Change.applyAll(
        answer.changes(),
        answer.says().statements().isEmpty()
            ? table
            : planner.knowledge(table).tell(answer.says()).applyTo(table));
  }
}
