package automa.facts;

/** The player has failed this many dice. */
public record Reaction(int failures) {}
