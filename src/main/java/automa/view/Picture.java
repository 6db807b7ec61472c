package automa.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import automa.agents.ActionList;
import automa.agents.Plan;
import automa.engine.Step;
import automa.facts.Verbs;
import automa.format.PlainJson;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Stick;
import automa.model.Table;
import automa.model.Terrain;
import automa.words.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** A mapped table as SVG, on which moves can then be drawn. */
public final class Picture {
  private static final double SIZE = 860;
  private static final double MARGIN = 50;
  private static final List<String> INKS =
      List.of("#b3201a", "#7b3fa0", "#0b7a4b", "#b85c00", "#00788a", "#c2187a");

  private final Table table;
  private final Layout.Mapped map;
  private final Words words;
  private final double zoom;
  private final StringBuilder shapes = new StringBuilder();
  private final StringBuilder labels = new StringBuilder();

  private final Map<String, Point> aims = new TreeMap<>();
  private final Map<String, List<Point>> tracks = new TreeMap<>();

  public Picture(Table table, Words words) {
    if (!(table.layout() instanceof Layout.Mapped mapped)) {
      throw Refusal.of("usage.needs-map");
    }
    this.table = table;
    this.map = mapped;
    this.words = words;
    zoom = SIZE / Math.max(map.width(), map.depth());
    draw(
        "<rect x='%s' y='%s' width='%s' height='%s' fill='#fffaf0' stroke='#1c1512' stroke-width='2'/>",
        MARGIN, MARGIN, map.width() * zoom, map.depth() * zoom);
    map.terrain().forEach(this::terrain);
    table.features().forEach(feature -> piece(feature, "#f2c14e"));
    table.player().inPlay().forEach(figure -> piece(figure, "#2f6fc1"));
    table.automa().inPlay().forEach(figure -> piece(figure, ink(figure.name())));
  }

  /** Each move, jump and shot, with its number in its character's list. */
  public Picture with(Plan plan) {
    for (ActionList list : plan.everyList()) {
      String name = list.character().name();
      list.aims().forEach(aim -> aims.put(name, aim));
      for (int i = 0; i < list.steps().size(); i++) {
        Step step = list.steps().get(i);
        Table before = list.made().get(i).table();
        if (step.travel() != null) {
          List<Point> path = step.travel().path();
          arrow(name, path, step.is(Verbs.CHI_JUMP) ? "9 6" : "none", i + 1);
          ring(name, path.get(path.size() - 1));
        } else if (step.is(Verbs.SHOOT)) {
          arrow(
              name,
              List.of(
                  requireNonNull(before.figure(name).at()),
                  requireNonNull(before.piece(step.target()).at())),
              "2 5",
              i + 1);
        }
      }
    }
    return this;
  }

  /** One more turn of everyone's track. */
  public void track(Plan plan) {
    for (ActionList list : plan.everyList()) {
      String name = list.character().name();
      list.steps().stream()
          .flatMap(step -> Stream.ofNullable(step.travel()))
          .forEach(
              travel -> {
                List<Point> track =
                    tracks.computeIfAbsent(
                        name, unused -> new ArrayList<>(travel.path().subList(0, 1)));
                track.addAll(travel.path().subList(1, travel.path().size()));
              });
      list.aims().forEach(aim -> aims.put(name, aim));
    }
  }

  public String svg() {
    tracks.forEach(
        (name, track) -> {
          line(name, track, "none");
          ring(name, track.get(track.size() - 1));
        });
    aims.forEach(this::cross);
    double bottom = MARGIN + map.depth() * zoom;
    Length stick = new Length(0, null, Stick.MEDIUM);
    double bar = words.scale().of(stick) * zoom;
    StringBuilder svg =
        new StringBuilder(
            format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s' font-family='sans-serif' font-size='13' fill='#1c1512'>\n<title>%3$s</title>\n<rect width='100%%' height='100%%' fill='#f6ecd6'/>\n",
                Math.max(640, map.width() * zoom + 2 * MARGIN), bottom + MARGIN, table.name()));
    return svg.append(shapes)
        .append("<g text-anchor='middle' stroke='#fffaf0' stroke-width='3' paint-order='stroke'>\n")
        .append(labels)
        .append("</g>\n")
        .append(
            format(
                "<text x='%s' y='34' font-size='22' font-weight='bold'>%s</text>\n",
                MARGIN, table.name()))
        .append(
            format(
                "<path d='M%s %sv8h%sv-8' fill='none' stroke='#1c1512' stroke-width='2'/>\n",
                MARGIN, bottom + 10, bar))
        .append(
            format(
                "<text x='%s' y='%s'>%s</text>\n</svg>\n",
                MARGIN, bottom + 36, words.say("picture.key", stick)))
        .toString();
  }

  private void terrain(Terrain piece) {
    String colour =
        switch (piece.kind()) {
          case WALL -> "#5f5045";
          case GAP -> "#9fd0e6";
          case PLATFORM -> "#e3c995";
          case ROUGH -> "#c5d6a0";
        };
    draw("<polygon points='%s' fill='%s'/>", points(piece.outline()), colour);
    label(
        new Point(
            piece.outline().stream().mapToDouble(Point::x).average().orElseThrow(),
            piece.outline().stream().mapToDouble(Point::y).average().orElseThrow()),
        4,
        piece.name(),
        "italic");
  }

  private void piece(Piece piece, String colour) {
    Point at = requireNonNull(piece.at());
    draw(
        "<circle cx='%s' cy='%s' r='%s' fill='%s' stroke='#1c1512'/>",
        x(at), y(at), radius(piece), colour);
    label(at, radius(piece) + 14, piece.name(), "normal");
  }

  private void ring(String name, Point at) {
    draw(
        "<circle cx='%s' cy='%s' r='%s' fill='none' stroke='%s' stroke-width='1.5'/>",
        x(at), y(at), radius(table.figure(name)), ink(name));
  }

  /** An aim off the table is drawn in the margin. */
  private void cross(String name, Point at) {
    draw(
        "<path class='aim' d='M%s %sm-6-6l12 12m0-12l-12 12' stroke='%s' stroke-width='3'/>",
        Math.max(10, Math.min(x(at), map.width() * zoom + 2 * MARGIN - 10)),
        Math.max(10, Math.min(y(at), map.depth() * zoom + 2 * MARGIN - 10)),
        ink(name));
  }

  private void line(String name, List<Point> path, String dashes) {
    draw(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='2.5' stroke-dasharray='%s' stroke-linejoin='round'/>",
        points(path), ink(name), dashes);
  }

  private void arrow(String name, List<Point> path, String dashes, int number) {
    line(name, path, dashes);
    int longest =
        IntStream.range(1, path.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> path.get(i - 1).distanceTo(path.get(i))))
            .orElseThrow();
    Point middle =
        path.get(longest - 1)
            .toward(path.get(longest), path.get(longest - 1).distanceTo(path.get(longest)) / 2);
    draw(
        "<circle cx='%1$s' cy='%2$s' r='8' fill='%3$s'/><text x='%1$s' y='%2$s' dy='4' text-anchor='middle' font-size='11' font-weight='bold' fill='#fff'>%4$s</text>",
        x(middle), y(middle), ink(name), number);
  }

  private void label(Point at, double below, String text, String style) {
    if (!text.isEmpty()) {
      labels.append(
          format(
              "<text x='%s' y='%s' font-style='%s'>%s</text>\n",
              x(at), y(at) + below, style, text));
    }
  }

  private String ink(String character) {
    return INKS.get(
        table.automa().characters().stream().map(Figure::name).sorted().toList().indexOf(character)
            % INKS.size());
  }

  private double radius(Piece piece) {
    return Math.max(3, words.scale().radius(piece) * zoom);
  }

  private String points(List<Point> path) {
    return path.stream().map(at -> format("%s,%s", x(at), y(at))).collect(joining(" "));
  }

  private double x(Point at) {
    return MARGIN + at.x() * zoom;
  }

  private double y(Point at) {
    return MARGIN + (map.depth() - at.y()) * zoom;
  }

  private void draw(String element, Object... values) {
    shapes.append(format(element, values)).append('\n');
  }

  private static String format(String element, Object... values) {
    return String.format(
        Locale.ROOT,
        element.replace('\'', '"'),
        Stream.of(values)
            .map(
                value ->
                    value instanceof Double number
                        ? PlainJson.number(Math.rint(number * 10) / 10).toPlainString()
                        : StringEscapeUtils.escapeXml10(Words.plain(value.toString())))
            .toArray());
  }
}
