package automa.view;

import automa.engine.Deed;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Rank;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Something in a game that is worth telling, found by comparing one table with the next.
 *
 * @param weight how much it mattered
 * @param favours the gang that it was good for, if either
 */
record Happening(Phrase words, int weight, Side favours) {
  private static final int PLOT = 6;

  /** The deeds say who did it, where that is known. */
  static List<Happening> between(Table before, Table after, List<Deed> deeds) {
    List<Happening> all = new ArrayList<>();
    for (Piece is : after.pieces().toList()) {
      before
          .findPiece(is.name())
          .flatMap(was -> of(was, is, before, after, deeds))
          .ifPresent(all::add);
    }
    return all;
  }

  /** Who last won a fight against a piece, or acted on a feature; or empty. */
  static String culprit(Piece piece, List<Deed> deeds) {
    return deeds.stream()
        .filter(
            deed -> deed.target().equals(piece.name()) && deed.won() == (piece instanceof Figure))
        .map(Deed::character)
        .reduce("", (first, second) -> second);
  }

  private static int stature(Rank rank) {
    return switch (rank) {
      case EXTRA -> 0;
      case BRUISER -> 1;
      case PROTAGONIST -> 2;
    };
  }

  private static Optional<Happening> of(
      Piece was, Piece is, Table before, Table after, List<Deed> deeds) {
    String name = is.name();
    String by = culprit(is, deeds);
    Side side = is instanceof Figure ? after.sideOf(name) : Side.NEUTRAL;
    Side against = side == Side.NEUTRAL ? Side.NEUTRAL : side.other();
    int rank = is instanceof Figure figure ? stature(figure.rank()) : 0;
    boolean mattered = !is.get(Piece.ROLE).isEmpty() && !after.mission().plot().name().isEmpty();
    Predicate<String> became = state -> is.has(state) && !was.has(state);
    Function<String, Phrase> told =
        what -> Phrase.of("recap." + what + (by.isEmpty() ? "" : "-by"), name, by);
    Happening found = null;
    if (became.test(State.OUT)) {
      found =
          is instanceof Figure
              ? new Happening(told.apply("out"), 2 + 2 * rank, against)
              : new Happening(told.apply("destroyed"), PLOT, after.mission().attacker());
    } else if (became.test(State.CARRIED)) {
      String carrier = after.carrierOf(name).map(Figure::name).orElse("");
      found =
          new Happening(
              Phrase.of("log.picks-up", carrier, name), mattered ? PLOT : 1, after.sideOf(carrier));
    } else if (was.has(State.CARRIED) && !is.has(State.CARRIED)) {
      String carrier = before.carrierOf(name).map(Figure::name).orElse("");
      boolean gone = is.has(State.LEFT);
      Side carriers = before.sideOf(carrier);
      found =
          new Happening(
              Phrase.of(gone ? "recap.escapes" : "recap.drops", carrier, name),
              mattered ? PLOT : 1,
              gone ? carriers : carriers.other());
    } else if (became.test(State.LEFT) && was.get(Figure.CARRYING).isEmpty()) {
      found = new Happening(Phrase.of("recap.leaves", name), 0, Side.NEUTRAL);
    } else if (was.has(State.RESERVE) && is.inPlay()) {
      found = new Happening(Phrase.of("log.enters", name), 1, side);
    } else if (is.get(Figure.WOUNDS) > was.get(Figure.WOUNDS)) {
      found = new Happening(told.apply("wounded"), 1 + rank, against);
    } else if (became.test(State.PRONE)) {
      found = new Happening(told.apply("prone"), 1, against);
    } else if (is instanceof Feature) {
      return is.declaredStates().keySet().stream()
          .filter(became)
          .findFirst()
          .map(
              state ->
                  new Happening(
                      Phrase.of("change.give", name, State.label(state)), 1, Side.NEUTRAL));
    }
    return Optional.ofNullable(found);
  }
}
