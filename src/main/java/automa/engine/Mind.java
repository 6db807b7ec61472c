package automa.engine;

import automa.rulebook.Rulebook;
import java.util.List;

/** The rules that decide for the player's side when the rules play both, with their variants. */
public record Mind(Rulebook rulebook, List<String> variants) {}
