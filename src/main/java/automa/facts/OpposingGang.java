package automa.facts;

/**
 * The gang that the actor is up against.
 *
 * @param protagonistOut it had a protagonist, and has none in play
 */
public record OpposingGang(boolean protagonistOut) {}
