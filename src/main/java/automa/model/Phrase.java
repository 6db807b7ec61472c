package automa.model;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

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

  /** A message as a format. An apostrophe in it is only an apostrophe, and {{ is a brace. */
  public static MessageFormat pattern(String message) {
    String quoted = message.replace("'", "''");
    return new MessageFormat(
        message.contains("{{")
            ? Pattern.compile("\\{\\{(\\{\\{|')*+")
                .matcher(quoted)
                .replaceAll(run -> "'" + run.group().replace("{{", "{") + "'")
            : quoted,
        Locale.ENGLISH);
  }

  /** The message that says just this text. */
  public static String literal(String text) {
    return text.replace("{", "{{");
  }
}
