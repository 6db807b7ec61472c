package automa.store;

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
      } else {
        Value first =
            fields.values.putIfAbsent(
                key, new Value(key, entry.line(), entry.node(), entry.mistakes()));
        if (first != null) {
          entry.wrong(
              Phrase.of(entry.isMapping() ? "mend.join" : "mend.keep-one"),
              "key.repeated",
              first.line());
        }
      }
    }
    return fields;
  }

  static Fields with(Value whole, List<Field<?>> fields) {
    return of(whole, fields.stream().map(Field::key).toList());
  }

  /** The values of a mapping whose keys may be any names. */
  public static List<Value> entries(Value whole) {
    return entries(whole, key -> true);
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
    Value given = values.get(key);
    return given != null
        ? given
        : new Value(key, whole.line(), whole.saying("").node(), whole.mistakes());
  }

  /** Whether the key is written at all, even with nothing after it. */
  public boolean has(String key) {
    return values.containsKey(key);
  }

  public String notes() {
    return get("notes").text().orElse("");
  }

  /** Stops at a later format, whose other keys would only look like mistakes. */
  public static int checkFormat(Value whole, int latest) {
    int format = 1;
    if (whole.node() instanceof Node.Entries mapping) {
      for (Node.Entry entry : mapping.entries()) {
        if (Names.keyword(entry.key()).equals("format")) {
          format =
              Value.of("format", entry.value(), whole.mistakes()).whole(1, Limits.NUMBER).orElse(1);
          if (format > latest) {
            throw whole
                .mistakes()
                .fatal(
                    entry.line(),
                    Phrase.of("file.later-format", format),
                    Phrase.of("mend.upgrade"));
          }
        }
      }
    }
    return format;
  }
}
