package automa.model;

import java.util.List;
import java.util.Map;

/**
 * Something that a plot or a complication needs on the table.
 *
 * @param ranks of a gang's figures, those that can play it, the likeliest first
 * @param place the location's name for where a new piece goes
 * @param attacker the kind of objective that it is to the attacker, or empty
 * @param defender the same for the defender
 * @param tap what the page offers a player who attacks: pick-up, destroy, or empty
 * @param keys more that the piece is given, as in a table file
 */
public record Role(
    String name,
    Holder is,
    int count,
    List<Rank> ranks,
    String place,
    String attacker,
    String defender,
    String tap,
    Map<String, Object> keys) {
  /** What can play it. */
  public enum Holder {
    FEATURE,
    NEUTRAL,
    ATTACKER,
    DEFENDER
  }

  /** All that could. */
  public List<? extends Piece> among(Table table) {
    Side attacking = table.mission().attacker();
    return switch (is) {
      case FEATURE -> table.features();
      case NEUTRAL -> table.neutrals().characters();
      case ATTACKER -> table.gang(attacking).characters();
      case DEFENDER -> table.gang(attacking.other()).characters();
    };
  }

  /** Those that do. */
  public List<? extends Piece> on(Table table) {
    return among(table).stream().filter(piece -> piece.get(Piece.ROLE).equals(name)).toList();
  }

  /** The kind of objective that it is to a side, or empty. */
  public String goalOf(Side side, Table table) {
    return side == Side.NEUTRAL ? "" : side == table.mission().attacker() ? attacker : defender;
  }
}
