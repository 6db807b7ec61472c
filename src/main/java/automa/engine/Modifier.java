package automa.engine;

import automa.model.Phrase;

/** Something that a rule adds to one fighter's roll. */
public record Modifier(String on, int by, String rule, Phrase reason) {
  /** Tells it from the fight's other modifiers. Copies of one share it. */
  public String key() {
    return String.join("\n", on, rule, reason.key(), String.valueOf(reason.values()));
  }
}
