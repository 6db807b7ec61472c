package automa.tools.pocket;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import automa.facts.Activation;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Table;
import automa.store.Json;
import automa.store.Shipped;
import automa.view.Template;
import automa.view.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Writes the screens as sections of one page. Each has an id, and each answer is a link to one. */
final class PocketHtml {
  private final Screens screens;
  private final Words words;
  private final List<Section> sections = new ArrayList<>();
  private final Deque<Integer> unwritten = new ArrayDeque<>();

  /** Numbered as they are reached, so that the same rules always give the same file. */
  private final Map<Integer, String> ids =
      new HashMap<>(Map.of(Screen.GANG, "gang", Screen.RALLIED, "rallied"));

  private record Section(
      String id, Screen screen, String marks, Map<String, List<Link>> rows, List<First> first) {}

  /** What only a figure's first screen has. */
  private record First(String name, String about, List<Link> switches, List<Link> starts) {}

  private record Link(String to, String label, String data) {}

  private record Listed(
      int number, String name, String to, String may, String marks, String rallied) {}

  PocketHtml(Screens screens, Words words) {
    this.screens = screens;
    this.words = words;
  }

  /** Adds the screens to what the template is to show, and fills it. */
  String page(List<Pocket.Entry> entries, Table table, Map<String, Object> page) {
    IntStream numbers = IntStream.range(0, entries.size());
    page.put("figures", numbers.mapToObj(at -> figure(at, entries.get(at))).toList());
    while (!unwritten.isEmpty()) {
      int number = unwritten.pop();
      section(id(number), number, List.of());
    }
    page.put(
        "title",
        StringUtils.firstNonEmpty(table.automa().name(), table.name(), words.say("card.title")));
    page.put("sections", sections);
    page.put("key", Integer.toHexString(sections.hashCode()));
    page.put("gang", table.automa());
    page.put("assumed", words.restsOnAssumptions());
    page.put("words", Json.write(words.family("pocket.script.")));
    page.put("style", Shipped.resource("page/pocket.css"));
    page.put("awake", Shipped.resource("page/awake.js"));
    page.put("script", Shipped.resource("page/pocket.js"));
    return Template.fill("pocket.html", words, page);
  }

  /** Its first screen once for each set of marks, with links between them. */
  private Listed figure(int at, Pocket.Entry entry) {
    Figure figure = entry.figure();
    String rallied = "";
    for (Set<String> marks : Pocket.subsets(entry.marks())) {
      List<Link> switches = new ArrayList<>();
      List<Link> starts = new ArrayList<>();
      for (String mark : entry.marks()) {
        Set<String> flipped = new HashSet<>(marks);
        boolean on = !flipped.add(mark) && flipped.remove(mark);
        String label = (on ? "☑ " : "☐ ") + words.say("pocket.mark." + mark);
        switches.add(new Link(id(at, flipped), label, (on ? "-" : "+") + mark));
      }
      Set<String> noBonus = new HashSet<>(marks);
      noBonus.remove(Start.BONUS);
      for (Map.Entry<Start, Integer> screen : entry.screens().entrySet()) {
        Start start = screen.getKey();
        if (start.kind() != Activation.Kind.OWN && start.marks().equals(noBonus)) {
          String label = words.say("pocket.start." + Names.word(start.kind()), start.number());
          String data = start.kind() == Activation.Kind.RALLIED ? "rallied" : "";
          starts.add(new Link(id(screen.getValue()), label, data));
          if (marks.isEmpty() && !data.isEmpty()) {
            rallied = id(screen.getValue());
          }
        }
      }
      section(
          id(at, marks),
          requireNonNull(entry.screens().get(new Start(Activation.Kind.OWN, marks, 0))),
          List.of(new First(figure.name(), about(figure), switches, starts)));
    }
    Set<String> marks = new TreeSet<>(Screen.Changes.marks(figure));
    marks.retainAll(entry.marks());
    String may = String.join(" ", entry.marks());
    return new Listed(at, figure.name(), id(at, marks), may, String.join(" ", marks), rallied);
  }

  private String about(Figure figure) {
    List<String> parts = new ArrayList<>(List.of(words.say("{0}", figure.rank())));
    for (Field<?> field : List.of(Figure.COMBAT, Figure.RANGE)) {
      Object value = figure.find(field);
      if (value != null) {
        parts.add(words.say("{0} {1}", Phrase.of("page.field." + field.key()), value));
      }
    }
    figure.traits().forEach(trait -> parts.add(trait.name()));
    return String.join(" · ", parts);
  }

  private void section(String id, int number, List<First> first) {
    Screen screen = screens.get(number);
    Map<String, List<Link>> rows = new LinkedHashMap<>();
    for (Screen.Link link : screen.links()) {
      rows.computeIfAbsent(link.row(), unused -> new ArrayList<>())
          .add(new Link(id(link.to()), link.label(), link.values()));
    }
    String marks = String.join(" ", new TreeSet<>(screen.effects().marks()));
    sections.add(new Section(id, screen.face(), marks, rows, first));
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
}
