package automa.tools.lines;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.model.Language;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleQuestion;
import automa.model.RuleSet;
import automa.model.Setting;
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
          AgendaGroup.DEPLOY,
          AgendaGroup.WOUND,
          AgendaGroup.CARRY,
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
    List<Section> sections = new ArrayList<>();
    for (Flow.Section section : flow.sections()) {
      List<RuleText> rules = section.rules();
      if (!IN_THE_BOOK.contains(section.group()) || !rules.stream().allMatch(flow::isShipped)) {
        sections.add(new Section(flow.heading(section), rules.stream().map(this::item).toList()));
      }
    }
    Stream.of(declared()).filter(section -> !section.lines().isEmpty()).forEach(sections::add);
    List<?> numbers = List.of(numbers(false), numbers(true));
    UnaryOperator<String> at =
        points ->
            Template.fill(
                "card.html", flow.words(), new Page(language.code(), points, sections, numbers));
    String body = at.apply("").replaceAll("(?s).*<main>|</main>.*|\n", "");
    return at.apply(String.format(Locale.ROOT, "%.2f", CardFit.points(body)));
  }

  private Item item(RuleText rule) {
    return new Item(flow.wording(rule), !flow.isShipped(rule));
  }

  /** The assumed ones stand together, by their pages. */
  private Map<String, List<Value>> numbers(boolean assumed) {
    Numbers numbers = flow.numbers();
    Map<String, List<Value>> byPage = new TreeMap<>(Names.ORDER);
    for (Setting setting : numbers.inUse()) {
      if (setting.assumed() == assumed) {
        String page = flow.words().say("{0}", Numbers.notes(setting));
        Value value = new Value(numbers.label(setting), numbers.value(setting));
        byPage.computeIfAbsent(page, unused -> new ArrayList<>()).add(value);
      }
    }
    return byPage;
  }

  private Section declared() {
    RuleSet rules = flow.numbers().rules();
    Set<String> packs = flow.numbers().packs();
    Words words = flow.words();
    List<String> lines = new ArrayList<>();
    for (State state : rules.declared(packs, Manifest::states).values()) {
      String lasts =
          state.turns() > 0 ? "turns" : state.untilActivation() ? "activation" : "cleared";
      lines.add(
          words.say("card.state." + lasts, Phrase.of("state." + state.name()), state.turns()));
    }
    for (RuleQuestion question : rules.declared(packs, Manifest::questions).values()) {
      Phrase asked = Phrase.of("question." + question.name(), "…");
      lines.add(words.say("card.question." + Names.word(question.lasts()), asked));
    }
    return new Section(
        words.say("card.declared"),
        lines.stream().map(line -> new Item(new Flow.Wording("", line, ""), false)).toList());
  }
}
