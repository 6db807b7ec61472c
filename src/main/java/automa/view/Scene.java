package automa.view;

import automa.model.Side;
import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A prompt in words, as the page and the terminal show it. Jackson writes it as it is.
 *
 * @param reaction the actor is reacting to the player's failed dice
 * @param waiting the others who could roll instead
 * @param level those of them that only a measurement could put in order
 * @param finished in quick ask, it shows the last of the order
 */
@RecordBuilder
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Scene(
    Kind kind,
    int turn,
    Side side,
    int chi,
    int yourChi,
    List<String> notices,
    List<String> notes,
    @Nullable Actor actor,
    boolean reaction,
    List<Order> steps,
    String question,
    List<String> hints,
    @Nullable Sums fight,
    List<Row> rows,
    List<String> waiting,
    List<String> level,
    boolean finished)
    implements SceneBuilder.With {
  /** What it asks for. */
  public enum Kind {
    DICE,
    QUESTION,
    ORDER,
    FIGHT,
    PLAYER,
    OVER,
    FAULT
  }

  public record Actor(String name, String rank, String colour, List<String> traits) {}

  /** A proposed step. It also has all the keys that decide --json gives a step. */
  public record Order(
      String character,
      int number,
      String text,
      String why,
      String cost,
      String effects,
      String length,
      List<Key> buttons,
      @JsonAnyGetter Map<String, Object> decided) {}

  /** A fight's totals. It also has all the keys that decide --odds gives a fight. */
  public record Sums(
      List<Fighter> sides, String odds, String note, @JsonAnyGetter Map<String, Object> decided) {}

  public record Fighter(String name, String role, String total, List<String> parts) {}

  /**
   * Buttons under one heading. Its kind is that of the first.
   *
   * @param unlikely they are seldom wanted now, so the page folds them away
   */
  public record Row(String label, Button.Kind kind, List<Key> buttons, boolean unlikely) {}

  /** A button in words. */
  public record Key(String id, Button.Kind kind, String label) {}
}
