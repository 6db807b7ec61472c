package automa.facts;

/** The turn that is being played, counting from 1. */
public record GameTurn(int number) {}
