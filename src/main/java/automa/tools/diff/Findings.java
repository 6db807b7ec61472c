package automa.tools.diff;

import automa.engine.Request;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Piece;
import automa.model.State;
import automa.model.Table;
import automa.model.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;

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
      for (Piece piece : small.pieces().toList()) {
        for (Change plainer : ways(piece, answersToo)) {
          Table smaller = plainer.applyTo(small);
          small = !smaller.equals(small) && stillShows.test(smaller, request) ? smaller : small;
        }
        for (Trait trait : piece.get(Figure.TRAITS)) {
          Figure figure = small.figure(piece.name());
          Table smaller =
              small.with(
                  figure.with(
                      Figure.TRAITS,
                      figure.traits().stream().filter(other -> !other.equals(trait)).toList()));
          small = stillShows.test(smaller, request) ? smaller : small;
        }
      }
      return new Finding<>(kind, count, position, small, request);
    }

    private static List<Change> ways(Piece piece, boolean answersToo) {
      String name = piece.name();
      List<Change> ways =
          new ArrayList<>(
              List.of(
                  new Change.SetField<>(name, Figure.RANGE, null),
                  new Change.SetField<>(name, Figure.BONUS_DICE, 0)));
      piece.get(Piece.STATES).keySet().stream()
          .filter(state -> !state.equals(State.OUT))
          .forEach(state -> ways.add(Change.mark(name, state, false)));
      piece.get(Piece.ANSWERS).keySet().stream()
          .filter(any -> answersToo)
          .forEach(question -> ways.add(new Change.SetAnswer(name, question, null)));
      return ways;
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
