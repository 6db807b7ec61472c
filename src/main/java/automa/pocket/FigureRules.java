package automa.pocket;

import automa.engine.Planner;
import automa.model.Figure;
import automa.model.RuleSet;
import automa.rulebook.RuleCache;
import automa.rulebook.RuleText;
import automa.rulebook.Rulebook;
import automa.words.Names;
import automa.words.Refusal;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The rules that could have a say about one figure, compiled to raise no more questions than they
 * must.
 *
 * @param house those of them that we did not write
 */
record FigureRules(Planner planner, List<RuleText> inForce, List<RuleText> house) {
  private static final Pattern TRAIT = Pattern.compile("hasTrait\\(\"([^\"\\\\]*)\"\\)");

  static FigureRules of(
      Figure figure,
      RuleSet rules,
      Set<String> packs,
      List<RuleText> inForce,
      List<RuleText> house) {
    // Drools tests some conditions even of a rule that cannot match, and each may double the work.
    List<RuleText> idle =
        house.stream()
            .filter(
                rule ->
                    needsAnotherTrait(rule, figure)
                        && inForce.stream()
                            .noneMatch(
                                other ->
                                    !other.equals(rule) && other.lineage(inForce).contains(rule)))
            .toList();
    Set<String> names = idle.stream().map(RuleText::name).collect(Collectors.toSet());
    Set<String> own = house.stream().map(RuleText::name).collect(Collectors.toSet());
    RuleSet needed =
        rules.with(
            rules.files().stream()
                .map(file -> RuleText.without(file, rule -> names.contains(rule.name())))
                .toList());
    Rulebook book =
        new Rulebook(
            needed.with(
                needed.files().stream()
                    .map(file -> RuleText.deferring(file, rule -> own.contains(rule.name())))
                    .toList()),
            RuleCache.ofUser());
    try {
      book.prepare(packs);
    } catch (Refusal unusualSyntax) {
      book = new Rulebook(needed, RuleCache.ofUser());
    }
    return new FigureRules(
        new Planner(book),
        inForce.stream().filter(rule -> !idle.contains(rule)).toList(),
        house.stream().filter(rule -> !idle.contains(rule)).toList());
  }

  private static boolean needsAnotherTrait(RuleText rule, Figure figure) {
    return rule.tests("Actor").stream()
        .map(TRAIT::matcher)
        .filter(Matcher::matches)
        .anyMatch(
            test ->
                figure.profile().traits().stream()
                    .noneMatch(trait -> Names.key(trait.name()).equals(Names.key(test.group(1)))));
  }

  boolean houseSays(String word) {
    return house.stream().anyMatch(rule -> says(rule, word));
  }

  static boolean says(RuleText rule, String words) {
    return Pattern.compile("\\b(" + words + ")\\b").matcher(rule.words()).find();
  }
}
