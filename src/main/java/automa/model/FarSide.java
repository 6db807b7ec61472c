package automa.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The side of a feature that is turned away from a threat. */
public record FarSide(Piece shelter, Point threat) implements Piece {
  @Override
  public Map<String, Object> values() {
    return shelter.values();
  }

  @Override
  public List<Field<?>> fields() {
    return shelter.fields();
  }

  @Override
  public <T> Piece with(Field<T> field, @Nullable T value) {
    return shelter.with(field, value);
  }

  @Override
  public @Nullable Length diameter() {
    return shelter.diameter();
  }
}
