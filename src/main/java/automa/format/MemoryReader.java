package automa.format;

import automa.model.Length;
import automa.model.Point;
import automa.model.Slot;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a memory, by the slots that manifests declare. */
public record MemoryReader(Placement placement) {
  /**
   * A value for each slot that is given one or has a default.
   *
   * @param idle the keys of packs that are off, which are let through and dropped
   */
  public Map<String, Object> read(
      Value mapping,
      Map<String, Slot> slots,
      Collection<String> idle,
      @Nullable Point at,
      boolean withDefaults) {
    Fields fields =
        Fields.of(
            mapping, Stream.concat(slots.keySet().stream(), idle.stream()).distinct().toList());
    Map<String, Object> memory = new LinkedHashMap<>();
    slots.forEach(
        (key, slot) ->
            value(slot, fields.get(key))
                .or(
                    () ->
                        Optional.ofNullable(
                            withDefaults ? slot.initial(placement.scale(), at) : null))
                .ifPresent(value -> memory.put(key, value)));
    return memory;
  }

  public Optional<Object> value(Slot slot, Value given) {
    if (given.absent()) {
      return Optional.empty();
    }
    Optional<?> value =
        switch (slot.type()) {
          case WHOLE -> given.whole(slot.least(), slot.most());
          case LENGTH -> given.length().map(length -> Length.of(placement.scale().of(length)));
          case POINT -> placement.point(given);
          case CHOICE -> given.oneOf(slot.choices(), "value.unknown-word");
          case FLAG -> given.flag();
          case RECTANGLES ->
              Optional.of(
                  given.items().stream()
                      .flatMap(item -> placement.rectangle(item).stream())
                      .toList());
          case TEXT -> given.text();
        };
    return value.map(Object.class::cast);
  }
}
