package automa.space;

import automa.model.Change;
import automa.model.Observations;
import automa.model.Phrase;
import automa.model.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Something that the player can answer by eye and one tap. */
public record Question(Kind kind, Phrase text, List<Phrase> hints, List<Answer> answers) {
  /** Of equals, the player taps the first of the nearest. A rally's extras are named one by one. */
  public enum Kind {
    PLAIN,
    NEAREST,
    RALLY
  }

  public Question(Phrase text, List<Phrase> hints, List<Answer> answers) {
    this(Kind.PLAIN, text, hints, answers);
  }

  public Question with(List<Answer> others) {
    return new Question(kind, text, hints, others);
  }

  /** One answer, under the heading of its row. */
  public record Answer(Phrase row, Phrase label, Observations says, List<Change> changes) {
    Answer(Phrase row, Phrase label, Observations says) {
      this(row, label, says, List.of());
    }

    public Answer(Phrase label, Observations says) {
      this(Phrase.NONE, label, says);
    }

    /** That all of these are so, and that not all are. */
    public static List<Answer> yesOrNo(List<Sighting> all) {
      return List.of(
          new Answer(Phrase.of("ask.yes"), Observations.each(all.stream())),
          new Answer(Phrase.of("ask.no"), Observations.anyOf(all.stream().map(Sighting::not))));
    }

    Answer and(Observations more) {
      return new Answer(row, label, says.and(more), changes);
    }
  }

  public Question keeping(Predicate<Observations> possible) {
    return with(answers.stream().filter(answer -> possible.test(answer.says())).toList());
  }

  /** A rule's own question. */
  public static Question of(Claim.Unusual claim) {
    List<Answer> answers = new ArrayList<>();
    for (boolean yes : List.of(true, false)) {
      Phrase label = Phrase.of(yes ? "ask.yes" : "ask.no");
      Change change = new Change.SetAnswer(claim.piece(), claim.question(), yes);
      answers.add(new Answer(Phrase.NONE, label, Observations.NOTHING, List.of(change)));
    }
    return new Question(
        Phrase.of("question." + claim.question(), claim.piece()), List.of(), answers);
  }
}
