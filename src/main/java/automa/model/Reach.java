package automa.model;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A length that can be costly to find, such as a route's, with what is cheap to know of it. */
public record Reach(double atLeast, BooleanSupplier far, Supplier<Gap> gap) {
  public static Reach of(Gap gap) {
    return new Reach(gap.span().least(), gap.span()::far, () -> gap);
  }

  public Span span() {
    return gap.get().span();
  }
}
