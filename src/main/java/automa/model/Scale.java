package automa.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

/** The settings as they apply to a table in these units. */
public record Scale(Settings settings, Units units) {
  public double of(Length length) {
    if (length.stick() != null) {
      return of(requireNonNull(requireNonNull(settings.sticks().get(units)).get(length.stick())));
    }
    return requireNonNullElse(length.units(), units).convert(length.amount(), units);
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
    return requireNonNullElse(figure.profile().move(), settings.move());
  }

  public int quality(Figure figure) {
    Profile profile = figure.profile();
    return requireNonNullElse(profile.quality(), settings.quality().get(profile.rank()));
  }
}
