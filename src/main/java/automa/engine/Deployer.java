package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.model.Change;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Location;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Refusal;
import automa.model.Scale;
import automa.model.Side;
import automa.model.State;
import automa.model.Stick;
import automa.model.Table;
import automa.space.FreePlace;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands a gang in its zone, each figure where the rules of the deploy group prefer. */
public record Deployer(Planner planner, Location location) {
  /** More places than this are thinned out, since each is a fact for each figure. */
  private static final int MOST_PLACES = 120;

  /** A figure's place, which is null with no map, and the rules' words for it. */
  public record Spot(@Nullable Point at, Phrase words, Set<String> fired) {}

  /** For a figure that is in reserve. No place is within Long of an opponent. */
  public Spot spot(Table table, String name) {
    Figure figure = table.figure(name);
    Side side = table.sideOf(name);
    boolean mapped = table.layout() instanceof Layout.Mapped;
    List<Point> points =
        mapped ? open(table, figure, location.zone(side, table)) : List.of(new Point(0, 0));
    if (points.isEmpty()) {
      throw Refusal.of("plot.no-room", name);
    }
    // The rules need an actor that is in play.
    TableContext shared =
        planner.about(new Change.Enter(name, "", mapped ? points.get(0) : null).applyTo(table));
    Evaluation rules = new Evaluation(shared, side, new Supposition(shared.known, !mapped), false);
    Spot spot = rules.deploy(name, points, location.zone(side.other(), table).middle());
    return mapped ? spot : new Spot(null, spot.words(), spot.fired());
  }

  /** The deployment of one figure, as a test sees it. */
  public Plan plan(Table table, String name) {
    Spot spot = spot(Change.mark(name, State.RESERVE, true).applyTo(table), name);
    Map<String, Integer> fired = new TreeMap<>();
    spot.fired().forEach(rule -> fired.put(rule, 1));
    return new Plan(
        table, List.of(), new Change.Enter(name, "", spot.at()).applyTo(table), fired, List.of());
  }

  /** Rows across the zone, and the places in contact with each feature in it. */
  private List<Point> open(Table table, Figure figure, Rectangle zone) {
    Scale scale = planner.scale(table);
    double radius = scale.radius(figure);
    FreePlace free = new FreePlace(table, (Layout.Mapped) table.layout(), scale, figure);
    double step = Math.max(3.2 * radius, Math.sqrt(zone.width() * zone.depth() / MOST_PLACES));
    List<Point> points = new ArrayList<>();
    for (double y = Math.min(step, zone.depth()) / 2; y < zone.depth(); y += step) {
      for (double x = Math.min(step, zone.width()) / 2; x < zone.width(); x += step) {
        points.add(new Point(tenths(zone.x() + x), tenths(zone.y() + y)));
      }
    }
    for (Feature feature : table.featuresInPlay()) {
      Point centre = requireNonNull(feature.at());
      double reach = radius + scale.radius(feature);
      Stream.of(new Point(0, -1), new Point(-1, 0), new Point(1, 0), new Point(0, 1))
          .map(way -> new Point(centre.x() + reach * way.x(), centre.y() + reach * way.y()))
          .filter(zone::holds)
          .forEach(points::add);
    }
    double apart = scale.of(Stick.LONG.length());
    points.removeIf(point -> !free.isFree(point) || !free.isClearOfFoes(point, apart));
    return points;
  }

  private static double tenths(double length) {
    return Math.rint(length * 10) / 10;
  }
}
