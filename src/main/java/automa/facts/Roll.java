package automa.facts;

/** A whole roll, once its successes are counted. */
public record Roll(int successes, int failures) {}
