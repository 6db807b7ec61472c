package automa.workshop;

import automa.engine.Request;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Mark;
import automa.model.Markers;
import automa.model.Piece;
import automa.model.State;
import automa.model.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What turned up on many tables, counted by kind, with the first table that showed each. */
public final class Findings<K> {
  private final Map<K, Finding<K>> byKind = new ConcurrentHashMap<>();

  /**
   * One kind of thing that turned up.
   *
   * @param position of its table among all those tried
   * @param request what to ask of the table to see it
   */
  public record Finding<K>(K kind, int count, int position, Table table, Request request) {
    /** With every piece, and every detail of those that are left, taken away that it can spare. */
    Finding<K> shrunk(boolean answersToo, BiPredicate<Table, Request> stillShows) {
      Table small = table;
      for (Piece piece : table.pieces().toList()) {
        Table smaller = small.without(piece.name());
        if (!piece.name().equals(request.character()) && stillShows.test(smaller, request)) {
          small = smaller;
        }
      }
      for (Figure figure : small.figures().toList()) {
        for (UnaryOperator<Table> plainer : ways(figure, small.markers()).toList()) {
          Table smaller = plainer.apply(small);
          small = !smaller.equals(small) && stillShows.test(smaller, request) ? smaller : small;
        }
      }
      for (Piece piece : answersToo ? small.pieces().toList() : List.<Piece>of()) {
        for (String question : small.markers().answersOf(piece.name()).keySet()) {
          Table smaller = new Change.SetAnswer(piece.name(), question, null).applyTo(small);
          small = stillShows.test(smaller, request) ? smaller : small;
        }
      }
      return new Finding<>(kind, count, position, small, request);
    }

    private static Stream<UnaryOperator<Table>> ways(Figure figure, Markers markers) {
      String name = figure.name();
      Stream<UnaryOperator<Figure>> profile =
          Stream.concat(
              Stream.of(
                  each -> each.with(each.profile().disarmed()), each -> each.withBonusDice(0)),
              figure.profile().traits().stream()
                  .map(
                      trait ->
                          each ->
                              each.with(
                                  each.profile()
                                      .withTraits(
                                          each.profile().traits().stream()
                                              .filter(other -> !other.equals(trait))
                                              .toList()))));
      Stream<Change> counters =
          Stream.of(
                  State.BUILT_IN.stream()
                      .filter(mark -> mark != Mark.OUT)
                      .<Change>map(mark -> new Change.SetMark(name, mark, false)),
                  markers.statesOf(name).keySet().stream()
                      .<Change>map(state -> new Change.SetState(name, state, null)))
              .flatMap(each -> each);
      return Stream.concat(
          profile.map(change -> table -> table.with(change.apply(table.figure(name)))),
          counters.map(change -> change::applyTo));
    }
  }

  void add(K kind, int position, Table table, Request request) {
    byKind.merge(
        kind,
        new Finding<>(kind, 1, position, table, request),
        (one, other) -> {
          int order = Comparator.<Finding<K>>comparingInt(Finding::position).compare(one, other);
          Finding<K> first = order <= 0 ? one : other;
          return new Finding<>(
              kind, one.count() + other.count(), first.position(), first.table(), first.request());
        });
  }

  List<Finding<K>> commonestFirst() {
    return byKind.values().stream()
        .sorted(
            Comparator.<Finding<K>>comparingInt(finding -> -finding.count())
                .thenComparingInt(Finding::position)
                .thenComparing(finding -> String.valueOf(finding.kind())))
        .toList();
  }
}
