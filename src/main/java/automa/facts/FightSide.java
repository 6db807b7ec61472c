package automa.facts;

/**
 * One of the two in a fight.
 *
 * @param verb melee or shoot
 * @param free it is a free attack on one who is leaving melee
 * @param actions those that the fighter has spent on it
 * @param chi what the fighter has paid for it, apart from traits
 */
public record FightSide(
    Fighter fighter,
    Fighter foe,
    String verb,
    boolean attacking,
    boolean free,
    int actions,
    int chi) {}
