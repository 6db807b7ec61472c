package automa;

import automa.app.Automa;
import automa.drools.RuleCache;
import automa.model.Names;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.store.RulesFolder;
import automa.tools.lines.Line;
import automa.tools.lines.LineDrl;
import automa.tools.lines.LineDrlTest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * House rules of every sort, each as a variant of its own, so that they are compiled once and never
 * mix: rules made up from the vocabulary in several spellings, lines of the Rules screen, and the
 * cookbook.
 */
public final class GeneratedRules {
  /** In Java, with % for the piece. */
  public static final List<String> OF_ANY_PIECE =
      List.of(
          "%.name().compareTo(\"H\") < 0",
          "%.distance().within(\"medium\")",
          "!%.distance().within(\"long\")",
          "%.walk().within($me.moves(1))",
          "%.jump().within(16)",
          "%.touches($me)",
          "%.answer(\"at-ledge\")",
          "$me.sees(%)",
          "%.namedBefore($me)",
          "%.distanceTo($me).within($me.bases(4))",
          "!%.distance().far()",
          "$me.canWalkTo(%)",
          "$me.canGetCloserTo(%)",
          "%.threats(1).size() > 1",
          "%.helpers(1).isEmpty()",
          "%.nearestOpponent().nearerThan(%.distance())");

  public static final List<String> OF_A_CHARACTER =
      List.of(
          "%.rank() == Rank.BRUISER",
          "%.quality() < 4",
          "%.combat() >= 3",
          "%.cost() > 20",
          "%.wounds() > 0",
          "%.wounds() == 2",
          "%.bonusDice() > 0",
          "%.lengthOf(%.move()) > 12",
          "%.shooter()",
          "%.distance().within(%.range())",
          "%.distance().within(%.movesAnd(1, \"short\"))",
          "%.has(\"drunk\")",
          "!%.has(\"prone\")",
          "%.prone()",
          "%.carrying().isEmpty()",
          "%.activated()",
          "%.focused()",
          "%.holding()",
          "%.inMelee()",
          "!%.inMelee()",
          "%.hasTrait(\"Sot\")",
          "%.canMove()",
          "!%.targets(1).isEmpty()",
          "%.opposes($me)",
          "%.behaviour().isEmpty()");

  public static final Map<String, List<String>> OF_ONE_TYPE =
      new TreeMap<>(
          Map.of(
              "Actor",
                  List.of(
                      "%.actionsLeft() > 1",
                      "!%.reacting()",
                      "!%.rallied()",
                      "%.rolled(\"pose\", 3) == 2",
                      "%.nearestOpponent().within(\"short\")"),
              "Opponent", List.of("%.leader()"),
              "Friend", List.of("%.wouldAttack(1)"),
              "LocationFeature",
                  List.of(
                      "%.kind() == FeatureKind.COVER",
                      "%.usesLeft() > 1", "%.used()", "!%.usedBy($me)")));

  public static final int COUNT = 64;

  private static final class Loaded {
    static final Automa ALL = load();
  }

  private GeneratedRules() {}

  public static Automa automa() {
    return Loaded.ALL;
  }

  /** The names of the variants of one sort: made, line or recipe. */
  public static List<String> variants(String sort) {
    return automa().rules().names(Pack.Kind.VARIANTS).stream()
        .filter(name -> name.matches(sort + "\\d+"))
        .sorted(Names.ORDER)
        .toList();
  }

  public static String text(String variant) {
    return automa().rules().files().stream()
        .filter(file -> file.pack().equals(Pack.Kind.VARIANTS.id(variant)))
        .map(RuleSet.Drl::text)
        .collect(Collectors.joining());
  }

  private static Automa load() {
    Path house = Path.of("target", "generated-rules-" + ProcessHandle.current().pid());
    Fixtures.write(house.resolve("game.yaml"), "{states: {drunk: {}}, questions: {at-ledge: {}}}");
    SplittableRandom random = new SplittableRandom(Long.getLong("seed", 1));
    Set<String> unused = new HashSet<>(allTests().toList());
    for (int i = 0; i < COUNT; i++) {
      Fixtures.write(house.resolve("variants/made" + i + "/a.drl"), rule(i, random, unused));
    }
    List<Line> lines =
        LineDrlTest.oneForEachClause(random, new RulesFolder(Path.of("rules"), house).read());
    for (int i = 0; i < lines.size(); i++) {
      Fixtures.write(house.resolve("variants/line" + i + "/a.drl"), LineDrl.write(lines.get(i)));
    }
    ManualTest.writeRecipes(Fixtures.read(Path.of("docs/cookbook.md")), house, true);
    RuleSet rules = new RulesFolder(Path.of("rules"), house).read();
    return new Automa(rules, RuleCache.ofUser()).compiled(rules.packs().keySet());
  }

  public static Stream<String> allTests() {
    return Stream.concat(Stream.of(OF_ANY_PIECE, OF_A_CHARACTER), OF_ONE_TYPE.values().stream())
        .flatMap(List::stream);
  }

  private static String rule(int number, SplittableRandom random, Set<String> unused) {
    String type =
        List.of("Opponent", "Friend", "Opponent", "LocationFeature", "Actor").get(number % 5);
    String test = test(type, random, unused);
    if (random.nextBoolean()) {
      test += (random.nextInt(3) == 0 ? " || " : " && ") + test(type, random, unused);
    }
    String inline = test.replace("%.", "").replace("%", "this");
    int spelling = number % 4;
    String helper =
        List.of(
                "",
                "",
                "function boolean fits#(@ x, Actor $me) { return " + test.replace("%", "x") + "; }",
                "query fits#(@ $x) $me : Actor() @(this == $x, " + inline + ") end")
            .get(spelling);
    String one =
        List.of(
                "$x : @(" + inline + ")",
                "$x : @() and eval(" + test.replace("%", "$x") + ")",
                "$x : @(fits#(this, $me))",
                "$x : @() and fits#($x;)")
            .get(spelling);
    List<String> shapes =
        new ArrayList<>(List.of(one, one, "exists (" + one + ")", "not (" + one + ")"));
    if (!type.equals("Actor")) {
      shapes.add(
          one
              + " and exists "
              + (type.equals("Opponent")
                  ? "LocationFeature(between($me, $x))"
                  : "Opponent(distanceTo($x).within(\"short\"))"));
      shapes.add(
          spelling % 2 == 0
              ? "List(size >= 2) from collect(" + one.substring("$x : ".length()) + ")"
              : one);
      shapes.add(spelling == 0 ? "forall($x : @() @(this == $x, " + inline + "))" : one);
    }
    int shape = random.nextInt(shapes.size());
    return """
        %s
        rule "Made #" salience %d when
            $me : Actor(actionsLeft > 0, !rallied)
            not Done(verb == "mark")
            %s
        then orders.step("mark"%s).spending(%d); end
        """
        .formatted(
            helper,
            random.nextBoolean() ? 850 : 250,
            shapes.get(shape),
            shape == 0 && !type.equals("Actor") ? ", $x" : "",
            random.nextInt(2))
        .replace("#", String.valueOf(number))
        .replace("@", type);
  }

  /** One that no rule has yet, while there are any. */
  private static String test(String type, SplittableRandom random, Set<String> unused) {
    List<String> all = new ArrayList<>(OF_ONE_TYPE.get(type));
    all.addAll(type.equals("Actor") ? List.of() : OF_ANY_PIECE);
    all.addAll(type.equals("LocationFeature") ? List.of() : OF_A_CHARACTER);
    all.removeIf(test -> type.equals("Actor") && test.contains("distance()"));
    List<String> fresh = all.stream().filter(unused::contains).toList();
    String test = fresh.isEmpty() ? all.get(random.nextInt(all.size())) : fresh.get(0);
    unused.remove(test);
    return test;
  }
}
