package automa.words;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;

/** A message key and the values for its {0}, {1}, and so on. */
public record Phrase(String key, List<Object> values) {
  public static final Phrase NONE = of("");

  public Phrase {
    values = List.copyOf(values);
  }

  public static Phrase of(String key, Object... values) {
    return new Phrase(key, List.of(values));
  }

  /** A name or number, with no words round it. */
  public static Phrase just(Object value) {
    return of("{0}", value);
  }

  /** A message as a format. An apostrophe in it is only an apostrophe. */
  public static MessageFormat pattern(String message) {
    return new MessageFormat(message.replace("'", "''"), Locale.ENGLISH);
  }
}
