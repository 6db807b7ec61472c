package automa.facts;

/** One die as it fell; position counts from 0. */
public record Die(int face, int position) {}
