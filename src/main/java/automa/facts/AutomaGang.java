package automa.facts;

/**
 * The acting gang.
 *
 * @param rallied it has rallied this turn
 */
public record AutomaGang(int points, boolean rallied, Memory memory) {
  @Override
  public boolean rallied() {
    return memory.view.matching().read("", Property.Kind.GANG_RALLIED, rallied);
  }

  /** It is the attacker of the plot. */
  public boolean attacking() {
    return memory.view.side() == memory.view.table().mission().attacker();
  }

  /** The top card of a declared deck. */
  public String top(String deck) {
    return memory.view.table().mission().deck(deck, memory.view.cards(deck)).get(0);
  }
}
