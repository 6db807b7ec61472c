package automa.workshop;

import automa.engine.Request;
import automa.model.Piece;
import automa.model.Table;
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
    /** With every piece taken away that it can do without. */
    Finding<K> shrunk(BiPredicate<Table, Request> stillShows) {
      Table small = table;
      for (Piece piece : table.pieces().toList()) {
        Table smaller = small.without(piece.name());
        if (!piece.name().equals(request.character()) && stillShows.test(smaller, request)) {
          small = smaller;
        }
      }
      return new Finding<>(kind, count, position, small, request);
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
