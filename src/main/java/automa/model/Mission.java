package automa.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What makes one game differ from a plain brawl.
 *
 * @param seed behind the rules' random choices
 * @param settings this table's own values for declared settings
 * @param diceSeed behind the rules' own dice in this activation; 0 to use the seed
 * @param decks the cards left in each, the top one first
 * @param called who the player has said has won: automa, player or draw; or empty
 * @param rolls the faces that a scenario has fixed, by the die's name
 */
@RecordBuilder
public record Mission(
    List<String> variants,
    List<Objective> objectives,
    long seed,
    Map<String, Object> settings,
    long diceSeed,
    Map<String, Integer> rolls,
    int turn,
    Map<String, List<String>> decks,
    Plot plot,
    String called)
    implements MissionBuilder.With {
  public static final Mission NONE =
      new Mission(List.of(), List.of(), 0, Map.of(), 0, Map.of(), 1, Map.of(), Plot.NONE, "");

  /** The same dice until the seed moves on, and another for each character, name and size. */
  public int roll(String character, String name, int sides, int occasion) {
    return rolls.getOrDefault(
        name,
        Dice.face(
            diceSeed == 0 ? seed : diceSeed,
            sides,
            character.hashCode(),
            name.hashCode(),
            sides,
            occasion));
  }

  public Mission withNextDice() {
    return withDiceSeed(Dice.after(diceSeed == 0 ? seed : diceSeed));
  }

  public Side attacker() {
    return plot.attacker();
  }

  /** The ids of the packs that count for everyone. */
  public Set<String> packs() {
    Set<String> ids = plot.packs();
    variants.forEach(variant -> ids.add(Pack.Kind.VARIANTS.id(variant)));
    return ids;
  }

  /** The cards left in a deck, or if there are none, all of them shuffled. */
  public List<String> deck(String name, List<String> whole) {
    List<String> left = decks.getOrDefault(name, List.of());
    return left.isEmpty()
        ? Dice.shuffled(whole, seed + diceSeed, 31L * name.hashCode() + turn)
        : left;
  }
}
