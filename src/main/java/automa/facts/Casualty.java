package automa.facts;

import automa.model.Rank;

/**
 * A character of a gang that has just been put out.
 *
 * @param left how many of the gang are not yet lost
 * @param whole how many it has had in all
 */
public record Casualty(String name, Rank rank, int left, int whole) {}
