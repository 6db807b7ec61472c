package automa.view;

import static java.util.Objects.requireNonNull;

import automa.engine.ActionList;
import automa.engine.GameEvent;
import automa.engine.Plan;
import automa.engine.Step;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Refusal;
import automa.model.Stick;
import automa.model.Table;
import automa.model.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
  private final List<Line> lines = new ArrayList<>();
  private final List<Disc> rings = new ArrayList<>();
  private final Map<String, Disc> aims = new TreeMap<>();
  private final Map<String, List<Point>> tracks = new TreeMap<>();

  private record Area(String name, String points, Point middle, String colour) {}

  private record Disc(String name, Point at, double radius, String colour) {}

  private record Line(String points, Point middle, String colour, String dashes, int number) {}

  public Picture(Table table, Words words) {
    if (!(table.layout() instanceof Layout.Mapped mapped)) {
      throw Refusal.of("usage.needs-map");
    }
    this.table = table;
    this.map = mapped;
    this.words = words;
    zoom = SIZE / Math.max(map.width(), map.depth());
  }

  /** Each move, jump and shot, with its number in its character's list. */
  public Picture with(Plan plan) {
    plan.everyList().forEach(list -> list.made().forEach(this::add));
    return this;
  }

  public void add(GameEvent.Stepped made) {
    Step step = made.step();
    String name = made.activation().character();
    int number = made.activation().done().size() + 1;
    aim(name, step);
    if (step.travel() != null) {
      move(name, step.travel().path(), step.is(Verbs.CHI_JUMP) ? "9 6" : "none", number);
    } else if (step.is(Verbs.SHOOT)) {
      for (String target : step.targets()) {
        line(
            name,
            Stream.of(name, target).map(made.table()::piece).map(Piece::at).toList(),
            "2 5",
            number);
      }
    }
  }

  /** With a line from where each figure that has moved stood before. */
  Picture since(Table before) {
    for (Figure figure : table.figures().filter(Piece::inPlay).toList()) {
      Point from = before.findPiece(figure.name()).map(Piece::at).orElse(null);
      Point to = requireNonNull(figure.at());
      if (from != null && !from.equals(to)) {
        line(figure.name(), List.of(from, to), "4 5", 0);
      }
    }
    return this;
  }

  /** One more turn of everyone's track. */
  public void track(Plan plan) {
    for (ActionList list : plan.everyList()) {
      for (Step step : list.steps()) {
        String name = list.character().name();
        aim(name, step);
        if (step.travel() != null) {
          List<Point> path = step.travel().path();
          List<Point> track = tracks.computeIfAbsent(name, unused -> new ArrayList<>());
          track.addAll(path.subList(track.isEmpty() ? 0 : 1, path.size()));
        }
      }
    }
  }

  public String svg() {
    tracks.forEach((name, track) -> move(name, track, "none", 0));
    Length stick = Stick.MEDIUM.length();
    List<Disc> pieces =
        Stream.of(
                table.featuresInPlay(),
                table.neutrals().inPlay(),
                table.player().inPlay(),
                table.automa().inPlay())
            .flatMap(List::stream)
            .map(piece -> disc(piece.name(), requireNonNull(piece.at())))
            .toList();
    Map<String, Object> page =
        new HashMap<>(
            Map.of("title", table.name(), "pieces", pieces, "lines", lines, "rings", rings));
    page.put("aims", aims.values());
    page.put("width", Math.max(640, map.width() * zoom + 2 * MARGIN));
    page.put("height", map.depth() * zoom + 2 * MARGIN);
    page.put("edge", points(new Rectangle(0, 0, map.width(), map.depth()).corners()));
    page.put("areas", map.terrain().stream().map(this::area).toList());
    page.put("stick", words.scale().of(stick) * zoom);
    page.put("key", Phrase.of("picture.key", stick));
    return Template.fill("map.svg", words, page);
  }

  private Area area(Terrain piece) {
    String colour =
        switch (piece.kind()) {
          case WALL -> "#5f5045";
          case GAP -> "#9fd0e6";
          case PLATFORM -> "#e3c995";
          case ROUGH -> "#c5d6a0";
        };
    double x = piece.outline().stream().mapToDouble(Point::x).average().orElseThrow();
    double y = piece.outline().stream().mapToDouble(Point::y).average().orElseThrow();
    return new Area(piece.name(), points(piece.outline()), place(new Point(x, y)), colour);
  }

  private Disc disc(String name, Point at) {
    return new Disc(
        name, place(at), Math.max(3, words.scale().radius(table.piece(name)) * zoom), colour(name));
  }

  /** An aim off the table is drawn in the margin. */
  private void aim(String name, Step step) {
    Point at = step.course().aim();
    double margin = (MARGIN - 10) / zoom;
    if (at != null) {
      double x = Math.max(-margin, Math.min(at.x(), map.width() + margin));
      double y = Math.max(-margin, Math.min(at.y(), map.depth() + margin));
      aims.put(name, disc(name, new Point(x, y)));
    }
  }

  private void move(String name, List<Point> path, String dashes, int number) {
    line(name, path, dashes, number);
    rings.add(disc(name, path.get(path.size() - 1)));
  }

  private void line(String name, List<Point> path, String dashes, int number) {
    int longest =
        IntStream.range(1, path.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> path.get(i - 1).distanceTo(path.get(i))))
            .orElseThrow();
    Point from = path.get(longest - 1);
    Point middle = from.toward(path.get(longest), from.distanceTo(path.get(longest)) / 2);
    lines.add(new Line(points(path), place(middle), colour(name), dashes, number));
  }

  private String colour(String name) {
    int ink =
        table.automa().characters().stream().map(Figure::name).sorted().toList().indexOf(name);
    return ink >= 0
        ? INKS.get(ink % INKS.size())
        : table.neutrals().find(name).isPresent()
            ? "#5c6b66"
            : table.find(name).isPresent() ? "#2f6fc1" : "#f2c14e";
  }

  private String points(List<Point> path) {
    return Template.points(path.stream().map(this::place));
  }

  private Point place(Point at) {
    return new Point(MARGIN + at.x() * zoom, MARGIN + (map.depth() - at.y()) * zoom);
  }
}
