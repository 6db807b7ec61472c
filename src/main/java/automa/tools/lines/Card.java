package automa.tools.lines;

import automa.facts.AgendaGroup;
import automa.model.Language;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleQuestion;
import automa.model.RuleSet;
import automa.model.State;
import automa.view.Numbers;
import automa.view.Template;
import automa.view.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The rules in force and their numbers, as one printable sheet. */
public record Card(Flow flow) {
  /** These need no telling while they are as we wrote them. */
  private static final Set<AgendaGroup> IN_THE_BOOK =
      EnumSet.of(
          AgendaGroup.CALL,
          AgendaGroup.MODIFIER,
          AgendaGroup.RESULT,
          AgendaGroup.LEAVE_MELEE,
          AgendaGroup.ROUGH,
          AgendaGroup.MORALE_DICE,
          AgendaGroup.FLIGHT,
          AgendaGroup.THREAT,
          AgendaGroup.NEW_TURN,
          AgendaGroup.GAME_END);

  private record Page(String language, String points, List<Section> sections, List<?> numbers) {}

  private record Section(String heading, List<Item> lines) {}

  private record Item(Flow.Wording wording, boolean house) {}

  private record Value(String label, String shown) {}

  public String html(Language language) {
    List<Section> sections =
        Stream.concat(
                flow.sections().stream()
                    .filter(
                        section ->
                            !IN_THE_BOOK.contains(section.group())
                                || !section.rules().stream().allMatch(flow::isShipped))
                    .map(this::section),
                Stream.of(declared()).filter(section -> !section.lines().isEmpty()))
            .toList();
    UnaryOperator<String> at =
        points ->
            Template.fill(
                "card.html",
                flow.numbers().words(),
                new Page(
                    language.code(), points, sections, List.of(numbers(false), numbers(true))));
    return at.apply(
        String.format(
            Locale.ROOT,
            "%.2f",
            CardFit.points(at.apply("").replaceAll("(?s).*<main>|</main>.*|\n", ""))));
  }

  private Section section(Flow.Section section) {
    return new Section(
        flow.heading(section),
        section.rules().stream()
            .map(rule -> new Item(flow.wording(rule), !flow.isShipped(rule)))
            .toList());
  }

  /** The assumed ones stand together, by their pages. */
  private Map<String, List<Value>> numbers(boolean assumed) {
    Numbers numbers = flow.numbers();
    Map<String, List<Value>> byPage = new TreeMap<>(Names.ORDER);
    numbers.inUse().stream()
        .filter(setting -> setting.assumed() == assumed)
        .forEach(
            setting ->
                byPage
                    .computeIfAbsent(
                        numbers.words().say("{0}", Numbers.notes(setting)),
                        unused -> new ArrayList<>())
                    .add(new Value(numbers.label(setting), numbers.value(setting))));
    return byPage;
  }

  private Section declared() {
    RuleSet rules = flow.numbers().rules();
    Words words = flow.numbers().words();
    List<String> lines = new ArrayList<>();
    for (State state : rules.declared(flow.numbers().packs(), Manifest::states).values()) {
      lines.add(
          words.say(
              state.turns() > 0
                  ? "card.state.turns"
                  : state.untilActivation() ? "card.state.activation" : "card.state.cleared",
              Phrase.of("state." + state.name()),
              state.turns()));
    }
    for (RuleQuestion question :
        rules.declared(flow.numbers().packs(), Manifest::questions).values()) {
      lines.add(
          words.say(
              "card.question." + Names.word(question.lasts()),
              Phrase.of("question." + question.name(), "…")));
    }
    return new Section(
        words.say("card.declared"),
        lines.stream().map(line -> new Item(new Flow.Wording("", line, ""), false)).toList());
  }
}
