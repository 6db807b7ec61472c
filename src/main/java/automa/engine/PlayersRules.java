package automa.engine;

import automa.facts.Rules;
import java.util.List;

/**
 * The rules that decide for the player's side when the rules play both.
 *
 * @param playsThePlot without it the side only brawls
 */
public record PlayersRules(Rules rulebook, List<String> variants, boolean playsThePlot) {}
