package automa.game;

import automa.model.Observations;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Something that the player can answer by eye and one tap. */
record Question(Phrase text, List<Phrase> hints, List<Answer> answers) {
  /** One answer, under the heading of its row. */
  record Answer(Phrase row, Phrase label, Observations says) {
    Answer(Phrase label, Observations says) {
      this(Scene.Row.NO_LABEL, label, says);
    }
  }

  Question keeping(Predicate<Observations> possible) {
    return new Question(
        text, hints, answers.stream().filter(answer -> possible.test(answer.says())).toList());
  }

  Scene.Prompt prompt(GameRules rules, GameState moment) {
    Map<Phrase, List<Scene.Button>> rows = new LinkedHashMap<>();
    for (int i = 0; i < answers.size(); i++) {
      Answer answer = answers.get(i);
      rows.computeIfAbsent(answer.row(), unused -> new ArrayList<>())
          .add(
              new Scene.Button(
                  "answer:" + i,
                  answer.label(),
                  answer.says(),
                  () -> rules.tell(moment, answer.says())));
    }
    return new Scene.Prompt(
        text,
        hints,
        rows.entrySet().stream().map(row -> new Scene.Row(row.getKey(), row.getValue())).toList());
  }
}
