package automa.facts;

/**
 * The actor has won a fight.
 *
 * @param attacking it was the attacker
 * @param free it was a free attack
 * @param total its die with all that was added to it
 */
public record FightWon(
    String loser,
    String verb,
    boolean attacking,
    boolean free,
    int margin,
    int total,
    int loserTotal,
    int die,
    int loserDie) {}
