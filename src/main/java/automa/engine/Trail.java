package automa.engine;

import automa.model.Change;
import automa.model.Point;
import automa.model.Table;
import automa.model.Travel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The way that a piece has gone on a map. An arrival has just one point. */
public record Trail(String piece, List<Point> path) {
  /** Steps count only if they have not been drawn already, as orders. */
  public static List<Trail> of(List<GameEvent> events, boolean steps) {
    List<Trail> trails = new ArrayList<>();
    for (GameEvent event : events) {
      if (event instanceof GameEvent.Changed changed) {
        of(changed.change(), changed.before()).ifPresent(trails::add);
      } else if (event instanceof GameEvent.Stepped made) {
        String actor = made.activation().character();
        Travel travel = made.step().travel();
        if (steps && travel != null && !travel.path().isEmpty()) {
          trails.add(new Trail(actor, travel.path()));
        }
        made.step().effects().stream()
            .filter(change -> !change.piece().equals(actor))
            .forEach(change -> of(change, made.table()).ifPresent(trails::add));
      }
    }
    return trails;
  }

  private static Optional<Trail> of(Change change, Table before) {
    if (change instanceof Change.Enter enter && enter.at() != null) {
      return Optional.of(new Trail(enter.piece(), List.of(enter.at())));
    }
    if (change instanceof Change.Move move && move.to() != null) {
      Stream<Point> from = Stream.ofNullable(before.piece(move.piece()).at());
      return Optional.of(
          new Trail(move.piece(), Stream.concat(from, Stream.of(move.to())).toList()));
    }
    return Optional.empty();
  }
}
