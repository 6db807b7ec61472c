package automa.game;

import automa.engine.Request;
import automa.engine.Step;
import automa.facts.Activation;
import automa.model.Observations;
import automa.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What the player sees at a moment, and all that can be tapped. Its steps are only proposed: the
 * next tap makes them so.
 *
 * @param actor whom it is about, or empty
 * @param after the moment once every step is taken
 * @param waiting the others who could go instead, each with whether only a measurement could say
 *     that it should not
 */
public record Scene(
    Kind kind,
    String actor,
    List<Line> lines,
    Prompt prompt,
    GameState after,
    Map<String, Boolean> waiting) {
  /** What is wanted of the player. */
  public enum Kind {
    DICE,
    QUESTION,
    ORDER,
    FIGHT,
    PLAYER,
    OVER,
    FAULT
  }

  /**
   * One proposed step.
   *
   * @param before the moment just before it
   * @param instead the ways of not taking it
   */
  public record Line(GameState before, Step step, Phrase text, List<Button> instead) {
    public Activation activation() {
      return before.go().activation();
    }
  }

  /** The question at the foot of a scene. */
  public record Prompt(Phrase text, List<Phrase> hints, List<Row> rows) {}

  /** Buttons that belong together. */
  public record Row(Phrase label, List<Button> buttons) {
    static final Phrase NO_LABEL = Phrase.of("");

    static Row of(Button... buttons) {
      return new Row(NO_LABEL, List.of(buttons));
    }
  }

  /**
   * Something to tap.
   *
   * @param id its name in a request: a word for what it does, and after colons, to what
   * @param says what tapping it asserts of the real table
   */
  public record Button(String id, Phrase label, Observations says, Supplier<GameState> press) {
    Button(String id, Phrase label, Supplier<GameState> press) {
      this(id, label, Observations.NOTHING, press);
    }
  }

  static Scene of(Kind kind, String actor, Prompt prompt, GameState moment) {
    return new Scene(kind, actor, List.of(), prompt, moment, Map.of());
  }

  static Phrase name(Object value) {
    return Phrase.of("{0}", value);
  }

  /** What decide would be asked to reach the same point. */
  public Request request(GameState shown) {
    if (!shown.goes().isEmpty()) {
      Activation.Kind why = shown.go().activation().kind();
      return Request.of(
          shown.go().character(), why == Activation.Kind.RALLIED ? Activation.Kind.OWN : why);
    }
    return kind == Kind.DICE && !shown.round().players()
        ? Request.of(actor, Activation.Kind.OWN)
        : Request.WHOLE_GANG;
  }

  public Stream<Button> buttons() {
    return Stream.concat(
            prompt.rows().stream().map(Row::buttons), lines.stream().map(Line::instead))
        .flatMap(List::stream);
  }
}
