package automa.facts;

/**
 * Something to be remembered.
 *
 * @param owner a character's name; empty for the automa gang
 */
public record Note(String owner, String key, Object value) {}
