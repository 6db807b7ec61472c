package automa.tools.pocket;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Every screen so far, each once, so that equal branches are shared. Safe to share between threads.
 */
final class Screens {
  private final List<Screen> all = new ArrayList<>();
  private final Map<Screen, Integer> numbers = new HashMap<>();

  /** Makes the question that tells apart some groups of values, given how much chi has changed. */
  interface Asker {
    Screen ask(Map<Integer, List<Integer>> valuesByScreen, int chiChange);
  }

  synchronized int add(Screen screen) {
    int number = numbers.computeIfAbsent(screen, unused -> all.size());
    if (number == all.size()) {
      all.add(screen);
    }
    return number;
  }

  synchronized Screen get(int number) {
    return all.get(number);
  }

  /**
   * One tree in place of one for each value of something. It asks for the value only where they
   * part.
   */
  int merge(NavigableMap<Integer, Integer> trees, Asker asker, int chiChange) {
    int first = requireNonNull(trees.get(trees.firstKey()));
    if (trees.values().stream().allMatch(tree -> tree == first)) {
      return first;
    }
    Screen face = get(first).face();
    if (trees.values().stream().anyMatch(tree -> !get(tree).face().equals(face))) {
      Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
      trees.forEach(
          (value, tree) -> groups.computeIfAbsent(tree, any -> new ArrayList<>()).add(value));
      return add(asker.ask(groups, chiChange));
    }
    List<Screen.Link> links = new ArrayList<>();
    for (Screen.Link link : face.links()) {
      NavigableMap<Integer, Integer> next = new TreeMap<>(trees);
      next.replaceAll((value, tree) -> get(tree).links().get(links.size()).to());
      links.add(link.to(merge(next, asker, chiChange + face.effects().chi())));
    }
    return add(face.with(links));
  }
}
