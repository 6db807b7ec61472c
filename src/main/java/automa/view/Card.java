package automa.view;

import automa.facts.AgendaGroup;
import automa.model.Manifest;
import automa.model.RuleQuestion;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.model.State;
import automa.packs.Shipped;
import automa.rulebook.RuleText;
import automa.words.Language;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** The rules in force and their numbers, as one printable sheet. */
public final class Card {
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

  private final RuleSet rules;
  private final Set<String> packs;
  private final Flow flow;
  private final Words words;
  private final StringBuilder body = new StringBuilder();

  private Card(Flow flow) {
    this.flow = flow;
    rules = flow.numbers().rules();
    packs = flow.numbers().packs();
    words = flow.numbers().words();
  }

  public static String html(Flow flow, Language language) {
    return new Card(flow).page(language);
  }

  private String page(Language language) {
    flow.sections().forEach(this::section);
    declared();
    numbers();
    return Shipped.text("card.html")
        .replace("$LANG", language.code())
        .replace("$SIZE", String.format(Locale.ROOT, "%.2fpt", CardFit.points(body.toString())))
        .replace("$TITLE", text(words.say("card.title")))
        .replace("$CREDIT", text(words.say("card.credit")))
        .replace("$BODY", body);
  }

  /** The assumed ones stand together, each with its page. */
  private void numbers() {
    body.append("<h2>").append(text(words.say("card.numbers"))).append("</h2>");
    for (boolean assumed : List.of(false, true)) {
      Map<String, List<Setting>> byPage =
          flow.numbers().inUse().stream()
              .filter(entry -> entry.assumed() == assumed)
              .collect(
                  Collectors.groupingBy(
                      entry -> words.say("{0}", Numbers.notes(entry)),
                      () -> new TreeMap<>(Names.ORDER),
                      Collectors.toList()));
      body.append("<p class=\"numbers\">");
      byPage.forEach(
          (note, entries) -> {
            body.append("<i>").append(text(note)).append("</i> ");
            entries.forEach(
                entry ->
                    body.append("<span>")
                        .append(text(flow.numbers().label(entry)))
                        .append(" <b>")
                        .append(text(flow.numbers().value(entry)))
                        .append("</b></span> "));
          });
      body.append("</p>");
    }
  }

  private void declared() {
    List<Phrase> lines = new ArrayList<>();
    for (State state : rules.declared(packs, Manifest::states).values()) {
      lines.add(
          Phrase.of(
              state.turns() > 0
                  ? "card.state.turns"
                  : state.untilActivation() ? "card.state.activation" : "card.state.cleared",
              Phrase.of("state." + state.name()),
              state.turns()));
    }
    for (RuleQuestion question : rules.declared(packs, Manifest::questions).values()) {
      lines.add(
          Phrase.of(
              "card.question." + Names.word(question.lasts()),
              Phrase.of("question." + question.name(), "…")));
    }
    if (!lines.isEmpty()) {
      body.append("<h2>").append(text(words.say("card.declared"))).append("</h2><ol>\n");
      lines.forEach(line -> body.append("<li>").append(text(words.say(line))).append("</li>\n"));
      body.append("</ol>");
    }
  }

  private void section(Flow.Section section) {
    if (!IN_THE_BOOK.contains(section.group())
        || !section.rules().stream().allMatch(flow::isShipped)) {
      body.append("<h2>").append(text(flow.heading(section))).append("</h2><ol>\n");
      section.rules().forEach(this::line);
      body.append("</ol>");
    }
  }

  private void line(RuleText rule) {
    Flow.Wording wording = flow.wording(rule);
    body.append(flow.isShipped(rule) ? "<li>" : "<li class=\"house\">")
        .append(wording.title().isEmpty() ? "" : "<b>" + text(wording.title()) + ".</b> ")
        .append(text(wording.text()))
        .append(wording.comment().isEmpty() ? "" : " <i>" + text(wording.comment()) + "</i>")
        .append("</li>\n");
  }

  private static String text(String plain) {
    return StringEscapeUtils.escapeXml11(plain);
  }
}
