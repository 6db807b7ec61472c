package automa.facts;

/**
 * Something that the player has reported.
 *
 * @param character whom it is about, or empty
 */
public record Event(String name, String character) {}
