package automa.tools.lines;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The pieces that a line is built from, each with its DRL. Its words are the message line.NAME. */
public enum Clause {
  RANK(Part.ACTOR, "rank == Rank.%s", Parameter.RANK),
  OTHER_RANK(Part.ACTOR, "rank != Rank.%s", Parameter.RANK),
  TRAIT(Part.ACTOR, "hasTrait(\"%s\")", Parameter.TRAIT),
  STATE(Part.ACTOR, "has(\"%s\")", Parameter.STATE),
  NO_STATE(Part.ACTOR, "!has(\"%s\")", Parameter.STATE),
  SHOOTER(Part.ACTOR, "shooter"),
  NO_GUN(Part.ACTOR, "!shooter"),
  WOUNDED(Part.ACTOR, "wounds > 0"),
  IN_MELEE(Part.ACTOR, "inMelee"),
  OUT_OF_MELEE(Part.ACTOR, "!inMelee"),
  ACTIONS(Part.ACTOR, "actionsLeft >= %s", Parameter.COUNT),
  DIE(Part.ACTOR, "rolled(\"#\", 6) >= %s", Parameter.FACE),
  QUESTION(Part.ACTOR, "answer(\"%s\")", Parameter.QUESTION),

  CHI_AT_LEAST(Part.TABLE, "Chi(current >= %s)", Parameter.CHI),
  CHI_AT_MOST(Part.TABLE, "Chi(current <= %s)", Parameter.CHI),
  NEAR(Part.TABLE, "exists %s(distance.within(\"%s\"))", Parameter.PIECE, Parameter.STICK),
  NONE_NEAR(Part.TABLE, "not %s(distance.within(\"%s\"))", Parameter.PIECE, Parameter.STICK),
  SEVERAL_NEAR(
      Part.TABLE,
      "List(size >= %s) from collect(%s(distance.within(\"%s\")))",
      Parameter.COUNT,
      Parameter.PIECE,
      Parameter.STICK),
  OUTNUMBERED(
      Part.TABLE,
      "$friends : List() from collect(Friend(distance.within(\"%1$s\"))) and List(size >= $friends.size + %2$s) from collect(Opponent(distance.within(\"%1$s\")))",
      Parameter.STICK,
      Parameter.COUNT),
  AT_FEATURE(
      Part.TABLE,
      "exists LocationFeature(kind == FeatureKind.%s, touches($me))",
      Parameter.FEATURE_KIND),
  NOT_DONE(Part.TABLE, "not Done(verb == \"%s\")", Parameter.VERB),

  WITHIN(Part.TARGET, "distance.within(\"%s\")", Parameter.STICK),
  BEYOND(Part.TARGET, "!distance.within(\"%s\")", Parameter.STICK),
  TOUCHING(Part.TARGET, "touches($me)"),
  SEEN(Part.TARGET, "$me.sees(this)"),
  ITS_QUESTION(Part.TARGET, "answer(\"%s\")", Parameter.QUESTION),
  ITS_RANK(Part.CHARACTER, "rank == Rank.%s", Parameter.RANK),
  ITS_TRAIT(Part.CHARACTER, "hasTrait(\"%s\")", Parameter.TRAIT),
  ITS_STATE(Part.CHARACTER, "has(\"%s\")", Parameter.STATE),
  NOT_ITS_STATE(Part.CHARACTER, "!has(\"%s\")", Parameter.STATE),
  COULD_SHOOT(Part.CHARACTER, "shooter && distance.within(range)"),
  ITS_KIND(Part.FEATURE, "kind == FeatureKind.%s", Parameter.FEATURE_KIND),

  /** Its DRL is a condition, which hangs on the step. */
  ONCE(Part.DETAIL, ""),
  ENDS(Part.DETAIL, ".endingTheList()"),
  FREE(Part.DETAIL, ".spending(0)"),
  PAYS(Part.DETAIL, ".paying(%s)", Parameter.COUNT),
  GAINS(Part.DETAIL, ".gaining(%s)", Parameter.COUNT),
  UP_TO(Part.DETAIL, ".upTo(\"%s\")", Parameter.STICK),
  BECOMES(Part.DETAIL, ".giving($me, \"%s\")", Parameter.STATE),
  CEASES(Part.DETAIL, ".clearing($me, \"%s\")", Parameter.STATE),
  GIVES(Part.EFFECT, ".giving($target, \"%s\")", Parameter.STATE),
  CLEARS(Part.EFFECT, ".clearing($target, \"%s\")", Parameter.STATE);

  /** Where in a rule a clause stands. */
  public enum Part {
    ACTOR,
    /** A condition of its own. */
    TABLE,
    /** About a target of any kind. */
    TARGET,
    CHARACTER,
    FEATURE,
    /** Chained to the order. */
    DETAIL,
    /** The same, and about a target that is a character. */
    EFFECT
  }

  private final Part part;
  private final String drl;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Parameter> blanks;

  /** In the DRL, %s is a blank and # is the line's id. */
  Clause(Part part, String drl, Parameter... blanks) {
    this.part = part;
    this.drl = drl;
    this.blanks = List.of(blanks);
  }

  public Part part() {
    return part;
  }

  public List<Parameter> blanks() {
    return blanks;
  }

  boolean changesAState() {
    return blanks.contains(Parameter.STATE) && drl.startsWith(".");
  }

  String drl(String id, List<String> values) {
    return String.format(drl.replace("#", id), values.toArray());
  }

  /** What is in its blanks, if this code is this clause. */
  Optional<List<String>> read(String id, String code) {
    String[] gaps =
        blanks.stream().map(blank -> "\\E(" + blank.pattern() + ")\\Q").toArray(String[]::new);
    Matcher found = Pattern.compile("\\Q" + drl(id, List.of(gaps)) + "\\E").matcher(code);
    return !drl.isEmpty() && found.matches()
        ? Optional.of(IntStream.rangeClosed(1, gaps.length).mapToObj(found::group).toList())
        : Optional.empty();
  }
}
