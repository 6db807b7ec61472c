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
}
