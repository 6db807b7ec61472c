package automa.facts;

/** The automa gang's pool of chi. */
public record Chi(int current, int starting) {}
