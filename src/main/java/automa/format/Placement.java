package automa.format;

import static java.util.Objects.requireNonNull;

import automa.geometry.Ground;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Limits;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Scale;
import automa.model.Span;
import automa.words.Names;
import automa.words.Phrase;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads where things are, and holds them to the table's layout. */
public record Placement(Layout.@Nullable Mapped map, Scale scale) {
  private static final List<String> DIRECTIONS = List.of("up", "right", "down", "left");

  /** The centre of a piece, which a mapped table needs for each one in play. */
  @Nullable Point at(Value value, String name, boolean inPlay) {
    if (value.absent()) {
      if (map != null && inPlay) {
        value.wrong(Phrase.of("mend.at"), "at.missing", name);
      }
      return null;
    }
    if (map == null) {
      value.wrong(Phrase.of("mend.table-size"), "at.no-map");
      return null;
    }
    Point at = point(value).orElse(null);
    if (at != null && inPlay) {
      if (!new Rectangle(0, 0, map.width(), map.depth()).holds(at)) {
        value.wrong(null, "at.off-table", name, map.width(), map.depth());
      }
      Ground.of(map)
          .trap(at)
          .ifPresent(
              trap -> value.wrong(null, "at.in-" + Names.word(requireNonNull(trap.kind())), name));
    }
    return at;
  }

  Optional<Point> point(Value value) {
    return numbers(value, 2, "at.not-point", "mend.at")
        .map(both -> new Point(both.get(0), both.get(1)));
  }

  Optional<Rectangle> rectangle(Value value) {
    return numbers(value, 4, "terrain.not-rect", "mend.rect")
        .map(four -> new Rectangle(four.get(0), four.get(1), four.get(2), four.get(3)))
        .flatMap(
            box ->
                box.width() >= Span.GRAIN && box.depth() >= Span.GRAIN
                    ? Optional.of(box)
                    : value.wrong(Phrase.of("mend.rect"), "terrain.no-size"));
  }

  private Optional<List<Double>> numbers(Value value, int count, String otherwise, String mend) {
    List<Value> parts = value.node() instanceof Node.Items ? value.items() : List.of();
    if (parts.size() != count) {
      boolean split = parts.size() > count && parts.size() <= 2 * count;
      return value.wrong(Phrase.of(split ? "mend.comma-in-point" : mend), otherwise);
    }
    List<Double> numbers = parts.stream().flatMap(part -> coordinate(part).stream()).toList();
    return numbers.size() == count ? Optional.of(numbers) : Optional.empty();
  }

  private Optional<Double> coordinate(Value value) {
    return value
        .required()
        .amount("value.not-length")
        .map(scale::of)
        .flatMap(
            along ->
                Math.abs(along) > Limits.LENGTH
                    ? value.wrong(null, "limit.length", value.text().orElseThrow(), Limits.LENGTH)
                    : Optional.of(along + 0.0));
  }

  static @Nullable Double facing(Value value) {
    for (int quarter = 0; quarter < DIRECTIONS.size(); quarter++) {
      if (value.is(DIRECTIONS.get(quarter))) {
        return 90.0 * quarter;
      }
    }
    return value
        .text()
        .flatMap(
            typed ->
                Length.parse(typed).isPresent()
                    ? value.number()
                    : value.wrong(Names.mend(typed, DIRECTIONS), "value.unknown-word", typed))
        .orElse(null);
  }
}
