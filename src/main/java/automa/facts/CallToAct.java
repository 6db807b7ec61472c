package automa.facts;

/**
 * The actor has been called to act at once, by a friend's step.
 *
 * @param verb of that step, such as rally
 * @param by the friend's name
 */
public record CallToAct(String verb, String by) {}
