package automa.facts;

/** A trait that counts in this fight: one that was paid for, or that is always on. */
public record TraitInUse(Fighter fighter, String name, int combat) {}
