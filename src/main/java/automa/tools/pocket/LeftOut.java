package automa.tools.pocket;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.facts.StandInFacts;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Names;
import automa.model.Objective;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Plot;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a pocket file leaves out of a table and its rules. */
final class LeftOut {
  /** The groups that a file walks. The player applies the rules of the others. */
  private static final Set<AgendaGroup> FOLLOWED =
      EnumSet.of(
          AgendaGroup.STEP,
          AgendaGroup.ATTACK,
          AgendaGroup.TARGET,
          AgendaGroup.DEFEND,
          AgendaGroup.LEAVE_MELEE,
          AgendaGroup.DICE,
          AgendaGroup.REACTION,
          AgendaGroup.DIE,
          AgendaGroup.ROLL,
          AgendaGroup.START);

  private final List<Phrase> notes = new ArrayList<>();
  private final Set<String> plain = new HashSet<>();
  private final Set<String> walked = new HashSet<>();
  private final Map<StandInFacts.Lack, Set<String>> lacking = new ConcurrentSkipListMap<>();

  /** All that is known so far. What a rule needs shows only as it is tried. */
  List<Phrase> notes() {
    List<Phrase> all = new ArrayList<>(notes);
    lacking.forEach(
        (lack, rules) -> all.add(Phrase.of("pocket.left." + Names.word(lack), List.copyOf(rules))));
    return all;
  }

  /** Whether a rule is one of the shipped flow's, as it was shipped. */
  boolean isPlain(String rule) {
    return plain.contains(rule);
  }

  void note(String rule, StandInFacts.Lack lack) {
    if (walked.contains(rule)) {
      lacking.computeIfAbsent(lack, any -> new ConcurrentSkipListSet<>(Set.of(rule))).add(rule);
    }
  }

  boolean countsPieces(String rule) {
    return lacking.getOrDefault(StandInFacts.Lack.SEVERAL_PIECES, Set.of()).contains(rule);
  }

  /** The rules that are not plain. */
  List<String> walked() {
    return walked.stream().sorted().toList();
  }

  Table withoutMap(RuleSet rules, Table given) {
    if (rules.game().needsMap()) {
      throw Refusal.of("pocket.all-need-map");
    }
    Predicate<String> variant = name -> rules.needsMap(List.of(Pack.Kind.VARIANTS.id(name)));
    Predicate<Figure> figure =
        each ->
            !each.behaviour().isEmpty()
                && rules.needsMap(List.of(Pack.Kind.BEHAVIOURS.id(each.behaviour())));
    if (given.layout() instanceof Layout.Mapped) {
      notes.add(Phrase.of("pocket.left.the-map"));
    }
    note("pocket.left.variants", given.mission().variants().stream().filter(variant));
    note("pocket.left.figures", given.automa().inPlay().stream().filter(figure).map(Figure::name));
    note("pocket.left.objectives", given.mission().objectives().stream().map(Objective::target));
    note("pocket.left.plot", given.mission().plot().own(rules).stream().map(Pack::name));
    note("pocket.left.neutrals", given.neutrals().characters().stream().map(Figure::name));
    Stream<Figure> kept =
        given.automa().characters().stream()
            .filter(each -> !each.has(State.OUT))
            .map(
                each -> (Figure) each.withState(State.RESERVE, null).withState(State.CARRIED, null))
            .filter(Piece::inPlay)
            .filter(figure.negate())
            .map(each -> each.with(Piece.AT, null).with(Figure.ACTIONS, null));
    List<String> variants = given.mission().variants().stream().filter(variant.negate()).toList();
    return given
        .offTheMap(Layout.Measured.UNMEASURED)
        .withNeutrals(Gang.NOBODY)
        .with(Side.AUTOMA, given.automa().with(kept))
        .withMission(
            given.mission().withPlot(Plot.NONE).withObjectives(List.of()).withVariants(variants));
  }

  void sort(List<RuleText> inForce, Predicate<RuleText> shipped) {
    List<String> outside = new ArrayList<>();
    for (RuleText rule : inForce) {
      if (rule.pack().isEmpty() && shipped.test(rule)) {
        plain.add(rule.name());
      } else if (FOLLOWED.stream().anyMatch(group -> group.id().equals(rule.group()))) {
        walked.add(rule.name());
      } else {
        outside.add(rule.name());
      }
    }
    note("pocket.left.turn", outside.stream());
  }

  private void note(String key, Stream<String> names) {
    List<String> all = names.distinct().toList();
    if (!all.isEmpty()) {
      notes.add(Phrase.of(key, all));
    }
  }
}
