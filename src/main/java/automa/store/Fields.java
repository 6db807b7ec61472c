package automa.store;

import static java.util.Objects.requireNonNull;

import automa.model.Field;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A mapping whose keys are known in advance, matched in any case and with or without _ and -. */
public final class Fields {
  private static final Pattern DIGITS = Pattern.compile("\\d+ ?(cm|mm|in|\")?");

  private final Value whole;
  private final Map<String, Value> values = new HashMap<>();

  private Fields(Value whole) {
    this.whole = whole;
  }

  public static Fields of(Value whole, List<String> keys) {
    Fields fields = new Fields(whole);
    Map<String, String> known = new HashMap<>();
    keys.forEach(key -> known.put(Names.keyword(key), key));
    for (Value entry : entries(whole, key -> false)) {
      String key = known.get(Names.keyword(entry.label()));
      if (key == null) {
        entry.wrong(mend(entry.label(), keys), "key.unknown");
        continue;
      }
      Value first = fields.values.putIfAbsent(key, entry.labelled(key));
      if (first != null) {
        Phrase mend = Phrase.of(entry.isMapping() ? "mend.join" : "mend.keep-one");
        entry.wrong(mend, "key.repeated", first.line());
      }
    }
    return fields;
  }

  static Fields with(Value whole, List<Field<?>> fields) {
    return of(whole, fields.stream().map(Field::key).toList());
  }

  /** A mapping's values, each labelled with its key as typed. */
  public static List<Value> entries(Value whole, Predicate<String> isName) {
    if (!(whole.node() instanceof Node.Entries mapping)) {
      if (!whole.absent()) {
        whole.wrong(Phrase.of("mend.mapping"), "value.not-mapping");
      }
      return List.of();
    }
    List<Value> entries = new ArrayList<>();
    for (Node.Entry entry : mapping.entries()) {
      Value value =
          new Value(Names.tidy(entry.key()), entry.line(), entry.value(), whole.mistakes());
      Value before = entries.isEmpty() ? null : entries.get(entries.size() - 1);
      // In braces, "move: 7,5" is "move: 7" followed by a key 5.
      if (before != null
          && before.node() instanceof Node.Text number
          && value.absent()
          && DIGITS.matcher(Names.key(entry.key())).matches()
          && DIGITS.matcher(Names.key(number.text())).matches()
          && !isName.test(entry.key())) {
        String typed = number.text() + "," + entry.key();
        before.wrong(Value.decimalPoint(typed), "value.decimal-comma", typed);
      } else {
        entries.add(value);
      }
    }
    return entries;
  }

  private static Phrase mend(String typed, List<String> keys) {
    if (typed.contains("：")) {
      return Phrase.of("mend.full-width");
    }
    return typed.contains(":") ? Phrase.of("mend.space-after-colon") : Names.mend(typed, keys);
  }

  /** The value under this key; an absent one stands at the mapping's line. */
  public Value get(String key) {
    return has(key) ? requireNonNull(values.get(key)) : whole.saying("").labelled(key);
  }

  /** Whether the key is written at all, even with nothing after it. */
  public boolean has(String key) {
    return values.containsKey(key);
  }

  /** Whether the key has something after it. */
  boolean gives(String key) {
    return !get(key).absent();
  }

  /** Empty unless it is given. */
  String text(String key) {
    return get(key).typed();
  }

  /** No, unless it is given. */
  boolean flag(String key) {
    return get(key).flag().orElse(false);
  }

  /** Stops at a later format, whose other keys would only look like mistakes. */
  public static int checkFormat(Value whole, int latest) {
    int format = 1;
    if (whole.node() instanceof Node.Entries mapping) {
      for (Node.Entry entry : mapping.entries()) {
        if (Names.keyword(entry.key()).equals("format")) {
          Value given = Value.of("format", entry.value(), whole.mistakes());
          format = given.whole(1, Limits.NUMBER).orElse(1);
          if (format > latest) {
            Phrase later = Phrase.of("file.later-format", format);
            throw whole.mistakes().fatal(entry.line(), later, Phrase.of("mend.upgrade"));
          }
        }
      }
    }
    return format;
  }
}
