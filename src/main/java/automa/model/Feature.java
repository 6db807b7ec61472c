package automa.model;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A location feature: scenery worth going to. */
public record Feature(Map<String, Object> values) implements Piece {
  public static final Field<FeatureKind> KIND =
      Field.of("kind", Field.Type.CHOICE, FeatureKind.PROP, (Object[]) FeatureKind.values());

  /** With none it never runs out. */
  public static final Field<Integer> USES = Field.whole("uses", 0, Limits.NUMBER, null);

  public static final Field<List<String>> USED_BY = Field.of("usedBy", Field.Type.NAMES, List.of());
  public static final Field<Length> SIZE = Field.length("size");
  public static final List<Field<?>> FIELDS =
      List.of(
          NAME, KIND, USES, USED_BY, SIZE, AT, DRAGGED, ROLE, DEPLOYED, MEMORY, NOTES, STATES,
          ANSWERS);

  /** Those on the page's form. */
  public static final List<Field<?>> CARD = FIELDS.subList(0, 3);

  /** Of the usual size, unused, with no place and no limit to its uses. */
  public static Feature of(String name, FeatureKind kind) {
    return new Feature(Map.of(NAME.key(), name)).with(KIND, kind);
  }

  @Override
  public List<Field<?>> fields() {
    return FIELDS;
  }

  @Override
  public <T> Feature with(Field<T> field, @Nullable T value) {
    return new Feature(valuesWith(field, value));
  }

  @Override
  public @Nullable Length diameter() {
    return find(SIZE);
  }

  public FeatureKind kind() {
    return get(KIND);
  }

  Feature withUsers(UnaryOperator<Stream<String>> change) {
    return with(USED_BY, change.apply(get(USED_BY).stream()).distinct().sorted().toList());
  }
}
