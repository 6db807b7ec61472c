package automa.pocket;

import automa.facts.AgendaGroup;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Objective;
import automa.model.Observations;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Table;
import automa.rulebook.RuleText;
import automa.words.Phrase;
import automa.words.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a pocket file leaves out of a table and its rules. */
final class LeftOut {
  private static final String POINTS =
      "at|ahead|moveToward|moveThrough|walkTo|randomOpenPlace|canStep|seesFrom";

  private final List<Phrase> notes = new ArrayList<>();

  List<Phrase> notes() {
    return notes;
  }

  Table withoutMap(RuleSet rules, Table given) {
    if (rules.game().needsMap()) {
      throw Refusal.of("pocket.all-need-map");
    }
    Predicate<String> variant = name -> rules.needsMap(List.of(Pack.Kind.VARIANTS.id(name)));
    Predicate<Figure> figure =
        each ->
            !each.behaviour().name().isEmpty()
                && rules.needsMap(List.of(Pack.Kind.BEHAVIOURS.id(each.behaviour().name())));
    if (given.layout() instanceof Layout.Mapped) {
      notes.add(Phrase.of("pocket.left.map"));
    }
    note("pocket.left.variants", given.mission().variants().stream().filter(variant));
    note("pocket.left.figures", given.automa().inPlay().stream().filter(figure).map(Figure::name));
    note("pocket.left.objectives", given.mission().objectives().stream().map(Objective::target));
    return given
        .offTheMap(Layout.Measured.UNMEASURED)
        .with(Observations.NOTHING)
        .with(
            Side.AUTOMA,
            given
                .automa()
                .with(
                    given.automa().inPlay().stream()
                        .filter(figure.negate())
                        .map(each -> each.placedAt(null).withActions(null))))
        .with(
            given
                .mission()
                .withObjectives(Stream.empty())
                .withVariants(
                    given.mission().variants().stream().filter(variant.negate()).toList()));
  }

  void noteLimits(List<RuleText> inForce, Predicate<RuleText> house) {
    note(
        "pocket.left.rules",
        inForce.stream()
            .filter(rule -> house.test(rule) || !rule.pack().isEmpty())
            .filter(rule -> FigureRules.says(rule, POINTS))
            .map(RuleText::name));
    note(
        "pocket.left.counts",
        inForce.stream()
            .filter(house)
            .filter(
                rule ->
                    FigureRules.says(rule, "collect|accumulate")
                        && FigureRules.says(rule, "Opponent|Friend|Fighter"))
            .map(RuleText::name));
    note(
        "pocket.left.memory",
        inForce.stream()
            .filter(rule -> FigureRules.says(rule, "remember|remembering"))
            .map(RuleText::name));
    note(
        "pocket.left.turn",
        inForce.stream()
            .filter(house)
            .filter(
                rule ->
                    Stream.of(
                            AgendaGroup.TURN_END,
                            AgendaGroup.NEW_TURN,
                            AgendaGroup.EVENT,
                            AgendaGroup.MORALE,
                            AgendaGroup.GAME_END)
                        .anyMatch(group -> group.id().equals(rule.group())))
            .map(RuleText::name));
    if (inForce.stream()
        .anyMatch(
            rule ->
                rule.group().equals(AgendaGroup.STEP.id())
                    && FigureRules.says(rule, "worthOf\\w+|meleeOdds|shotOdds"))) {
      notes.add(Phrase.of("pocket.left.odds"));
    }
  }

  private void note(String key, Stream<String> names) {
    List<String> all = names.distinct().toList();
    if (!all.isEmpty()) {
      notes.add(Phrase.of(key, all));
    }
  }
}
