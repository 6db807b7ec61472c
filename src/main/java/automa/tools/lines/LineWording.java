package automa.tools.lines;

import automa.model.Names;
import automa.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line that is built from lists, and the lists themselves, in words. */
record LineWording(Words words) {

  String title(Line line) {
    return words.sayOr(line.titleKey(), line.name());
  }

  String sentence(Line line) {
    List<String> when = new ArrayList<>(say(line.in(Clause.Part.ACTOR, Clause.Part.TABLE)));
    List<String> which =
        say(line.in(Clause.Part.TARGET, Clause.Part.CHARACTER, Clause.Part.FEATURE));
    if (line.target() != Target.NONE) {
      String target = label(line.target());
      when.add(
          words.say(
              "line.there-is", which.isEmpty() ? target : words.say("term.which", target, which)));
    }
    List<String> then =
        new ArrayList<>(
            List.of(
                line.step().own() ? words.say("line.quoted", ownWords(line)) : label(line.step())));
    then.addAll(say(line.in(Clause.Part.DETAIL, Clause.Part.EFFECT)));
    return words.say(
        when.isEmpty() ? "term.always" : "term.rule",
        String.join(words.say("term.then"), when),
        then);
  }

  /** As the player typed them. */
  String ownWords(Line line) {
    String said = words.knows(line.stepKey()) ? words.say(line.stepKey(), "{0}") : line.id();
    return line.step() == LineStep.OWN_AT && said.endsWith(LineForm.AT_TARGET)
        ? said.substring(0, said.length() - LineForm.AT_TARGET.length())
        : said;
  }

  private List<String> say(List<Line.Filled> clauses) {
    return clauses.stream()
        .map(
            each ->
                words.say(
                    key(each.clause()),
                    IntStream.range(0, each.values().size())
                        .mapToObj(i -> label(each.clause().blanks().get(i), each.values().get(i)))
                        .toArray()))
        .toList();
  }

  /** With {0} and {1} where its blanks are. */
  String pattern(Clause clause) {
    return words.say(key(clause), "{0}", "{1}", "{2}");
  }

  private static String key(Clause clause) {
    return "line." + Names.word(clause);
  }

  String label(Target target) {
    return words.say("line.target." + Names.word(target));
  }

  String label(LineStep step) {
    return words.say("line.do." + Names.word(step));
  }

  String label(Parameter blank, String value) {
    return switch (blank) {
      case RANK, STICK, FEATURE_KIND -> words.say("page.choice." + Names.key(value));
      case PIECE -> words.say("line.piece." + Names.key(value));
      case VERB -> words.say("line.verb." + value);
      case STATE -> words.sayOr("state." + value, words.sayOr("term." + value, value));
      case QUESTION -> words.say("question." + value, "…").replaceFirst("^…: ", "");
      case COUNT, CHI, FACE, TRAIT -> value;
    };
  }
}
