package automa.tools.lines;

import automa.model.Names;
import automa.tools.lines.Clause.Part;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** A line that is built from lists, and the lists themselves, in words. */
record LineWording(Words words) {

  String title(Line line) {
    return words.sayOr(line.titleKey(), line.name());
  }

  String sentence(Line line) {
    List<String> when = say(line, Part.ACTOR, Part.TABLE);
    List<String> which = say(line, Part.TARGET);
    if (line.target() != Target.NONE) {
      String target = label(line.target());
      when.add(
          words.say(
              "line.there-is", which.isEmpty() ? target : words.say("term.which", target, which)));
    }
    List<String> then = say(line, Part.DETAIL);
    then.add(0, line.step().own() ? words.say("line.quoted", ownWords(line)) : label(line.step()));
    return RuleWording.sentence(words, when, then);
  }

  /** As the player typed them. */
  String ownWords(Line line) {
    String said = words.knows(line.stepKey()) ? words.say(line.stepKey(), "{0}") : line.id();
    return said.replaceFirst(Pattern.quote(line.step().ending()) + "\\z", "");
  }

  private List<String> say(Line line, Part... parts) {
    List<String> said = new ArrayList<>();
    for (Line.Filled each : line.clauses()) {
      if (List.of(parts).contains(each.clause().part())) {
        Object[] values = new Object[each.values().size()];
        Arrays.setAll(values, i -> label(each.clause().blanks().get(i), each.values().get(i)));
        said.add(words.say("line." + each.clause().name(), values));
      }
    }
    return said;
  }

  String label(Target target) {
    return words.say("line.target." + Names.word(target));
  }

  String label(LineStep step) {
    return words.say("line.do." + step.name());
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
