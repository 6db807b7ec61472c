package automa.model;

/** A die of a rule's own, as it fell for a character. */
public record DieRoll(String character, String name, int sides, int face) {}
