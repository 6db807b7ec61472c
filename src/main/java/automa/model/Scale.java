package automa.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;

/** The settings as they apply to a table in these units. */
public record Scale(Settings settings, Units units) {
  private static final ThreadLocal<Scale> CURRENT = new ThreadLocal<>();

  /** For a rule's lengths that are given to something which knows no table, such as a point. */
  public static double amount(Object length) {
    return requireNonNull(CURRENT.get()).of(Length.from(length));
  }

  public void makeCurrent() {
    CURRENT.set(this);
  }

  public double of(Length length) {
    if (length.stick() != null) {
      return of(requireNonNull(requireNonNull(settings.sticks().get(units)).get(length.stick())));
    }
    return requireNonNullElse(length.units(), units).convert(length.amount(), units);
  }

  /** The same length, whose amount is now in the table's units. */
  public Length measured(Length length) {
    return new Length(of(length), null, length.stick());
  }

  /** A gap up to this is base contact. */
  public double contact() {
    return Span.snap(of(requireNonNull(settings.contact().get(units))));
  }

  /** How far out a dragged token may be. */
  public double slack() {
    return of(requireNonNull(settings.slack().get(units)));
  }

  public double radius(Piece piece) {
    return of(requireNonNullElse(piece.diameter(), settings.base().get(units))) / 2;
  }

  public Length move(Figure figure) {
    return requireNonNullElse(figure.find(Figure.MOVE), settings.move());
  }

  public int quality(Figure figure) {
    return requireNonNullElse(figure.find(Figure.QUALITY), settings.quality().get(figure.rank()));
  }

  /** A length so many sticks shorter. Below the shortest stick, each takes off half. */
  public double shorter(double length, int sticks) {
    double left = length;
    for (int i = 0; i < Math.min(sticks, Limits.ACTIONS); i++) {
      double last = left;
      left =
          Stream.of(Stick.values())
              .mapToDouble(stick -> of(stick.length()))
              .filter(stick -> stick < last - Span.GRAIN)
              .max()
              .orElse(last / 2);
    }
    return left;
  }
}
