package automa.facts;

import automa.model.Rank;

/**
 * An automa character that has just been put out.
 *
 * @param left how many of the gang are still in play
 * @param whole how many it has had in all
 */
public record Casualty(String name, Rank rank, int left, int whole) {}
