package automa.model;

import java.util.Objects;

/**
 * A number, or other value, that rules read. Its value is its field's default.
 *
 * @param page of the rulebook, or empty
 * @param toCheck it has not been checked against the rulebook by those who declared it
 * @param confirmed the player has checked it
 */
public record Setting(Field<?> field, String page, boolean toCheck, boolean confirmed) {
  public String key() {
    return field.key();
  }

  public Object value() {
    return Objects.requireNonNull(field.usual());
  }

  public boolean assumed() {
    return toCheck && !confirmed;
  }
}
