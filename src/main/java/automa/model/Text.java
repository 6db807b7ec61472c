package automa.model;

/** Words already said in both languages, so that they outlast the rules that they came from. */
public record Text(String en, String ja) {
  public String in(Language language) {
    return language == Language.JA ? ja : en;
  }
}
