package automa.model;

import org.jspecify.annotations.Nullable;

/**
 * Something wrong in what the user gave us.
 *
 * @param file empty when the mistake is in no file
 * @param line 0 when it is on no one line
 * @param source the text of that line, or empty
 */
public record Mistake(String file, int line, Phrase cause, @Nullable Phrase mend, String source) {
  public static Mistake of(String key, Object... values) {
    return at("", 0, key, values);
  }

  public static Mistake at(String file, int line, String key, Object... values) {
    return new Mistake(file, line, Phrase.of(key, values), null, "");
  }

  public Mistake mendedBy(@Nullable Phrase likelyMend) {
    return new Mistake(file, line, cause, likelyMend, source);
  }

  /** With its line of this text as the source. */
  public Mistake quoting(String text) {
    String quoted = line == 0 ? "" : text.lines().skip(line - 1L).findFirst().orElse("").strip();
    return new Mistake(file, line, cause, mend, quoted);
  }
}
