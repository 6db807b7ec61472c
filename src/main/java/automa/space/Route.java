package automa.space;

import static java.util.Objects.requireNonNullElse;

import automa.model.Point;
import automa.model.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A way from one place to another.
 *
 * @param landmarks what it bends round, by how far along that is
 * @param tied another way was just as short
 */
record Route(List<Point> path, NavigableMap<Double, Travel.Landmark> landmarks, boolean tied) {
  static Route straight(Point from, Point to) {
    return new Route(List.of(from, to), new TreeMap<>(), false);
  }

  double length() {
    double length = 0;
    for (int i = 1; i < path.size(); i++) {
      length += path.get(i - 1).distanceTo(path.get(i));
    }
    return length;
  }

  Point end() {
    return path.get(path.size() - 1);
  }

  /** As much of it as is this long. It keeps the landmark that it is making for. */
  Route first(double length) {
    List<Point> part = new ArrayList<>(path.subList(0, 1));
    double left = length;
    for (int i = 1; i < path.size(); i++) {
      double leg = path.get(i - 1).distanceTo(path.get(i));
      if (leg > left + Circle.SLACK) {
        part.add(path.get(i - 1).toward(path.get(i), left));
        break;
      }
      part.add(path.get(i));
      left -= leg;
    }
    double upTo = requireNonNullElse(landmarks.ceilingKey(length), length);
    return new Route(part, new TreeMap<>(landmarks.headMap(upTo, true)), tied);
  }

  /** With its last leg going somewhere else. */
  Route endingAt(Point place) {
    List<Point> changed = new ArrayList<>(path);
    changed.set(path.size() - 1, place);
    return new Route(changed, landmarks, tied);
  }

  /** What is left of it after so long a walk, without its landmarks. */
  Route after(double length) {
    List<Point> walked = first(length).path();
    List<Point> rest = new ArrayList<>(path.subList(walked.size() - 1, path.size()));
    rest.add(0, walked.get(walked.size() - 1));
    return new Route(rest, new TreeMap<>(), tied);
  }
}
