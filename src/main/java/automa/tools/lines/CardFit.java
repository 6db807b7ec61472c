package automa.tools.lines;

import automa.view.PlanText;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Chooses the card's size of print. It has no script to measure with, so this reckons its lines.
 */
final class CardFit {
  /** In points: a column is as narrow as on A4, and both together as short as on Letter. */
  private static final double WIDTH = 260;

  private static final double HEIGHT = 2 * 660;

  /** In ems, as card.html sets them. A letter is as wide as in the widest common font. */
  private static final double LETTER = 0.57;

  private static final double LINE = 1.3;
  private static final double INDENT = 1.9;

  private static final double LARGEST = 9;
  private static final double SMALLEST = 6;

  private CardFit() {}

  /** What would be too small to read on one side is printed large on two. */
  static double points(String body) {
    List<String> blocks = List.of(body.split("(?=<(li|h2|p)\\b)", -1));
    return DoubleStream.iterate(LARGEST, size -> size >= SMALLEST, size -> size - 0.25)
        .filter(size -> blocks.stream().mapToDouble(block -> height(block, size)).sum() <= HEIGHT)
        .findFirst()
        .orElse(LARGEST);
  }

  private static double height(String block, double size) {
    int letters = PlanText.width(block.replaceAll("<[^>]*>", "").replaceAll("&\\w+;", "&"));
    double lines = Math.ceil(letters * LETTER / (WIDTH / size - INDENT));
    return size * (lines * LINE + (block.startsWith("<h2") ? 0.9 : 0.15));
  }
}
