package automa.facts;

/**
 * The actor has won a fight.
 *
 * @param attacking it was the attacker
 * @param free it was a free attack
 */
public record FightWon(String loser, String verb, boolean attacking, boolean free, int margin) {}
