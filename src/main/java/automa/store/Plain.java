package automa.store;

import automa.model.Entry;
import automa.model.Field;
import automa.model.Gang;
import automa.model.Length;
import automa.model.Names;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.State;
import automa.model.Trait;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;

/** The game's values as the maps, lists, words and numbers of a file. */
public final class Plain {
  private Plain() {}

  /** With its numbers rounded for reading. */
  public static Object of(Object value) {
    return of(value, PlainJson::number);
  }

  /** Unrounded, so that a saved game goes on exactly as it would have. */
  public static Object exact(Object value) {
    return of(value, PlainJson::exact);
  }

  private static Object of(Object value, DoubleFunction<BigDecimal> number) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> plain = new LinkedHashMap<>();
      map.forEach((key, each) -> plain.put(key, of(each, number)));
      return plain;
    }
    if (value instanceof Collection<?> several) {
      return several.stream().map(each -> of(each, number)).toList();
    }
    if (value instanceof Entry entry) {
      return entry instanceof Trait && entry.values().size() == 1
          ? entry.name()
          : of(keys(entry), number);
    }
    if (value instanceof Length length) {
      BigDecimal amount = number.apply(length.amount());
      return length.stick() != null
          ? Names.word(length.stick())
          : length.units() != null ? amount.toPlainString() + Names.word(length.units()) : amount;
    }
    if (value instanceof Point point) {
      return of(List.of(point.x(), point.y()), number);
    }
    if (value instanceof Rectangle box) {
      return of(List.of(box.x(), box.y(), box.width(), box.depth()), number);
    }
    return value instanceof Double amount
        ? number.apply(amount)
        : value instanceof Enum ? Names.word(value) : value;
  }

  /** A choice is written even when it is the usual one. */
  private static Map<String, Object> keys(Entry entry) {
    Map<String, Object> keys = new LinkedHashMap<>();
    for (Field<?> field : entry.fields()) {
      keys.compute(
          field.key(),
          (key, none) ->
              field.type() == Field.Type.CHOICE ? entry.find(field) : entry.values().get(key));
    }
    if (entry instanceof Piece piece) {
      State.flags(true).stream()
          .filter(piece::has)
          .forEach(state -> keys.put(State.word(state), true));
      Map<String, Object> states = new TreeMap<>();
      piece
          .declaredStates()
          .forEach((state, turns) -> states.put(state, turns == 0 ? true : turns));
      keys.compute(Piece.STATES.key(), (key, all) -> states.isEmpty() ? null : states);
    } else if (entry instanceof Gang gang) {
      keys.put("characters", gang.characters());
    }
    return keys;
  }
}
