package automa.facts;

/** The acting gang's pool of chi. */
public record Chi(int current, int starting) {}
