package automa.facts;

/** The opponent that the actor has just beaten in a fight. */
public record Beaten(String name) {}
