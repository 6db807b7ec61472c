package automa.pocket;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.format.Json;
import automa.model.Figure;
import automa.model.Table;
import automa.model.Trait;
import automa.packs.Shipped;
import automa.view.Flow;
import automa.view.Words;
import automa.words.Language;
import automa.words.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the screens as sections of one page. Each has an id, and each answer is a link to one. */
final class PocketHtml {
  private static final Pattern BLANK = Pattern.compile("\\$[A-Z]+");
  private static final String GANG = "gang";
  private static final String RALLIED = "rallied";

  private final Screens screens;
  private final List<Pocket.Entry> entries;
  private final Table table;
  private final Flow flow;
  private final Words words;
  private final List<String> leftOut;
  private final StringBuilder html = new StringBuilder();

  /** Numbered as they are reached, so that the same rules always give the same file. */
  private final Map<Integer, String> ids =
      new HashMap<>(Map.of(Screen.GANG, GANG, Screen.RALLIED, RALLIED));

  private final Deque<Integer> unwritten = new ArrayDeque<>();

  PocketHtml(
      Screens screens, List<Pocket.Entry> entries, Table table, Flow flow, List<String> leftOut) {
    this.screens = screens;
    this.entries = entries;
    this.table = table;
    this.flow = flow;
    this.leftOut = leftOut;
    words = flow.numbers().words();
  }

  String page(Language language, boolean kinds) {
    IntStream.range(0, entries.size()).forEach(this::figure);
    rallied();
    while (!unwritten.isEmpty()) {
      int number = unwritten.pop();
      section(id(number), "", screens.get(number), "");
    }
    gang();
    Map<String, String> parts =
        Map.of(
            "$LANG",
            language.code(),
            "$TITLE",
            text(title()),
            "$SCREENS",
            html.toString(),
            "$STYLE",
            Shipped.page("pocket.css"),
            "$SCRIPT",
            Shipped.page("pocket.js"),
            "$GANG",
            text(words.say("pocket.gang")),
            "$DATA",
            attribute("key", Integer.toHexString(html.toString().hashCode()))
                + attribute("chi", table.automa().chi())
                + attribute("starting", table.automa().startingChi())
                + (kinds ? " data-kinds" : "")
                + attribute("words", Json.write(words.family("pocket.script."))));
    return BLANK
        .matcher(Shipped.text("pocket.html"))
        .replaceAll(blank -> Matcher.quoteReplacement(parts.getOrDefault(blank.group(), "")));
  }

  private String title() {
    return Stream.of(table.automa().name(), table.name(), words.say("card.title"))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElseThrow();
  }

  /** Its first screen once for each set of marks, with links between them. */
  private void figure(int at) {
    Pocket.Entry entry = entries.get(at);
    for (Set<String> marks : Pocket.subsets(entry.marks())) {
      StringBuilder more =
          new StringBuilder("<p>" + text(words.say("pocket.marks")) + "</p><nav class=marks>");
      for (String mark : entry.marks()) {
        Set<String> flipped = new HashSet<>(marks);
        boolean on = !flipped.add(mark) && flipped.remove(mark);
        more.append(
            link(
                id(at, flipped),
                (on ? "☑ " : "☐ ") + words.say("pocket.mark." + mark),
                attribute("mark", (on ? "-" : "+") + mark)));
      }
      more.append("</nav><nav class=marks>");
      Set<String> noBonus =
          marks.stream().filter(mark -> !mark.equals(Start.BONUS)).collect(Collectors.toSet());
      entry
          .screens()
          .forEach(
              (start, screen) -> {
                if (start.kind() != Activation.Kind.OWN && start.marks().equals(noBonus)) {
                  more.append(
                      link(
                          id(screen),
                          words.say("pocket.start." + Names.word(start.kind()), start.number()),
                          start.kind() == Activation.Kind.RALLIED ? " data-rallied" : ""));
                }
              });
      section(
          id(at, marks),
          "<h1>" + text(entry.figure().name()) + "</h1><p>" + text(about(entry.figure())) + "</p>",
          screens.get(
              requireNonNull(entry.screens().get(new Start(Activation.Kind.OWN, marks, 0)))),
          more + "</nav>");
    }
  }

  private String about(Figure figure) {

    return Stream.of(
            Stream.of(words.say("{0}", figure.rank())),
            Stream.ofNullable(figure.find(Figure.COMBAT))
                .map(combat -> words.say("page.field.combat") + " " + combat),
            Stream.ofNullable(figure.range())
                .map(range -> words.say("page.field.range") + " " + words.say("{0}", range)),
            figure.traits().stream().map(Trait::name))
        .flatMap(each -> each)
        .collect(joining(" · "));
  }

  private void section(String id, String heading, Screen screen, String more) {
    Screen.Effects effects = screen.effects();
    html.append("<section id=\"")
        .append(id)
        .append('"')
        .append(attribute("asks", screen.asks()))
        .append(attribute("chi", effects.chi() == 0 ? "" : effects.chi()))
        .append(attribute("marks", String.join(" ", new TreeSet<>(effects.marks()))))
        .append(effects.turnover() ? " data-turnover>" : ">")
        .append(heading);
    screen.notes().forEach(note -> element("aside", note));
    for (Screen.Order order : screen.orders()) {
      element("h3", order.text());
      element("b", order.effects());
      element("p", order.why());
    }
    element("h2", screen.question());
    screen.hints().forEach(hint -> element("p", hint));
    screen.links().stream()
        .collect(Collectors.groupingBy(Screen.Link::row, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (row, links) -> {
              element("h4", row);
              html.append("<nav>");
              links.forEach(
                  link ->
                      html.append(
                          link(id(link.to()), link.label(), attribute("values", link.values()))));
              html.append("</nav>");
            });
    html.append(more).append("</section>\n");
  }

  private void rallied() {
    html.append("<section id=\"" + RALLIED + "\">");
    element("h2", words.say("pocket.who-is-rallied"));
    html.append("<nav class=list>");
    for (int at = 0; at < entries.size(); at++) {
      for (Map.Entry<Start, Integer> each : entries.get(at).screens().entrySet()) {
        if (each.getKey().kind() == Activation.Kind.RALLIED && each.getKey().marks().isEmpty()) {
          html.append(
              link(id(each.getValue()), entries.get(at).figure().name(), attribute("figure", at)));
        }
      }
    }
    html.append("</nav><p class=unscripted>")
        .append(text(words.say("pocket.go-back")))
        .append("</p></section>\n");
  }

  /** It comes last, so that a style can hide it when another section is shown. */
  private void gang() {
    html.append("<section id=\"" + GANG + "\">");
    element("h1", title());
    element("h2", words.say("pocket.who"));
    html.append("<nav class=list>");
    for (int at = 0; at < entries.size(); at++) {
      Pocket.Entry entry = entries.get(at);
      Set<String> marks = new TreeSet<>(Screen.Effects.marks(entry.figure()));
      marks.retainAll(entry.marks());
      html.append(
          link(
              id(at, marks),
              entry.figure().name(),
              attribute("figure", at)
                  + attribute("may", String.join(" ", entry.marks()))
                  + attribute("marks", String.join(" ", marks))));
    }
    html.append("</nav>");
    element("p", flow.inBrief(AgendaGroup.ORDER));
    element("h4", words.say("pocket.about"));
    Stream.of(
            List.of(words.say("pocket.stand-ins")),
            leftOut,
            words.restsOnAssumptions() ? List.of(words.say("pocket.assumed")) : List.<String>of())
        .flatMap(List::stream)
        .forEach(line -> element("p", line));
    html.append("</section>");
  }

  private String id(int screen) {
    if (!ids.containsKey(screen)) {
      ids.put(screen, "s" + Integer.toString(ids.size(), Character.MAX_RADIX));
      unwritten.add(screen);
    }
    return ids.get(screen);
  }

  private static String id(int figure, Set<String> marks) {
    return Stream.concat(Stream.of("f" + figure), marks.stream().sorted()).collect(joining("-"));
  }

  private static String link(String id, String label, String attributes) {
    return "<a href=\"#" + id + '"' + attributes + ">" + text(label) + "</a>";
  }

  private void element(String tag, String plain) {
    html.append(plain.isEmpty() ? "" : "<" + tag + ">" + text(plain) + "</" + tag + ">");
  }

  private static String attribute(String name, Object value) {
    return value.equals("") ? "" : " data-" + name + "=\"" + text(value.toString()) + '"';
  }

  private static String text(String plain) {
    return StringEscapeUtils.escapeXml11(Words.plain(plain));
  }
}
