package automa.tools.lines;

/** What a line is about, beside the actor. */
public enum Target {
  NONE(""),
  OPPONENT("Opponent"),
  FRIEND("Friend"),
  FEATURE("LocationFeature");

  final String fact;

  Target(String fact) {
    this.fact = fact;
  }

  public boolean takes(Clause clause) {
    return switch (clause.part()) {
      case ACTOR, TABLE, DETAIL -> true;
      case TARGET -> this != NONE;
      case CHARACTER, EFFECT -> this == OPPONENT || this == FRIEND;
      case FEATURE -> this == FEATURE;
    };
  }
}
