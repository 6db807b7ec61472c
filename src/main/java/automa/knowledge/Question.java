package automa.knowledge;

import automa.model.Observations;
import automa.words.Phrase;
import java.util.List;
import java.util.function.Predicate;

/** Something that the player can answer by eye and one tap. */
public record Question(Phrase text, List<Phrase> hints, List<Answer> answers) {
  /** One answer, under the heading of its row. */
  public record Answer(Phrase row, Phrase label, Observations says) {
    public Answer(Phrase label, Observations says) {
      this(Phrase.NONE, label, says);
    }
  }

  public Question keeping(Predicate<Observations> possible) {
    return new Question(
        text, hints, answers.stream().filter(answer -> possible.test(answer.says())).toList());
  }
}
