package automa.model;

import java.util.List;
import java.util.Map;

/**
 * What a game.yaml or a pack.yaml declares.
 *
 * @param events for each, whether it is about one character
 * @param effects for each, whether a fight can come to it
 * @param variants those that a plot or a complication switches on
 * @param objectives for each kind, what it can be set on
 */
public record Manifest(
    boolean needsMap,
    Map<String, Field<?>> memory,
    Map<String, Field<?>> gangMemory,
    Map<String, Boolean> events,
    Map<String, Objective.Target> objectives,
    List<Sign> show,
    Map<String, Setting> settings,
    Map<String, State> states,
    Map<String, RuleQuestion> questions,
    Map<String, Boolean> effects,
    Map<String, List<String>> decks,
    Map<String, Role> needs,
    List<String> variants) {
  /**
   * Something that the map shows of a character.
   *
   * @param keys the memory that it is drawn from, in the order that its kind gives
   */
  public record Sign(Kind kind, List<String> keys, String unless) {
    /** The kinds, with the type of each key. */
    public enum Kind {
      /** A word under the base. */
      LABEL,
      /** A circle: its radius and its centre. */
      RING,
      /** A wedge from the base: the bearing of its middle, its spread to each side, its length. */
      CONE,
      /** An angle that is not drawn, but is typed in degrees as those of a cone are. */
      ANGLE;

      public List<Field.Type> types() {
        return switch (this) {
          case LABEL -> List.of(Field.Type.CHOICE);
          case ANGLE -> List.of(Field.Type.WHOLE);
          case RING -> List.of(Field.Type.LENGTH, Field.Type.POINT);
          case CONE -> List.of(Field.Type.WHOLE, Field.Type.WHOLE, Field.Type.LENGTH);
        };
      }
    }
  }
}
