package automa.model;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A length as it was written: a stick, an amount with a unit, or a bare amount in the table's
 * units. A {@link Scale} turns it into a number.
 */
public record Length(double amount, @Nullable Units units, @Nullable Stick stick) {
  private static final Pattern AMOUNT =
      Pattern.compile(
          "([+-]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:e[+-]?\\d++)?) ?(cm|mm|in|inch|inches|\"|”|′′)?");

  public static Length of(double amount) {
    return new Length(amount, null, null);
  }

  /** What a rule may give as a length: one of these, its text, or a number in the table's units. */
  public static Length from(Object given) {
    if (given instanceof Length length) {
      return length;
    }
    if (given instanceof Number number && !Double.isNaN(number.doubleValue())) {
      return of(number.doubleValue());
    }
    return parse(String.valueOf(given))
        .orElseThrow(() -> new IllegalArgumentException("\"" + given + "\" is not a length"));
  }

  /** Reads long, 12, 12cm, 120 mm, 5in or 5". */
  public static Optional<Length> parse(String text) {
    String typed = Names.key(text);
    for (Stick stick : Stick.values()) {
      if (typed.equals(Names.word(stick))) {
        return Optional.of(stick.length());
      }
    }
    Matcher parts = AMOUNT.matcher(typed);
    if (!parts.matches()) {
      return Optional.empty();
    }
    double amount = Double.parseDouble(parts.group(1));
    return Optional.of(
        switch (requireNonNullElse(parts.group(2), "")) {
          case "" -> of(amount);
          case "cm" -> new Length(amount, Units.CM, null);
          case "mm" -> new Length(amount / 10, Units.CM, null);
          default -> new Length(amount, Units.IN, null);
        });
  }
}
