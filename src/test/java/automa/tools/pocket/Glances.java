package automa.tools.pocket;

import automa.Fixtures;
import automa.app.Automa;
import automa.facts.Activation;
import automa.facts.Verbs;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Language;
import automa.model.Names;
import automa.model.Piece;
import automa.model.Rank;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Table;
import automa.space.MapRuler;
import automa.view.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers a pocket file's yes-or-no questions from their English words, by looking at a map. */
record Glances(Automa automa, Table table, String actor, List<String> done) {
  private static final String LENGTH = ".*?([\\d.]+) cm.*?";

  /** Each piece has a name of one word. */
  boolean yes(String question) {
    Scale scale = automa.planner().scale(table);
    Ruler ruler = Fixtures.ruler(table, scale);
    Map<String, Predicate<MatchResult>> forms = new LinkedHashMap<>();
    forms.put("Is your protagonist out", said -> table.player().protagonistOut());
    forms.put("Has the gang rallied this turn", said -> table.automa().get(Gang.RALLIED));
    forms.put("Has \\w+ been told “(.*)” in this activation", said -> done.contains(said.group(1)));
    forms.put("Is (\\w+) wounded", said -> figure(said).get(Figure.WOUNDS) > 0);
    forms.put(
        "Has (\\w+) (\\d) wounds or more", said -> figure(said).get(Figure.WOUNDS) >= number(said));
    forms.put("Has (\\w+) a bonus die", said -> figure(said).get(Figure.BONUS_DICE) > 0);
    forms.put(
        "Has (\\w+) (\\d) bonus dice or more",
        said -> figure(said).get(Figure.BONUS_DICE) >= number(said));
    forms.put(
        "Has (\\w+) Quality (\\d)\\+ or worse",
        said -> scale.quality(figure(said)) >= number(said));
    forms.put("Has (\\w+) Combat (\\d) or more", said -> figure(said).combat() >= number(said));
    forms.put(
        "Does (\\w+) cost (\\d+) or more", said -> figure(said).get(Figure.COST) >= number(said));
    forms.put(
        "Has (\\w+) a move of" + LENGTH,
        said -> scale.of(scale.move(figure(said))) >= number(said));
    forms.put("Is (\\w+) carrying a piece", said -> !figure(said).get(Figure.CARRYING).isEmpty());
    forms.put("Has (\\w+) a gun", said -> figure(said).range() != null);
    forms.put(
        "Has (\\w+) a range of" + LENGTH,
        said -> figure(said).range() != null && scale.of(figure(said).range()) >= number(said));
    forms.put(
        "Has (\\w+) the trait (.*)",
        said ->
            figure(said).traits().stream().anyMatch(trait -> trait.name().equals(said.group(2))));
    forms.put("Is (\\w+) your leader", said -> figure(said).rank() == Rank.PROTAGONIST);
    forms.put(
        "Is (\\w+) an? (\\w+)", said -> Names.word(figure(said).rank()).equals(said.group(2)));
    forms.put("Has anyone used (\\w+)", said -> !feature(said).get(Feature.USED_BY).isEmpty());
    forms.put(
        "Has \\w+ used (\\w+) before", said -> feature(said).get(Feature.USED_BY).contains(actor));
    forms.put("Has (\\w+) any uses left", said -> uses(said) > 0);
    forms.put("Has (\\w+) (\\d) uses or more left", said -> uses(said) >= number(said));
    forms.put("Has (\\w+) no limit to its uses", said -> feature(said).find(Feature.USES) == null);
    Words words = automa.words(Language.EN, table.units());
    table
        .pieces()
        .map(Piece::name)
        .forEach(
            piece ->
                table
                    .piece(piece)
                    .get(Piece.ANSWERS)
                    .forEach(
                        (name, answer) ->
                            forms.put(
                                Pattern.quote(
                                    words.say("question." + name, piece).replace("?", "")),
                                said -> answer)));
    forms.put(
        "Are (\\w+) and (\\w+) (.*)",
        said -> gap(said.group(1), said.group(2)) <= most(said.group(3)));
    forms.put(
        "Is (\\w+) as near to (\\w+) as (\\w+) is to (\\w+), or nearer",
        said -> gap(said.group(1), said.group(2)) <= gap(said.group(3), said.group(4)));
    forms.put("Can (\\w+) and (\\w+) see each other", said -> true);
    forms.put("Is (\\w+) in melee", said -> inMelee(said.group(1)));
    forms.put(
        "Could (\\w+) attack now.*",
        said ->
            automa
                .planner()
                .step(table, Activation.start(said.group(1), Activation.Kind.RALLIED, 1), null)
                .answer()
                .filter(choice -> Verbs.isAttack(choice.step().verb()))
                .isPresent());
    forms.put(
        "Does the line between (\\w+) and (\\w+) cross (\\w+)",
        said ->
            ((MapRuler) ruler)
                .crosses(
                    table.piece(said.group(1)),
                    table.piece(said.group(2)),
                    table.piece(said.group(3))));
    forms.put(
        "Is (\\w+) (\\w+)( something)?", said -> is(table.piece(said.group(1)), said.group(2)));
    for (Map.Entry<String, Predicate<MatchResult>> form : forms.entrySet()) {
      Matcher said = Pattern.compile(form.getKey() + "\\?").matcher(question);
      if (said.matches()) {
        return form.getValue().test(said);
      }
    }
    throw new AssertionError("A player could not answer: " + question);
  }

  double gap(String one, String other) {
    return automa
        .planner()
        .knowledge(table)
        .ruler()
        .gap(table.piece(one), table.piece(other))
        .span()
        .least();
  }

  boolean inMelee(String name) {
    return table.opponentsOf(name).stream().anyMatch(foe -> gap(name, foe.name()) == 0);
  }

  /** The longest gap that some words allow. */
  static double most(String band) {
    Matcher length = Pattern.compile("([\\d.]+) cm").matcher(band);
    return band.equals("touching")
        ? 0.1
        : length.find()
            ? Double.parseDouble(length.group(1))
            : band.contains("Short")
                ? 7.5
                : band.contains("Medium") ? 12 : band.contains("Long") ? 18 : Double.MAX_VALUE;
  }

  private boolean is(Piece piece, String word) {
    return piece.name().equals(word)
        || table.piece(piece.name()).declaredStates().containsKey(word)
        || (piece instanceof Feature feature
            ? Names.word(feature.kind()).equals(word)
            : piece.has(word));
  }

  private Figure figure(MatchResult said) {
    return table.figure(said.group(1));
  }

  private Feature feature(MatchResult said) {
    return (Feature) table.piece(said.group(1));
  }

  private int uses(MatchResult said) {
    return feature(said).find(Feature.USES) == null
        ? Integer.MAX_VALUE
        : feature(said).find(Feature.USES);
  }

  private static double number(MatchResult said) {
    return Double.parseDouble(said.group(2));
  }
}
