package automa.format;

import automa.model.Length;
import automa.model.Point;
import automa.model.Rectangle;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** Memory and points, as a table file has them. */
public final class MemoryWriter {
  private MemoryWriter() {}

  /** Unrounded, so that a saved game goes on exactly as it would have. */
  static void put(ObjectNode owner, String key, Map<String, Object> memory) {
    if (!memory.isEmpty()) {
      owner.set(key, Json.tree(plain(memory, PlainJson::exact)));
    }
  }

  /** A memory, or any one value of one, with its numbers rounded for reading. */
  public static Object plain(Object value) {
    return plain(value, PlainJson::number);
  }

  private static Object plain(Object value, DoubleFunction<Object> number) {
    if (value instanceof Map<?, ?> memory) {
      Map<Object, Object> plain = new LinkedHashMap<>();
      memory.forEach((key, each) -> plain.put(key, plain(each, number)));
      return plain;
    }
    if (value instanceof List<?> several) {
      return several.stream().map(each -> plain(each, number)).toList();
    }
    if (value instanceof Length length) {
      return number.apply(length.amount());
    }
    if (value instanceof Point point) {
      return DoubleStream.of(point.x(), point.y()).mapToObj(number).toList();
    }
    return value instanceof Rectangle box
        ? DoubleStream.of(box.x(), box.y(), box.width(), box.depth()).mapToObj(number).toList()
        : value;
  }
}
