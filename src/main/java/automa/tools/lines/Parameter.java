package automa.tools.lines;

import automa.drools.RuleCheck;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.RuleSet;
import automa.model.Trait;
import java.util.List;
import java.util.stream.Stream;

/** A gap in a clause, which is filled from a list. */
public enum Parameter {
  RANK("EXTRA|BRUISER|PROTAGONIST"),
  STICK("short|medium|long"),
  PIECE("Opponent|Friend|LocationFeature|Neutral"),
  FEATURE_KIND("COVER|THROWABLES|PROP"),
  COUNT("1|2|3|4|5|6|7|8|9"),
  CHI("0|1|2|3|4|5|6|7|8|9|10|11|12"),
  FACE("2|3|4|5|6"),
  VERB("move|move-away|chi-jump|use|stand-up|focus-chi|focus-dice|trait|rally|leave-melee"),
  STATE(""),
  QUESTION(""),
  TRAIT("");

  /** None of these means anything to DRL inside a string. */
  static final String NAME = "[\\p{L}\\p{M}\\p{N} '’・_+-]{1,60}";

  private final String fixed;

  Parameter(String fixed) {
    this.fixed = fixed;
  }

  /** A player may bring a new one of these. */
  public boolean open() {
    return fixed.isEmpty();
  }

  String pattern() {
    return open() ? NAME : fixed;
  }

  /** The traits are those that the rules or these figures have. */
  public List<String> choices(RuleSet rules, Stream<Figure> figures) {
    Stream<String> all =
        switch (this) {
          case STATE -> rules.stateNames().stream().filter(name -> !rules.isAbsence(name));
          case QUESTION -> rules.known(List.of(), Manifest::questions).keySet().stream();
          case TRAIT ->
              Stream.concat(
                      figures.flatMap(figure -> figure.traits().stream()).map(Trait::name),
                      RuleCheck.firstArguments(rules.written(), "hasTrait").stream())
                  .sorted(Names.ORDER);
          default -> Stream.of(fixed.split("\\|"));
        };
    return all.distinct().filter(name -> name.matches(pattern())).toList();
  }
}
