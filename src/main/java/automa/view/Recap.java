package automa.view;

import automa.model.Language;
import java.util.List;
import java.util.Map;

/**
 * The story of a game. Jackson writes it as it is.
 *
 * @param turningPoint empty if nobody has won
 */
public record Recap(
    String title,
    List<String> briefing,
    List<Turn> turns,
    String verdict,
    String turningPoint,
    List<Cast> cast) {
  /** The map is the address of a picture, or empty. */
  public record Turn(String heading, List<String> lines, String map) {}

  /** One gang, with a line for each figure. */
  public record Cast(String name, List<String> lines) {}

  public String html(Language language, Words words) {
    return Template.fill("recap.html", words, Map.of("language", language.code(), "recap", this));
  }
}
