package automa.facts;

import java.util.List;

/**
 * What the actor is about to suffer for losing a fight.
 *
 * @param allowed the names of all the effects that the margin paid for
 */
public record Suffering(String effect, List<String> allowed) {}
