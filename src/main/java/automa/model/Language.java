package automa.model;

import java.util.Locale;

/** The languages that players read. */
public enum Language {
  EN,
  JA;

  /** Japanese in a Japanese locale, and otherwise English. */
  public static Language of(Locale locale) {
    return locale.getLanguage().equals("ja") ? JA : EN;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }
}
