package automa.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A special ability. The automa pays for it and announces it; the player applies the effect. */
public record Trait(Map<String, Object> values) implements Entry {
  /** With none it is always on, and costs nothing. */
  public static final Field<Timing> WHEN =
      Field.of("when", Field.Type.CHOICE, null, (Object[]) Timing.values());

  public static final Field<Integer> CHI = Field.whole("chi", 0, Limits.NUMBER, null);
  public static final Field<Integer> COMBAT =
      Field.whole("combat", -Limits.NUMBER, Limits.NUMBER, 0);
  public static final Field<Length> WITHIN = Field.length("within");
  public static final Field<String> EFFECT = Field.text("effect");
  public static final List<Field<?>> FIELDS =
      List.of(NAME, WHEN, CHI, COMBAT, WITHIN, EFFECT, NOTES);

  /** Those on the page's form. */
  public static final List<Field<?>> CARD = FIELDS.subList(0, 6);

  public static Trait named(String name) {
    return new Trait(Map.of(NAME.key(), name));
  }

  @Override
  public List<Field<?>> fields() {
    return FIELDS;
  }

  public <T> Trait with(Field<T> field, @Nullable T value) {
    return new Trait(valuesWith(field, value));
  }

  public @Nullable Timing when() {
    return find(WHEN);
  }
}
