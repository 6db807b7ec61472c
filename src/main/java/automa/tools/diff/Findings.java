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
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;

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
    Finding<K> shrunk(boolean answersToo, BiFunction<Table, Request, Optional<K>> search) {
      Predicate<Table> stillShows =
          smaller -> search.apply(smaller, request).equals(Optional.of(kind));
      Table small = table;
      for (Piece piece : table.pieces().toList()) {
        Table smaller = small.without(piece.name());
        if (!piece.name().equals(request.character()) && stillShows.test(smaller)) {
          small = smaller;
        }
      }
      for (Piece piece : small.pieces().toList()) {
        for (Change plainer : ways(piece, answersToo)) {
          Table smaller = plainer.applyTo(small);
          small = !smaller.equals(small) && stillShows.test(smaller) ? smaller : small;
        }
        for (Trait trait : piece.get(Figure.TRAITS)) {
          Figure figure = small.figure(piece.name());
          List<Trait> rest =
              figure.traits().stream().filter(other -> !other.equals(trait)).toList();
          Table smaller = small.with(figure.with(Figure.TRAITS, rest));
          small = stillShows.test(smaller) ? smaller : small;
        }
      }
      return new Finding<>(kind, count, position, small, request);
    }

    private Finding<K> plus(Finding<K> other) {
      Finding<K> first = position <= other.position ? this : other;
      return new Finding<>(kind, count + other.count, first.position, first.table, first.request);
    }

    private static List<Change> ways(Piece piece, boolean answersToo) {
      String name = piece.name();
      List<Change> ways = new ArrayList<>();
      ways.add(new Change.SetField<>(name, Figure.RANGE, null));
      ways.add(new Change.SetField<>(name, Figure.BONUS_DICE, 0));
      piece.get(Piece.STATES).keySet().stream()
          .filter(state -> !State.ABSENT.contains(state))
          .forEach(state -> ways.add(Change.mark(name, state, false)));
      piece.get(Piece.ANSWERS).keySet().stream()
          .filter(any -> answersToo)
          .forEach(question -> ways.add(new Change.SetAnswer(name, question, null)));
      return ways;
    }
  }

  void add(K kind, int position, Table table, Request request) {
    byKind.merge(kind, new Finding<>(kind, 1, position, table, request), Finding::plus);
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
